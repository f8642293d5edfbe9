// A fleet's standing orders. Each change is sent at once, as the whole list.
#include "ui/fleet/pages.h"

// Takes the list.
static void send_list(orders_page *self, const fleet_context *at, json_t *orders) {
    json_decref(self->sent);
    self->sent =
        fleet_message(at->fleet, stage_message("action.fleet.orders", "{s:o}", "orders", orders));
    self->serial = client_do(at->on->client, json_deep_copy(self->sent));
}

static json_t *copy_of_list(const orders_page *self, const fleet_context *at) {
    bool awaited = view_awaits(at->fleets, self->serial) &&
                   text_equal(wire_text(self->sent, "fleet"), wire_text(at->fleet, "name"));
    return json_deep_copy(json_object_get(awaited ? self->sent : at->fleet, "orders"));
}

// What is taken aboard must go somewhere, and an empty hold can be filled where it is.
static json_t *likely_next(const fleet_context *at, const json_t *before) {
    const char *port = before ? wire_text(before, "location") : wire_text(at->fleet, "location");
    const char *action = wire_text(before, "action");
    const char *commodity = wire_text(before, "commodity");
    bool buying = text_equal(action, "buy");
    if (buying || text_equal(action, "load")) {
        const json_t *market = client_view(at->on->client, "query.market.%s.info", port).data;
        const char *buyer =
            wire_text(wire_find(market, "goods", "commodity", commodity), "best_buyer");
        port = *buyer ? buyer : port;
        action = buying ? "sell" : "unload";
    } else {
        action = text_equal(action, "unload") ? "load" : "buy";
    }
    return json_pack("{s:s,s:s,s:s}", "location", port, "action", action, "commodity", commodity);
}

static bool draw_list(orders_page *self, const fleet_context *at, const json_t *orders,
                      ui_rect area) {
    static const ui_column columns[] = {
        {"", 4}, {"At", 9, 1}, {"Do", 6, 1}, {"Good", 17, 2}, {"How much", 36, 4}};
    ui_context *ui = at->on->ui;
    int count = (int)json_array_size(orders);
    if (count == 0) {
        say_empty(ui, area,
                  ui_with_page_keys(ui,
                                    "No orders yet. {fleet_route} writes them from one of the best "
                                    "routes. Or add your own with {fleet_add}: to link two "
                                    "factories, load at one world and unload at the other."));
        return false;
    }
    ui_table table = ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        const json_t *order = json_array_get(orders, (size_t)i);
        const char *port = wire_text(order, "location");
        const json_t *good =
            wire_find(client_view(at->on->client, "query.market.%s.info", port).data, "goods",
                      "commodity", wire_text(order, "commodity"));
        ui_cell(&table, i, 0, UI_ACCENT, "%s",
                i == wire_int(at->fleet, "next_order") ? "next" : "");
        ui_cell(&table, i, 1, UI_STRONG, "%s", port);
        ui_cell(&table, i, 2, UI_INFO, "%s", wire_text(order, "action"));
        ui_icon_cell(&table, i, 3, icon_of(good), UI_STRONG, wire_text(good, "title"));
        ui_cell(&table, i, 4, UI_BODY, "%s", order_terms(ui, order));
    }
    return table.activated;
}

// True if it changed the list.
static bool draw_buttons(orders_page *self, const fleet_context *at, json_t *orders, bool activated,
                         ui_rect row) {
    ui_context *ui = at->on->ui;
    int index = self->table.selected;
    json_t *order = json_array_get(orders, (size_t)index);
    json_t *next = likely_next(at, order);
    if (button_in_row(
            ui, &row,
            (ui_button_spec){"Take route", ACTION_FLEET_ROUTE, "take route", .primary = !order})) {
        roster_dialog_open(at, ROSTER_ROUTE);
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Add", ACTION_FLEET_ADD, "add"})) {
        order_editor_open(&self->editor, next, order ? index + 1 : 0, true);
    }
    json_decref(next);
    if (!order) {
        return false;
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Change", ACTION_FLEET_CHANGE, "change"}) ||
        activated) {
        order_editor_open(&self->editor, order, index, false);
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Delete", ACTION_FLEET_DELETE, "delete"})) {
        return json_array_remove(orders, (size_t)index) == 0;
    }
    if (index &&
        button_in_row(ui, &row, (ui_button_spec){"Move up", ACTION_FLEET_MOVE_UP, "move up"})) {
        json_array_insert(orders, (size_t)--self->table.selected, order);
        return json_array_remove(orders, (size_t)index + 1) == 0;
    }
    return false;
}

static void draw_for_own(const fleet_context *at, ui_rect area) {
    ui_context *ui = at->on->ui;
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    say_empty(
        ui, area,
        ui_with_page_keys(
            ui,
            "You fly this fleet yourself. To have a ship trade for you, buy one in the Shipyard "
            "({fleet_shipyard}). Then give it a route, or split it off and write its orders."));
    if (button_in_row(
            ui, &row,
            (ui_button_spec){"Take route", ACTION_FLEET_ROUTE, "take route", .primary = true})) {
        roster_dialog_open(at, ROSTER_ROUTE);
    }
    if (button_in_row(ui, &row, (ui_button_spec){"Split", ACTION_FLEET_SELL, "split"})) {
        roster_dialog_open(at, ROSTER_SPLIT);
    }
}

void orders_draw(orders_page *self, const fleet_context *at, ui_rect box) {
    ui_context *ui = at->on->ui;
    ui_rect area = ui_panel(ui, box, "Standing orders, in a loop");
    if (fleet_is_own(at->fleet)) {
        draw_for_own(at, area);
        return;
    }
    json_t *orders = copy_of_list(self, at);
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    self->table.selected =
        CLAMP_TO(self->table.selected, 0, MAX((int)json_array_size(orders) - 1, 0));
    bool changed = draw_buttons(self, at, orders, draw_list(self, at, orders, area), row);
    json_t *written = self->editor.open ? order_editor_draw(&self->editor, at->on) : NULL;
    if (written) {
        self->table.selected = self->editor.index;
        (self->editor.adding ? json_array_insert_new
                             : json_array_set_new)(orders, (size_t)self->editor.index, written);
    }
    if (changed || written) {
        send_list(self, at, json_incref(orders));
    }
    json_decref(orders);
}
