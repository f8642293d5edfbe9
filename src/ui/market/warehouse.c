#include "ui/market/pages.h"

#include "scenes/counters.h"
#include "ui/core/guide.h"
#include "ui/core/pictured.h"
#include "ui/core/summaries.h"

// What the page knows of one good. The entries that it lacks are blank.
typedef struct {
    const market_row *market;
    const manifest_entry *stored, *aboard;
    const standing_order_row *standing;
    const cap_row *cap;
    bool is_stored, is_aboard, has_order, has_cap;
} stock_row;

typedef struct {
    const warehouse_info *store;
    const ship_info *ship;
    bool docked;
    stock_row rows[CONTENT_MAX_ITEMS];
    int count;
} stock_list;

static stock_row stock_of(const stock_list *stock, const market_row *good) {
    const char *name = good->item.commodity;
    int stored = record_find_key(&stock->store->manifest, name);
    int aboard = stock->docked ? record_find_key(&stock->ship->manifest, name) : -1;
    int standing = record_find_key(&stock->store->standing_orders, name);
    int cap = record_find_key(&stock->store->caps, name);
    return (stock_row){good,
                       ROW(stock->store->manifest, stored),
                       ROW(stock->ship->manifest, aboard),
                       ROW(stock->store->standing_orders, standing),
                       ROW(stock->store->caps, cap),
                       stored >= 0,
                       aboard >= 0,
                       standing >= 0,
                       cap >= 0};
}

static void list_stock(warehouse_page *self, stage *on, stock_list *out) {
    const market_info *market = ASK(on->client, query_market_info, .location = self->port);
    out->store = ASK(on->client, query_warehouse_info, .location = self->port);
    out->ship = ASK(on->client, query_ship_info);
    out->docked = text_equal(ship_docked_at(on), self->port);
    out->count = 0;
    int goods = out->store->stamp.arrived ? MIN(market->goods.count, CONTENT_MAX_ITEMS) : 0;
    if (goods && (self->sorted_visit != on->visit || !text_equal(self->sorted_port, self->port))) {
        self->sorted_visit = on->visit;
        text_copy(self->sorted_port, sizeof self->sorted_port, self->port);
        for (int i = 0; i < goods; i++) {
            stock_row row = stock_of(out, ROW(market->goods, i));
            self->leads[i] = row.is_stored || row.is_aboard;
        }
    }
    for (int leading = 1; leading >= 0; leading--) {
        for (int i = 0; i < goods; i++) {
            if (self->leads[i] != leading) {
                continue;
            }
            stock_row row = stock_of(out, ROW(market->goods, i));
            if (row.is_stored || row.is_aboard || row.has_order || row.cap->chosen) {
                out->rows[out->count++] = row;
            }
        }
    }
}

static void draw_row(const ui_table *table, int i, const stock_row *row) {
    ui_context *ui = table->ui;
    const manifest_entry *entry = row->is_stored ? row->stored : row->aboard;
    int64_t permille = entry->value_permille;
    ui_icon_cell(table, i, 0, label_icon(row->market->item), UI_STRONG, row->market->item.title);
    ui_cell(table, i, 1, row->is_stored ? UI_STRONG : UI_MUTED, "%s",
            count_text(ui, row->stored->quantity));
    if (row->has_cap) {
        ui_cell(table, i, 2,
                row->stored->quantity >= row->cap->cap ? UI_WARNING
                : row->cap->chosen                     ? UI_STRONG
                                                       : UI_MUTED,
                "%s", count_text(ui, row->cap->cap));
    }
    ui_style hold_tone = row->aboard->has_collapse ? UI_STRONG | UI_WARNING : UI_STRONG;
    ui_cell(table, i, 3, row->is_aboard ? hold_tone : UI_MUTED, "%s",
            count_text(ui, row->aboard->quantity));
    ui_cell(table, i, 4, UI_MUTED, "%s", count_text(ui, row->stored->set_aside));
    if (row->is_stored || row->is_aboard) {
        ui_cell(table, i, 5, UI_BODY, "%s", money_text(ui, entry->price_paid));
        ui_cell(table, i, 6, UI_MUTED, "%s", duration_text(ui, entry->average_age));
        ui_cell(table, i, 7, permille < 900 ? UI_WARNING : UI_MUTED, "%" PRId64 "%%",
                (permille + 5) / 10);
    }
    if (row->has_order) {
        ui_cell(table, i, 8, UI_GOOD, "keep %s, from %s", count_text(ui, row->standing->keep),
                money_text(ui, row->standing->min_price));
    }
}

