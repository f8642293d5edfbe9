#include "ui/fleet/order_editor.h"

#include "base/memory.h"
#include "content/content.h"
#include "ui/core/picker.h"

enum { BUY, SELL, LOAD, UNLOAD, ACTION_COUNT };
static const char *const actions[ACTION_COUNT] = {"buy", "sell", "load", "unload"};

static int action_of(const json_t *order) {
    int action = ACTION_COUNT - 1;
    while (action > BUY && !text_equal(actions[action], wire_text(order, "action"))) {
        action--;
    }
    return action;
}

const char *order_terms(ui_context *ui, const json_t *order) {
    static const char *const unbounded[] = {"a full hold", "all", "a full hold", "all"};
    static const char *const bounded[] = {"aboard", "a visit", "aboard", "in store"};
    int action = action_of(order);
    int64_t quantity = wire_int(order, "quantity");
    money limit = wire_money(order, "price");
    return ui_format(
        ui, "%s%s%s",
        quantity ? ui_format(ui, "up to %s %s", count_text(ui, quantity), bounded[action])
                 : unbounded[action],
        limit
            ? ui_format(ui, ", at %s or %s", money_text(ui, limit), action == BUY ? "less" : "more")
            : "",
        wire_bool(order, "wait") ? ", and wait" : "");
}

void order_editor_open(order_editor *self, const json_t *order, int index, bool adding) {
    *self = (order_editor){true,
                           index,
                           adding,
                           .action = action_of(order),
                           .quantity = wire_int(order, "quantity"),
                           .limit = (int64_t)wire_money(order, "price"),
                           .wait = wire_bool(order, "wait")};
    text_copy(self->port, sizeof self->port, wire_text(order, "location"));
    text_copy(self->commodity, sizeof self->commodity, wire_text(order, "commodity"));
}

static json_t *as_order(const order_editor *self) {
    bool priced = self->limit && self->action <= SELL;
    return json_pack("{s:s,s:s,s:s,s:o?,s:o?,s:b}", "location", self->port, "action",
                     actions[self->action], "commodity", self->commodity, "quantity",
                     self->quantity ? json_integer(self->quantity) : NULL, "price",
                     priced ? wire_from_money(self->limit) : NULL, "wait", self->wait);
}

// Keeps a table's selection on the row that has this name, or else names the first row.
static void follow_name(ui_table_state *state, const json_t **rows, const char *key, char *name,
                        bool moved) {
    if (!moved) {
        state->selected = 0;
        for (int i = 0; i < LENGTH(rows); i++) {
            state->selected = text_equal(wire_text(rows[i], key), name) ? i : state->selected;
        }
    }
    if (rows && state->selected < LENGTH(rows)) {
        text_copy(name, NAME_SIZE, wire_text(rows[state->selected], key));
    }
}

static void draw_ports(order_editor *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {{"At", 8, 1}};
    const json_t *map = client_view(on->client, "query.map.info").data;
    const json_t **ports = NULL;
    for (int i = 0; i < wire_count(map, "ports"); i++) {
        if (wire_bool(wire_row(map, "ports", i), "seen")) {
            arrput(ports, wire_row(map, "ports", i));
        }
    }
    follow_name(&self->ports, ports, "name", self->port, false);
    ui_table table = ui_begin_table(on->ui, box, &self->ports, columns, 1, LENGTH(ports));
    for (int i = table.first; ports && i < table.end; i++) {
        ui_cell(&table, i, 0, UI_STRONG, "%s", wire_text(ports[i], "name"));
    }
    follow_name(&self->ports, ports, "name", self->port, table.moved);
    arrfree(ports);
}

// Any good can be sold or carried, so those that are stored or wanted here come first.
static const json_t **goods_on_offer(const order_editor *self, const json_t *market) {
    const json_t **goods = NULL;
    for (int pass = 0; pass < 3; pass++) {
        for (int i = 0; i < wire_count(market, "goods"); i++) {
            const json_t *good = wire_row(market, "goods", i);
            int place = wire_int(good, "warehouse") ? 0 : wire_bool(good, "wanted") ? 1 : 2;
            if (place == pass && !*wire_text(good, "locked") &&
                (self->action != BUY || *wire_text(good, "ask"))) {
                arrput(goods, good);
            }
        }
    }
    return goods;
}

