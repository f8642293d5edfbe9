// How a good is made, where each thing that goes into it comes from, and who buys it.
#include "factory/edit_json.h"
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

static void describe_mines(const session *self, item_id item, json_t *mines) {
    const content *data = self->game->content;
    int32_t reached = MAX(session_player(self)->kitchen.tier + 1, data->items[item].tier);
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        bool found = false;
        for (int i = 0; i < place->plot_count; i++) {
            found |= place->plots[i].tier <= reached && has_deposit(&place->plots[i], item);
        }
        if (found) {
            json_array_append_new(mines, json_string(place->name));
        }
    }
}

static void describe_recipe(const content *data, recipe_id id, item_id item, json_t *row) {
    const recipe_def *recipe = &data->recipes[id];
    const machine_def *machine = &data->machines[recipe->machine];
    int64_t makes = 0;
    for (int i = 0; i < recipe->output_count; i++) {
        makes += recipe->outputs[i].item == item ? recipe->outputs[i].count : 0;
    }
    wire_put_text(row, "recipe", recipe->name);
    wire_put_bool(row, "crafted", machine->kind == PART_CRAFTER);
    wire_put_text(row, "machine", machine->name);
    wire_put_text(row, "machine_title", machine->title);
    wire_put_money(row, "machine_cost", machine->cost);
    wire_put_int(row, "makes", makes);
    wire_put_int(row, "per_minute",
                 makes * machine->batch * TICKS_PER_MINUTE /
                     part_craft_ticks(data, recipe->machine, id));
}

static void describe_step(const session *self, item_count wanted, int depth, json_t *steps) {
    const content *data = self->game->content;
    if (depth > DEEPEST || json_array_size(steps) == MOST_STEPS) {
        return;
    }
    json_t *row = wire_append_object(steps);
    describe_item(data, wanted.item, row);
    describe_lock(self, data->items[wanted.item].tier, row);
    wire_put_int(row, "depth", depth);
    wire_put_int(row, "count", wanted.count);
    wire_put_int(row, "stock", research_stock(session_player(self), wanted.item));
    describe_sellers(self->game, wanted.item, row);
    describe_mines(self, wanted.item, wire_put_list(row, "mined_at"));
    recipe_id id = content_recipe_for(data, wanted.item);
    if (id != NO_ID) {
        machine_census own = plots_census(session_player(self), id);
        describe_recipe(data, id, wanted.item, row);
        wire_put_int(row, "built", own.machines);
        wire_put_text(row, "built_at", place_name(data, own.place));
        for (int i = 0; i < data->recipes[id].input_count; i++) {
            describe_step(self, data->recipes[id].inputs[i], depth + 1, steps);
        }
    }
}

// A fleet can be sent only to a port that has been seen.
static bool comes_before(const json_t *buyer, bool seen, money bid) {
    return buyer && (wire_bool(buyer, "seen") == seen ? wire_money(buyer, "bid") > bid : !seen);
}

static void describe_buyers(const session *self, item_id item, json_t *buyers) {
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        good_at good = {place, item};
        if (!listing_of(self->game, good)->wanted) {
            continue;
        }
        market stall = routes_known_market(self->game, session_player(self), good);
        size_t at = 0;
        bool seen = travel_has_seen(self->game, session_player(self), place, NULL);
        while (comes_before(json_array_get(buyers, at), seen, market_bid(&stall))) {
            at++;
        }
        json_t *row = json_object();
        wire_put_text(row, "location", place_name(self->game->content, place));
        wire_put_money(row, "bid", market_bid(&stall));
        wire_put_int(row, "demand", market_demand(&stall));
        wire_put_bool(row, "seen", seen);
        json_array_insert_new(buyers, at, row);
    }
}