static verdict rack_note(ui_context *ui, const stock_row *row) {
    bool full = row->has_cap && row->stored->quantity >= row->cap->cap;
    const char *more = row->is_aboard
                           ? ui_format(ui, ", %s aboard", count_text(ui, row->aboard->quantity))
                       : full           ? ", full"
                       : row->has_order ? ", selling"
                                        : "";
    return (verdict){ui_format(ui, "%s%s", count_text(ui, row->stored->quantity), more),
                     full ? UI_WARNING : UI_PLAIN};
}

// Each gives whether a good was activated.

static bool draw_racks(warehouse_page *self, ui_context *ui, const stock_list *stock, ui_rect box) {
    ui_point size = {ui_size_or(ui, 0, 140, 108), ui_size_or(ui, 0, 130, 116)};
    ui_need_height(ui, box, 2 * size.y);
    ui_tiles tiles = ui_begin_tiles(ui, box, &self->table, size, stock->count);
    ui_shelves(ui, &tiles);
    for (int i = tiles.first; i < tiles.end; i++) {
        const stock_row *row = &stock->rows[i];
        verdict note = rack_note(ui, row);
        ui_rect place = ui_shelf_place(ui, ui_tile_box(&tiles, i), row->market->item.title,
                                       i == self->table.selected, note.tone, note.text);
        if (row->stored->quantity == 0) {
            int side = ui_size(ui, 0, 44);
            ui_rect gap = ui_centered(ui_cut_bottom(&place, side), side, side);
            ui_sprite(ui, gap, (sprite_look){SPRITE_NO_CARGO});
            ui_icon_in(ui, ui_inset(gap, side / 4, side / 4), label_icon(row->market->item));
        }
        ui_pile(ui, ui_inset(place, ui_size(ui, 0, 8), 0), label_icon(row->market->item),
                pile_size(row->stored->quantity));
    }
    return tiles.activated;
}

static bool draw_table(warehouse_page *self, ui_context *ui, const stock_list *stock, ui_rect box) {
    static const ui_column columns[] = {
        {"Good", 18, 3},
        {"Stored", 6, 1, UI_RIGHT},
        {"Cap", 6, 1, UI_RIGHT},
        {"Hold", 5, 1, UI_RIGHT},
        {"Aside", 5, 1, UI_RIGHT},
        {"Paid", 6, 1, UI_RIGHT},
        {"Age", 11, 1, UI_RIGHT, 2},
        {"Value", 5, 1, UI_RIGHT, 1},
        {"Standing order", 21, 3, UI_RIGHT},
    };
    ui_table table = BEGIN_TABLE(ui, box, &self->table, columns, stock->count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, &stock->rows[i]);
    }
    return table.activated;
}

static void open_dialog(warehouse_page *self, store_action action, const stock_list *stock,
                        const stock_row *row) {
    int64_t stored = row->stored->quantity;
    int64_t space = MAX(row->market->space, 1);
    const warehouse_row *totals = &stock->store->totals;
    int64_t room =
        row->cap->bin ? row->cap->most - stored : (totals->capacity - totals->filled_space) / space;
    store_dialog *dialog = &self->dialog;
    *dialog = (store_dialog){action, .most = stored,
                             .can_clear = action == STORE_CAP
                                              ? row->cap->chosen
                                              : action == STORE_STANDING_ORDER && row->has_order};
    if (action == STORE_LOAD) {
        dialog->most = MIN(stored - row->stored->set_aside, stock->ship->free_space / space);
    } else if (action == STORE_UNLOAD) {
        dialog->most = MIN(row->aboard->quantity, MAX(room, 0));
    } else if (action == STORE_CAP) {
        dialog->most = row->has_cap ? row->cap->most : totals->capacity / space;
    }
    dialog->quantity = action == STORE_STANDING_ORDER        ? row->standing->keep
                       : action == STORE_SET_ASIDE           ? row->stored->set_aside ?: stored
                       : action == STORE_CAP && row->has_cap ? row->cap->cap
                                                             : dialog->most;
    dialog->min_price = row->standing->min_price;
    text_copy(dialog->port, sizeof dialog->port, self->port);
    text_copy(dialog->commodity, sizeof dialog->commodity, row->market->item.commodity);
    text_copy(dialog->title, sizeof dialog->title, row->market->item.title);
}

