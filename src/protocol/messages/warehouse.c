// Warehouses and their standing orders.
#include "protocol/messages/shared.h"
#include "world/trade/holdings.h"

void warehouse_tell_stock(session *self, good_at good) {
    const player *captain = session_player(self);
    json_t *event = session_emit_at(self, "warehouse.{location}.update", good.place);
    wire_put(event, "amount_left", describe_holding(self, good));
    wire_put_int(event, "capacity", holdings_capacity(self->game, captain, good.place));
    wire_put_int(event, "filled_space", holdings_space_used(self->game, captain, good.place));
}

static void tell_transfer(session *self, const request *asked, const quote *done) {
    (void)done;
    ship_tell_cargo(self, asked->command.move.good.item);
    warehouse_tell_stock(self, asked->command.move.good);
}

static void tell_set_aside(session *self, const request *asked, const quote *done) {
    (void)done;
    warehouse_tell_stock(self, asked->command.move.good);
}

static void describe_totals(const session *self, place_id place, json_t *row) {
    const player *captain = session_player(self);
    holding_range held = holdings_at(captain, place);
    int64_t set_aside = 0;
    for (int i = 0; i < held.count; i++) {
        set_aside += held.rows[i].set_aside;
    }
    wire_put_text(row, "location", place_name(self->game->content, place));
    wire_put_int(row, "capacity", holdings_capacity(self->game, captain, place));
    wire_put_int(row, "filled_space", holdings_space_used(self->game, captain, place));
    wire_put_int(row, "transshipment", set_aside);
}

static int describe_standing_orders(const session *self, place_id place, json_t *orders) {
    const player *captain = session_player(self);
    int count = 0;
    for (int i = 0; i < LENGTH(captain->standing_orders); i++) {
        const standing_order *rule = &captain->standing_orders[i];
        if (rule->key.place == place) {
            json_t *row = wire_put_object(orders, self->game->content->items[rule->key.item].name);
            wire_put_int(row, "keep", rule->keep);
            wire_put_money(row, "min_price", rule->min_price);
            count++;
        }
    }
    return count;
}

static bool answer_warehouse(session *self, const request *asked, reason *why) {
    (void)why;
    json_t *event = session_emit_at(self, "warehouse.{location}.info", asked->place);
    describe_totals(self, asked->place, event);
    wire_put(event, "manifest", describe_holdings(self, asked->place));
    describe_standing_orders(self, asked->place, wire_put_object(event, "standing_orders"));
    return true;
}

static bool answer_list(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const content *data = self->game->content;
    const player *captain = session_player(self);
    json_t *list = wire_put_list(session_emit(self, "warehouse.list"), "warehouses");
    for (place_id place = 0; place < data->place_count; place++) {
        bool enlarged =
            holdings_capacity(self->game, captain, place) > data->market.warehouse_space;
        if (place == captain->ship.port || enlarged || holdings_at(captain, place).count ||
            describe_standing_orders(self, place, NULL)) {
            describe_totals(self, place, wire_append_object(list));
        }
    }
    return true;
}

static const message_def messages[] = {
    {"action.warehouse.transfer",
     "Moves goods between the hold and the warehouse where the ship is docked. Loading costs the "
     "lifting fee.",
     "`ship.cargo.update`, `warehouse.{location}.update`",
     FIELDS(LOCATION_FIELD(command.move.good.place), COMMODITY_FIELD(command.move.good.item),
            {"to_hold", "false to unload", FIELD_BOOL, INTO(command.move.to_hold)},
            QUANTITY_OR_MOST_FIELD(command.move.quantity)),
     .command = COMMAND_TRANSFER, .tell = tell_transfer},
    {"action.warehouse.set_aside",
     "Sets goods aside for transshipment. No order, pantry or factory takes them.",
     "`warehouse.{location}.update`",
     FIELDS(LOCATION_FIELD(command.move.good.place), COMMODITY_FIELD(command.move.good.item),
            {"quantity", "in all; 0 frees them", FIELD_INTEGER, INTO(command.move.quantity),
             .max = CONTENT_MAX_QUANTITY}),
     .command = COMMAND_SET_ASIDE, .tell = tell_set_aside},
    {"action.warehouse.standing_order",
     "Has a warehouse sell its surplus of a good to the local market, once a minute.",
     FIELDS(LOCATION_FIELD(command.standing.good.place),
            COMMODITY_FIELD(command.standing.good.item),
            {"sell", "false cancels the order", FIELD_BOOL, INTO(command.standing.sell),
             .optional = true, .absent = true},
            {"keep", "how many not to sell", FIELD_INTEGER, INTO(command.standing.keep),
             .optional = true, .max = CONTENT_MAX_QUANTITY},
            {"min_price", "the least that any unit may fetch", FIELD_INTEGER,
             INTO(command.standing.min_price), .optional = true, .max = CONTENT_MAX_PRICE}),
     .command = COMMAND_STANDING_ORDER},
    {"query.warehouse.{location}.info", "Asks what is in a warehouse.",
     "`warehouse.{location}.info`", .respond = answer_warehouse},
    {"query.warehouse.list", "Asks which warehouses are in use.", "`warehouse.list`",
     .respond = answer_list},
    {0},
};

static const event_def events[] = {
    {"warehouse.{location}.info", "A warehouse.",
     CARRIES({"location"}, {"capacity"}, {"filled_space"}, {"transshipment", "units set aside"},
             {"manifest", "entries as in the hold, each also with `set_aside`"},
             {"standing_orders", "by commodity: `keep` and `min_price`"})},
    {"warehouse.{location}.update", "You have changed one good in a warehouse.",
     CARRIES({"amount_left", "its manifest entry"}, {"capacity"}, {"filled_space"})},
    {"warehouse.list", "The warehouses in use, and the one at the ship's port.",
     CARRIES(
         {"warehouses", "each with `location`, `capacity`, `filled_space` and `transshipment`"})},
    {0},
};

const message_group warehouse_messages = {"Warehouses", messages, events};