static void describe_products(const session *self, item_id crate, json_t *products) {
    const content *data = self->game->content;
    if (crate != NO_ID) {
        json_array_append_new(products, json_string(data->items[crate].name));
    }
    const tier_def *next = ladder_next(data, session_player(self));
    for (int i = 0; next && i < next->delivery_count; i++) {
        if (next->delivery[i].item != crate) {
            json_array_append_new(products, json_string(data->items[next->delivery[i].item].name));
        }
    }
    for (item_id item = 0; item < data->item_count; item++) {
        if (research_takes(data, item) &&
            ladder_is_open(session_player(self), data->items[item].tier)) {
            json_array_append_new(products, json_string(data->items[item].name));
        }
    }
}

static bool answer_starter_line(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    item_id product = asked->text ? content_find_item(data, asked->text, why) : asked->item;
    starter_line line;
    if (product == NO_ID ||
        !starter_line_plan(self->game, session_player(self), asked->item, product, &line, why)) {
        return false;
    }
    json_t *event = session_emit(self, "factory.starter_line");
    wire_put_text(event, "commodity", data->items[asked->item].name);
    wire_put_text(event, "location", place_name(data, line.place));
    wire_put_int(event, "plot", line.plot);
    wire_put_bool(event, "leased", line.leased);
    wire_put_money(event, "cost", line.cost);
    json_t *edits = wire_put_list(event, "edits");
    for (int i = 0; i < LENGTH(line.edits); i++) {
        json_array_append_new(edits, edit_to_json(data, &line.edits[i]));
    }
    arrfree(line.edits);
    return true;
}

static bool answer_chain(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const tier_def *tier = &data->tiers[session_player(self)->kitchen.tier];
    item_id item = asked->text ? content_find_item(data, asked->text, why) : tier->crate;
    if (item == NO_ID) {
        return !asked->text && REFUSE(why, "%s has no crate. Name a commodity.", tier->name);
    }
    json_t *event = session_emit(self, "career.chain");
    wire_put_text(event, "commodity", data->items[item].name);
    describe_step(self, (item_count){item, 1}, 0, wire_put_list(event, "steps"));
    describe_buyers(self, item, wire_put_list(event, "buyers"));
    describe_products(self, tier->crate, wire_put_list(event, "products"));
    return true;
}

static const message_def messages[] = {
    {"query.career.chain", "Asks how a good is made, and who wants it.", "`career.chain`",
     FIELDS(
         {"commodity", "your tier's crate if left out", FIELD_TEXT, INTO(text), .optional = true}),
     .respond = answer_chain},
    {"query.factory.starter_line",
     "Lays out the plainest line for a good, on free ground. It builds nothing.",
     "`factory.starter_line`",
     FIELDS(COMMODITY_FIELD(item), {"product",
                                    "what the good is for: the line goes to the world where that "
                                    "is made, and stops when there is plenty",
                                    FIELD_TEXT, INTO(text), .optional = true}),
     .respond = answer_starter_line},
    {0},
};

static const event_def events[] = {
    {"career.chain", "A good and all that goes into it.",
     CARRIES(
         {"commodity"},
         {"steps",
          "depth first: `commodity`, `depth`, the `count` that one craft of the step "
          "above takes, `locked`, your `stock`, `sold_at` and `mined_at`; if it can "
          "be made, also `recipe`, `crafted` (not mined), `machine`, `machine_title`, "
          "`machine_cost`, how many you have `built` and the world that most are `built_at`, and "
          "what one machine `makes` a craft and `per_minute`"},
         {"buyers", "the ports that want it, those seen first and then by price: `location`, "
                    "`bid`, `demand` and `seen`"},
         {"products", "the names of your tier's crate, of what else the next tier needs, and of "
                      "each science that is open"})},
    {"factory.starter_line", "A line that could be built.",
     CARRIES({"commodity"}, {"location"}, {"plot"},
             {"leased", "false if that plot must be leased first"}, {"cost", "of the parts"},
             {"edits", "as `action.factory.edit` takes them"})},
    {0},
};

const message_group chain_messages = {"Recipe chains", messages, events};
