// How a good is made, where each thing that goes into it comes from, and who buys it.
#include "content/formulas.h"
#include "protocol/layouts.h"
#include "protocol/messages/shared.h"
#include "world/industry/plots.h"
#include "world/industry/starter_line.h"
#include "world/kitchen/ladder.h"
#include "world/kitchen/research.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

enum { DEEPEST = 6, MOST_STEPS = 60 }; // a pack's recipes may go round in a circle

static bool has_deposit(const plot_def *land, item_id item) {
    for (int i = 0; i < land->deposit_count; i++) {
        if (land->deposits[i].item == item) {
            return true;
        }
    }
    return false;
}

static text_list mines_of(const session *self, item_id item) {
    const content *data = self->game->content;
    int32_t reached = MAX(session_player(self)->kitchen.tier + 1, data->items[item].tier);
    text_list mines = {0};
    EACH_OF(place, data->places, data->place_count) {
        bool found = false;
        for (int i = 0; i < place->plot_count; i++) {
            found |= place->plots[i].tier <= reached && has_deposit(&place->plots[i], item);
        }
        if (found) {
            *ADD_ROW(self->scratch, mines) = place->name;
        }
    }
    return mines;
}

static chain_recipe describe_recipe(const session *self, recipe_id id, item_id item) {
    const content *data = self->game->content;
    const recipe_def *recipe = &data->recipes[id];
    const machine_def *machine = &data->machines[recipe->machine];
    int64_t makes = recipe_makes(recipe, item);
    machine_census own = plots_census(session_player(self), id);
    return (chain_recipe){
        .recipe = recipe->name,
        .crafted = machine->kind == PART_CRAFTER,
        .machine = machine->name,
        .machine_title = machine->title,
        .machine_cost = machine->cost,
        .makes = makes,
        .per_minute =
            makes * machine->batch * TICKS_PER_MINUTE / part_craft_ticks(data, recipe->machine, id),
        .rule = recipe->rule == NO_ID ? NULL : data->rules[recipe->rule].title,
        .built = own.machines,
        .built_at = place_name(data, own.place),
    };
}

static void add_steps(const session *self, item_count wanted, int depth,
                      chain_step_row_list *steps) {
    const content *data = self->game->content;
    if (depth > DEEPEST || steps->count == MOST_STEPS) {
        return;
    }
    recipe_id id = content_recipe_for(data, wanted.item);
    *ADD_ROW(self->scratch, *steps) = (chain_step_row){
        .item = label_of(data, wanted.item),
        .locked = lock_text(self, data->items[wanted.item].tier),
        .depth = depth,
        .count = wanted.count,
        .stock = research_stock(session_player(self), wanted.item),
        .sold_at = sellers_of(self, wanted.item),
        .mined_at = mines_of(self, wanted.item),
        .making = id != NO_ID ? describe_recipe(self, id, wanted.item) : (chain_recipe){0},
        .has_making = id != NO_ID,
    };
    for (int i = 0; id != NO_ID && i < data->recipes[id].input_count; i++) {
        add_steps(self, data->recipes[id].inputs[i], depth + 1, steps);
    }
}

// A fleet can be sent only to a port that has been seen.
static bool comes_before(const buyer_row *a, const buyer_row *b) {
    return a->seen == b->seen ? a->bid > b->bid : a->seen;
}

static buyer_row_list buyers_of(const session *self, item_id item) {
    buyer_row_list buyers = {0};
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        good_at good = {place, item};
        if (!listing_of(self->game, good)->wanted) {
            continue;
        }
        market stall = routes_known_market(self->game, session_player(self), good);
        buyer_row buyer = {place_name(self->game->content, place), market_bid(&stall),
                           market_demand(&stall),
                           travel_has_seen(self->game, session_player(self), place, NULL)};
        buyer_row *at = ADD_ROW(self->scratch, buyers);
        for (; at > buyers.rows && !comes_before(at - 1, &buyer); at--) {
            *at = at[-1];
        }
        *at = buyer;
    }
    return buyers;
}

