#include "ui/market/warehouse.h"

#include "ui/core/guide.h"
#include "ui/core/ship_panel.h"

// What the page knows of one good.
typedef struct {
    const json_t *market, *stored, *aboard, *standing;
} stock_row;

typedef struct {
    const json_t *store, *ship;
    bool docked;
    stock_row rows[CONTENT_MAX_ITEMS];
    int count;
} stock_list;

static stock_row stock_of(const stock_list *stock, const json_t *good) {
    const char *name = wire_text(good, "commodity");
    return (stock_row){
        good, json_object_get(json_object_get(stock->store, "manifest"), name),
        stock->docked ? json_object_get(json_object_get(stock->ship, "manifest"), name) : NULL,
        json_object_get(json_object_get(stock->store, "standing_orders"), name)};
}

static void list_stock(warehouse_page *self, stage *on, stock_list *out) {
    const json_t *market = client_view(on->client, "query.market.%s.info", self->port).data;
    out->store = client_view(on->client, "query.warehouse.%s.info", self->port).data;
    out->ship = client_view(on->client, "query.ship.info").data;
    out->docked = text_equal(ship_docked_at(on), self->port);
    out->count = 0;
    int goods = out->store ? MIN(wire_count(market, "goods"), CONTENT_MAX_ITEMS) : 0;
    if (goods && (self->sorted_visit != on->visit || !text_equal(self->sorted_port, self->port))) {
        self->sorted_visit = on->visit;
        text_copy(self->sorted_port, sizeof self->sorted_port, self->port);
        for (int i = 0; i < goods; i++) {
            stock_row row = stock_of(out, wire_row(market, "goods", i));
            self->leads[i] = row.stored || row.aboard;
        }
    }
    for (int leading = 1; leading >= 0; leading--) {
        for (int i = 0; i < goods; i++) {
            if (self->leads[i] != leading) {
                continue;
            }
            stock_row row = stock_of(out, wire_row(market, "goods", i));
            if (row.stored || row.aboard || row.standing) {
                out->rows[out->count++] = row;
            }
        }
    }
}

static void draw_row(const ui_table *table, int i, const stock_row *row) {
    ui_context *ui = table->ui;
    const json_t *entry = row->stored ?: row->aboard;
    int64_t permille = wire_int(entry, "value_permille");
    ui_icon_cell(table, i, 0, icon_of(row->market), UI_STRONG, wire_text(row->market, "title"));
    ui_cell(table, i, 1, row->stored ? UI_STRONG : UI_MUTED, "%s",
            count_text(ui, wire_int(row->stored, "quantity")));
    ui_cell(table, i, 2, row->aboard ? UI_STRONG : UI_MUTED, "%s",
            count_text(ui, wire_int(row->aboard, "quantity")));
    ui_cell(table, i, 3, UI_MUTED, "%s", count_text(ui, wire_int(row->stored, "set_aside")));
    if (entry) {
        ui_cell(table, i, 4, UI_BODY, "%s", money_text(ui, wire_money(entry, "price_paid")));
        ui_cell(table, i, 5, UI_MUTED, "%s", duration_text(ui, wire_int(entry, "average_age")));
        ui_cell(table, i, 6, permille < 900 ? UI_WARNING : UI_MUTED, "%" PRId64 "%%",
                (permille + 5) / 10);
    }
    if (row->standing) {
        ui_cell(table, i, 7, UI_GOOD, "keep %s, from %s",
                count_text(ui, wire_int(row->standing, "keep")),
                money_text(ui, wire_money(row->standing, "min_price")));
    }
}

static void open_dialog(warehouse_page *self, store_action action, const stock_list *stock,
                        const stock_row *row) {
    int64_t stored = wire_int(row->stored, "quantity");
    int64_t space = MAX(wire_int(row->market, "space"), 1);
    int64_t free_here = wire_int(stock->store, "capacity") - wire_int(stock->store, "filled_space");
    store_dialog *dialog = &self->dialog;
    *dialog = (store_dialog){action, .most = stored, .has_order = row->standing};
    if (action == STORE_LOAD) {
        dialog->most = MIN(stored - wire_int(row->stored, "set_aside"),
                           wire_int(stock->ship, "free_space") / space);
    } else if (action == STORE_UNLOAD) {
        dialog->most = MIN(wire_int(row->aboard, "quantity"), MAX(free_here, 0) / space);
    }
    dialog->quantity = action == STORE_STANDING_ORDER ? wire_int(row->standing, "keep")
                       : action == STORE_SET_ASIDE    ? wire_int(row->stored, "set_aside") ?: stored
                                                      : dialog->most;
    dialog->min_price = (int64_t)wire_money(row->standing, "min_price");
    text_copy(dialog->port, sizeof dialog->port, self->port);
    text_copy(dialog->commodity, sizeof dialog->commodity, wire_text(row->market, "commodity"));
    text_copy(dialog->title, sizeof dialog->title, wire_text(row->market, "title"));
}