static const struct {
    const char *verb, *label, *about;
} wording[] = {
    [STORE_LOAD] = {"Load", "Quantity", "From the warehouse to the hold, for any lifting fee."},
    [STORE_UNLOAD] = {"Unload", "Quantity", "From the hold to the warehouse."},
    [STORE_SET_ASIDE] = {"Set aside", "In all",
                         "Kept for transshipment: no order, pantry or factory will take it."},
    [STORE_STANDING_ORDER] = {"Sell surplus", "Keep",
                              "Once a minute, here or away, sells all that is over what you keep."},
    [STORE_CAP] = {"Cap", "At most",
                   "Chests scrap what is over the cap, and fleets keep it aboard. More warehouse "
                   "space raises the default."},
};

static void send(const store_dialog *self, stage *on, bool cancelling) {
    if (self->action == STORE_STANDING_ORDER) {
        SEND(on->client, action_warehouse_standing_order, .location = self->port,
             .commodity = self->commodity, .sell = !cancelling, .has_sell = true,
             .keep = self->quantity, .min_price = self->min_price);
    } else if (self->action == STORE_CAP) {
        SEND(on->client, action_warehouse_cap, .location = self->port, .commodity = self->commodity,
             .quantity = self->quantity, .has_quantity = !cancelling);
    } else if (self->action == STORE_SET_ASIDE) {
        SEND(on->client, action_warehouse_set_aside, .location = self->port,
             .commodity = self->commodity, .quantity = self->quantity);
    } else {
        SEND(on->client, action_warehouse_transfer, .location = self->port,
             .commodity = self->commodity, .to_hold = self->action == STORE_LOAD,
             .quantity = self->quantity);
    }
}

static void draw_dialog(store_dialog *self, stage *on) {
    if (self->action == STORE_NO_DIALOG) {
        return;
    }
    ui_context *ui = on->ui;
    bool standing = self->action == STORE_STANDING_ORDER;
    const char *verb = wording[self->action].verb;
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "%s: %s", verb, self->title), ui_size(ui, 50, 460),
                        standing ? ui_size(ui, 8, 210) : ui_size(ui, 6, 156));
    ui_rect buttons = row_below(ui, &area);
    int label_width = ui_size_or(ui, 16, 140, 110);
    ui_rect row = labelled_row(ui, &area, label_width, wording[self->action].label);
    if (!standing && ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 9, 100, 56)),
                               BUTTON("MAX", 'm', "max"))) {
        self->quantity = self->most;
    }
    ui_number_field(ui, row, &self->quantity, standing ? CONTENT_MAX_QUANTITY : self->most);
    if (standing) {
        ui_money_field(ui, labelled_row(ui, &area, label_width, "Lowest price, $"),
                       &self->min_price, CONTENT_MAX_SCALED_PRICE);
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_MUTED, wording[self->action].about);

    ui_button_spec confirm = {verb, UI_KEY_ENTER, "confirm", .primary = true};
    // A transfer with no quantity would move as many as possible.
    if (!self->quantity && (self->action == STORE_LOAD || self->action == STORE_UNLOAD)) {
        confirm.refusal = self->most ? "Give a quantity" : "None can move";
    }
    bool confirmed = button_in_column(ui, buttons, 0, 2, confirm);
    ui_button_spec clear =
        standing ? BUTTON("Stop selling", 'x', "stop") : BUTTON("Use the default", 'x', "default");
    bool other = button_in_column(ui, buttons, 1, 2, self->can_clear ? clear : BUTTON("Cancel"));
    if (confirmed || (other && self->can_clear)) {
        send(self, on, !confirmed);
    }
    if (ui_end_dialog(ui) || confirmed || other) {
        self->action = STORE_NO_DIALOG;
    }
}