static text_list products_of(const session *self, item_id crate) {
    const content *data = self->game->content;
    text_list products = {0};
    if (crate != NO_ID) {
        *ADD_ROW(self->scratch, products) = item_name(data, crate);
    }
    const tier_def *next = ladder_next(data, session_player(self));
    for (int i = 0; next && i < next->delivery_count; i++) {
        if (next->delivery[i].item != crate) {
            *ADD_ROW(self->scratch, products) = item_name(data, next->delivery[i].item);
        }
    }
    EACH(row, session_player(self)->kitchen.shelves) {
        if (content_recipe_for(data, row->item) != NO_ID) {
            *ADD_ROW(self->scratch, products) = item_name(data, row->item);
        }
    }
    for (item_id item = 0; item < data->item_count; item++) {
        if (research_takes(data, item) &&
            ladder_is_open(session_player(self), data->items[item].tier)) {
            *ADD_ROW(self->scratch, products) = item_name(data, item);
        }
    }
    return products;
}

static bool answer_starter_line(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    item_id product = asked->text ? content_find_item(data, asked->text, why) : asked->item;
    starter_line line;
    if (product == NO_ID ||
        !starter_line_plan(self->game, session_player(self), asked->item, product, &line, why)) {
        return false;
    }
    EMIT(self, factory_starter_line,
         {.commodity = item_name(data, line.layout ? line.layout->product : asked->item),
          .location = place_name(data, line.place),
          .plot = line.plot,
          .leased = line.leased,
          .rate = line.full_rate,
          .cost = line.cost,
          .edits = edits_to_json(data, line.edits),
          .whole_plot = line.layout});
    arrfree(line.edits);
    return true;
}

static bool answer_ready_made(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    starter_line line;
    bool planned =
        starter_line_plan_plot(self->game, session_player(self), asked->command.plot.place,
                               (int32_t)asked->command.plot.number, &line, why);
    if (!line.layout) {
        return false;
    }
    factory_ready_made offer = {.location = place_name(data, line.place),
                                .plot = line.plot,
                                .item = label_of(data, line.layout->product),
                                .rate = line.rate,
                                .cost = line.cost,
                                .refusal = planned ? NULL : session_format(self, "%s", why->text),
                                .edits = edits_to_json(data, line.edits)};
    offer.best_rate =
        layout_best_rate(self->game, session_player(self),
                         plots_land(data, line.place, line.plot, NULL), line.layout->product);
    EACH(input, line.layout->supplied) {
        *ADD_ROW(self->scratch, offer.supplied) =
            (supplied_row){label_of(data, input->item), fraction_scaled(input->rate, 1)};
    }
    EMIT(self, factory_ready_made, offer);
    arrfree(line.edits);
    return true;
}

static text_list shipped_in(const session *self, item_id item) {
    const content *data = self->game->content;
    place_id works = plots_census(session_player(self), content_recipe_for(data, item)).place;
    item_count *goods = plots_shipped_in(data, session_player(self), (good_at){works, item});
    text_list names = {0};
    EACH(good, goods) {
        *ADD_ROW(self->scratch, names) = item_name(data, good->item);
    }
    arrfree(goods);
    return names;
}

static bool answer_chain(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const tier_def *tier = &data->tiers[session_player(self)->kitchen.tier];
    item_id item = asked->text ? content_find_item(data, asked->text, why) : tier->crate;
    if (item == NO_ID) {
        return !asked->text && REFUSE(why, "%s has no crate. Name a commodity.", tier->name);
    }
    career_chain chain = {.commodity = item_name(data, item),
                          .shipped_in = shipped_in(self, item),
                          .buyers = buyers_of(self, item),
                          .products = products_of(self, tier->crate)};
    add_steps(self, (item_count){item, 1}, 0, &chain.steps);
    EMIT(self, career_chain, chain);
    return true;
}

#define MESSAGE_LIST "protocol/messages/chain.def"
#include "protocol/message_group.inc"
const message_group chain_messages = {"Recipe chains", messages, events};
