// How a good is made, where each thing that goes into it comes from, and who buys it.
#include "factory/part.h"
#include "protocol/messages/shared.h"
#include "world/plots.h"
#include "world/research.h"
#include "world/routes.h"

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

static void describe_buyers(const session *self, item_id item, json_t *buyers) {
    for (place_id place = 0; place < self->game->content->place_count; place++) {
        good_at good = {place, item};
        if (!listing_of(self->game, good)->wanted) {
            continue;
        }
        market stall = routes_known_market(self->game, session_player(self), good);
        size_t at = 0;
        while (wire_money(json_array_get(buyers, at), "bid") > market_bid(&stall)) {
            at++;
        }
        json_t *row = json_object();
        wire_put_text(row, "location", place_name(self->game->content, place));
        wire_put_money(row, "bid", market_bid(&stall));
        wire_put_int(row, "demand", market_demand(&stall));
        json_array_insert_new(buyers, at, row);
    }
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
    return true;
}

static const message_def messages[] = {
    {"query.career.chain", "Asks how a good is made, and who wants it.", "`career.chain`",
     FIELDS(
         {"commodity", "your tier's crate if left out", FIELD_TEXT, INTO(text), .optional = true}),
     .respond = answer_chain},
    {0},
};

static const event_def events[] = {
    {"career.chain", "A good and all that goes into it.",
     CARRIES({"commodity"},
             {"steps", "depth first: `commodity`, `depth`, the `count` that one craft of the step "
                       "above takes, `locked`, your `stock`, `sold_at` and `mined_at`; if it can "
                       "be made, also `recipe`, `crafted` (not mined), `machine`, `machine_title`, "
                       "`machine_cost`, how "
                       "many you have `built` and the world that most are `built_at`, and "
                       "what one machine `makes` a craft and `per_minute`"},
             {"buyers", "the ports that want it, best first: `location`, `bid` and `demand`"})},
    {0},
};

const message_group chain_messages = {"Recipe chains", messages, events};