static void draw_buttons(warehouse_page *self, stage *on, order_dialog *order,
                         const stock_list *stock, bool activated, ui_rect row) {
    ui_context *ui = on->ui;
    const stock_row *chosen = &stock->rows[self->table.selected];
    const char *absent = stock->docked ? NULL : stage_is_wide(on) ? "No ship here" : "No ship";
    const char *none_stored = chosen->stored ? NULL : "None stored";
    const char *unsellable = absent ?: chosen->stored || chosen->aboard ? NULL : "None";
    if (button_in_row(
            ui, &row,
            (ui_button_spec){"Sell", ACTION_MARKET_SELL, "sell", unsellable, .primary = true}) ||
        (activated && !unsellable)) {
        order_dialog_open(order, self->port, chosen->market, true);
        order->in_warehouse = chosen->stored != NULL;
    }
    const ui_button_spec buttons[] = {
        [STORE_LOAD] = {"To hold", ACTION_MARKET_LOAD, "load", absent ?: none_stored},
        [STORE_UNLOAD] = {"Unload", ACTION_MARKET_UNLOAD, "unload",
                          absent
                              ?: chosen->aboard ? NULL
                                                : "None aboard"},
        [STORE_SET_ASIDE] = {"Set aside", ACTION_MARKET_SET_ASIDE, "aside"},
        [STORE_STANDING_ORDER] = {stage_is_wide(on) ? "Standing order" : "Order",
                                  ACTION_MARKET_STANDING_ORDER, "order"},
    };
    for (store_action action = STORE_LOAD; action <= STORE_STANDING_ORDER; action++) {
        if (button_in_row(ui, &row, buttons[action])) {
            open_dialog(self, action, stock, chosen);
        }
    }
}

static void draw_warehouses(warehouse_page *self, stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    const json_t *list = client_view(on->client, "query.warehouse.list").data;
    int count = wire_count(list, "warehouses");
    int shown = 0;
    for (int i = 0; i < count; i++) {
        shown = text_equal(wire_text(wire_row(list, "warehouses", i), "location"), self->port)
                    ? i
                    : shown;
    }
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Your warehouses: %d", count));
    for (int i = 0; i < count; i++) {
        const json_t *store = wire_row(list, "warehouses", (shown + i) % count);
        ui_pair(ui, &area, wire_text(store, "location"), i ? UI_BODY : UI_STRONG | UI_ACCENT,
                "%s / %s", count_text(ui, wire_int(store, "filled_space")),
                count_text(ui, wire_int(store, "capacity")));
    }
    const char *label = count > 1 ? "others" : NULL;
    int step = -ui_key(ui, UI_KEY_LEFT, label);
    step += ui_key(ui, UI_KEY_RIGHT, label);
    if (step && count) {
        text_copy(
            self->port, sizeof self->port,
            wire_text(wire_row(list, "warehouses", (shown + step + count) % count), "location"));
    }
}

void warehouse_draw(warehouse_page *self, stage *on, order_dialog *order, ui_rect box,
                    ui_rect detail) {
    static const ui_column columns[] = {
        {"Good", 18, 3},           {"Stored", 6, 1, UI_RIGHT},
        {"Hold", 5, 1, UI_RIGHT},  {"Aside", 5, 1, UI_RIGHT},
        {"Paid", 6, 1, UI_RIGHT},  {"Age", 11, 1, UI_RIGHT, 1},
        {"Value", 5, 1, UI_RIGHT}, {"Standing order", 21, 3, UI_RIGHT},
    };
    ui_context *ui = on->ui;
    if (!text_equal(self->anchor, ship_next_port(on))) {
        text_copy(self->anchor, sizeof self->anchor, ship_next_port(on));
        text_copy(self->port, sizeof self->port, self->anchor);
    }
    const career_next_step *step = guide_fresh_step(on, "Warehouse", &self->heeded);
    if (step) {
        text_copy(self->port, sizeof self->port, step->location);
        text_copy(self->advised, sizeof self->advised, step->subject);
    }
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Warehouse on %s", self->port));
    stock_list stock;
    list_stock(self, on, &stock);
    for (int i = 0; i < stock.count; i++) {
        if (text_equal(wire_text(stock.rows[i].market, "commodity"), self->advised)) {
            self->table.selected = i;
            self->advised[0] = '\0';
        }
    }
    if (stock.count) {
        ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
        ui_table table =
            ui_begin_table(ui, area, &self->table, columns, COUNT_OF(columns), stock.count);
        for (int i = table.first; i < table.end; i++) {
            draw_row(&table, i, &stock.rows[i]);
        }
        draw_buttons(self, on, order, &stock, table.activated, buttons);
    } else if (stock.store) {
        say_empty(ui, area,
                  "Nothing is stored here. Goods can be bought straight into a warehouse, "
                  "and a factory's chests fill it.");
    }
    draw_warehouses(self, on, detail);
    store_dialog_draw(&self->dialog, on);
}