static void draw_buttons(warehouse_page *self, stage *on, order_dialog *order,
                         const stock_list *stock, bool activated, ui_rect row) {
    ui_context *ui = on->ui;
    const stock_row *chosen = &stock->rows[self->table.selected];
    const char *absent = stock->docked ? NULL : stage_is_wide(on) ? "No ship here" : "No ship";
    const char *none_stored = chosen->is_stored ? NULL : "None stored";
    const char *unsellable = absent ?: chosen->is_stored || chosen->is_aboard ? NULL : "None";
    unsellable = stage_selling_ban(on) ? "No buyers" : unsellable;
    if (button_in_row(ui, &row,
                      BUTTON("Sell", ACTION_MARKET_SELL, "sell", unsellable, .primary = true)) ||
        (activated && !unsellable)) {
        order_dialog_open(order, self->port, chosen->market, true);
        order->in_warehouse = chosen->is_stored;
    }
    const ui_button_spec buttons[] = {
        [STORE_LOAD] = {"To hold", ACTION_MARKET_LOAD, "load", absent ?: none_stored},
        [STORE_UNLOAD] = {"Unload", ACTION_MARKET_UNLOAD, "unload",
                          absent
                              ?: chosen->is_aboard ? NULL
                                                   : "None aboard"},
        [STORE_SET_ASIDE] = {stage_is_wide(on) ? "Set aside" : "Aside", ACTION_MARKET_SET_ASIDE,
                             "aside"},
        [STORE_STANDING_ORDER] = {stage_is_wide(on) ? "Standing order" : "Order",
                                  ACTION_MARKET_STANDING_ORDER, "order"},
        [STORE_CAP] = {"Cap", ACTION_MARKET_CAP, "cap"},
    };
    for (store_action action = STORE_LOAD; action <= STORE_CAP; action++) {
        bool banned = action == STORE_STANDING_ORDER && stage_selling_ban(on);
        if (!banned && button_in_row(ui, &row, buttons[action])) {
            open_dialog(self, action, stock, chosen);
        }
    }
}

static void draw_warehouses(warehouse_page *self, stage *on, ui_rect box) {
    ui_context *ui = on->ui;
    const warehouse_list *list = ASK(on->client, query_warehouse_list);
    int count = list->warehouses.count;
    int shown = MAX(ROW_INDEX(list->warehouses, location, self->port), 0);
    ui_rect area = ui_panel(ui, box, ui_format(ui, "Your warehouses: %d", count));
    for (int i = 0; i < count; i++) {
        const warehouse_row *store = ROW(list->warehouses, (shown + i) % count);
        ui_pair(ui, &area, store->location, i ? UI_BODY : UI_STRONG | UI_ACCENT, "%s / %s",
                count_text(ui, store->filled_space), count_text(ui, store->capacity));
    }
    int step = step_by_arrows(ui, count > 1 ? "others" : NULL);
    if (step && count) {
        text_copy(self->port, sizeof self->port,
                  ROW(list->warehouses, (shown + step + count) % count)->location);
    }
}

void warehouse_draw(warehouse_page *self, stage *on, order_dialog *order, ui_rect box,
                    ui_rect detail) {
    ui_context *ui = on->ui;
    if (!text_equal(self->anchor, ship_next_port(on))) {
        text_copy(self->anchor, sizeof self->anchor, ship_next_port(on));
        text_copy(self->port, sizeof self->port, self->anchor);
    }
    const career_next_step *step = guide_fresh_step(on, "Warehouse", &self->advised_visit);
    if (step) {
        text_copy(self->port, sizeof self->port, step->location);
        text_copy(self->advised, sizeof self->advised, step->subject);
    }
    const screen_target *target = stage_take_target(on, SCREEN_MARKET, "Warehouse");
    if (target && *target->location) {
        text_copy(self->port, sizeof self->port, target->location);
        text_copy(self->advised, sizeof self->advised, target->subject);
    }
    const char *title = ui_format(ui, "Warehouse on %s", self->port);
    bool pictured = page_is_pictured(ui);
    ui_rect area = pictured ? box : ui_panel(ui, box, title);
    if (pictured) {
        ui_line(ui, &area, UI_HEADING, "%s", title);
    }
    stock_list stock;
    list_stock(self, on, &stock);
    for (int i = 0; i < stock.count; i++) {
        if (text_equal(stock.rows[i].market->item.commodity, self->advised)) {
            self->table.selected = i;
            self->advised[0] = '\0';
        }
    }
    if (stock.count) {
        ui_rect buttons = row_below(ui, &area);
        bool activated = (pictured ? draw_racks : draw_table)(self, ui, &stock, area);
        draw_buttons(self, on, order, &stock, activated, buttons);
    } else if (stock.store->stamp.arrived) {
        ui_empty_note(ui, area,
                      "Nothing is stored here. Goods can be bought straight into a warehouse, "
                      "and a factory's chests fill it.");
    }
    draw_warehouses(self, on, detail);
    draw_dialog(&self->dialog, on);
}