// Gives the chosen good's title.
static const char *draw_goods(order_editor *self, stage *on, ui_rect box) {
    static const ui_column columns[] = {
        {"Good", 14, 1}, {"Price", 7, 0, UI_RIGHT}, {"Stored", 6, 0, UI_RIGHT}};
    ui_context *ui = on->ui;
    const json_t **goods =
        goods_on_offer(self, client_view(on->client, "query.market.%s.info", self->port).data);
    follow_name(&self->goods, goods, "commodity", self->commodity, false);
    ui_table table =
        ui_begin_table(ui, box, &self->goods, columns, COUNT_OF(columns), LENGTH(goods));
    for (int i = table.first; goods && i < table.end; i++) {
        int64_t stored = wire_int(goods[i], "warehouse");
        ui_icon_cell(&table, i, 0, icon_of(goods[i]), UI_STRONG, wire_text(goods[i], "title"));
        ui_cell(&table, i, 1, UI_BODY, "%s",
                money_text(ui, wire_money(goods[i], self->action == BUY ? "ask" : "bid")));
        ui_cell(&table, i, 2, UI_MUTED, "%s", stored ? count_text(ui, stored) : "");
    }
    follow_name(&self->goods, goods, "commodity", self->commodity, table.moved);
    const char *title =
        self->goods.selected < LENGTH(goods) ? wire_text(goods[self->goods.selected], "title") : "";
    arrfree(goods);
    return title;
}

static void draw_number(ui_context *ui, ui_rect box, const char *label, int64_t *value,
                        int64_t most) {
    ui_text(ui, ui_cut_left(&box, ui_size(ui, 7, 64)), UI_MUTED, "%s", label);
    ui_cut_right(&box, ui_size(ui, 1, 0));
    ui_number_field(ui, box, value, most);
}

static void draw_actions(order_editor *self, ui_context *ui, ui_rect row) {
    static const char *const labels[ACTION_COUNT] = {"Buy", "Sell", "Load", "Unload"};
    for (int action = 0; action < ACTION_COUNT; action++) {
        ui_button_spec button = {
            ui_format(ui, "%s%s", labels[action], action == self->action ? " ✓" : ""),
            actions[action][0], actions[action], .selected = action == self->action};
        if (ui_button(ui, ui_grid_column(ui, row, action, ACTION_COUNT), button)) {
            self->limit = action == self->action ? self->limit : 0;
            self->action = action;
        }
    }
}

json_t *order_editor_draw(order_editor *self, stage *on) {
    ui_context *ui = on->ui;
    int control = ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, self->adding ? "New order" : "Change this order",
                                   ui_size(ui, 68, 700), ui_size(ui, 16, 470));
    // Before the tables, which would otherwise take Enter.
    verdict given = verdict_draw(ui, &area, self->adding ? "Add" : "Change", NULL);
    ui_rect summary = ui_take_bottom(ui, &area, ui_size(ui, 2, 48));
    ui_rect terms = ui_take_bottom(ui, &area, control);
    ui_rect choices = ui_take_top(ui, &area, control);
    area = ui_inset(area, ui_size(ui, 1, 8), 0);
    ui_cut_bottom(&area, ui_size(ui, 1, 0));
    draw_ports(self, on, ui_cut_left(&area, area.width / 3));
    ui_cut_left(&area, ui_size(ui, 3, 32));
    const char *title = draw_goods(self, on, area);
    draw_number(ui, ui_grid_column(ui, terms, 0, 3), "Up to", &self->quantity,
                CONTENT_MAX_QUANTITY);
    if (self->action <= SELL) {
        draw_number(ui, ui_grid_column(ui, terms, 1, 3), "Limit", &self->limit, CONTENT_MAX_PRICE);
    }
    ui_button_spec wait = {self->wait ? "Wait: yes" : "Wait: no", 'w', "wait until done",
                           .selected = self->wait};
    self->wait ^= ui_button(ui, ui_grid_column(ui, terms, 2, 3), wait);
    draw_actions(self, ui, choices);

    json_t *order = as_order(self);
    ui_text(ui, ui_cut_top(&summary, summary.height / 2), UI_SMALL | UI_MUTED,
            "Tab moves between the lists and numbers. 0 means no bound.");
    ui_text(ui, summary, UI_STRONG | UI_ACCENT, "At %s, %s %s: %s.", self->port,
            actions[self->action], title, order_terms(ui, order));
    self->open = !ui_end_dialog(ui) && !given.accepted && !given.cancelled;
    if (!given.accepted) {
        json_decref(order);
    }
    return given.accepted ? order : NULL;
}
