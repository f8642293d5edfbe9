#include "ui/market/order_dialog.h"

static int64_t most_of(const order_dialog *self, const json_t *good) {
    static const char *const keys[2][2] = {{"buy_hold", "buy_warehouse"},
                                           {"sell_hold", "sell_warehouse"}};
    return wire_int(json_object_get(good, "most"), keys[self->selling][self->in_warehouse]);
}

static void choose_side(order_dialog *self, const json_t *good) {
    self->in_warehouse = self->selling && !wire_int(good, "hold") && wire_int(good, "warehouse");
    self->at_most = true;
}

void order_dialog_open(order_dialog *self, const char *port, const json_t *good, bool selling) {
    *self = (order_dialog){.open = true, .selling = selling};
    text_copy(self->port, sizeof self->port, port);
    text_copy(self->commodity, sizeof self->commodity, wire_text(good, "commodity"));
    choose_side(self, good);
}

static json_t *order_message(const order_dialog *self, const char *name, int64_t quantity) {
    return stage_message(name, "{s:{s:s,s:s,s:b,s:I}}", "order", "location", self->port,
                         "commodity", self->commodity, "buy", !self->selling,
                         self->in_warehouse ? "warehouse_quantity" : "hold_quantity",
                         (json_int_t)quantity);
}

static void draw_choices(order_dialog *self, ui_context *ui, const json_t *good, ui_rect *area) {
    static const char *const deals[] = {"Buy", "Sell"};
    static const char *const stores[] = {"Hold", "Warehouse"};
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    int was_selling = self->selling;
    ui_choice(ui, ui_grid_column(ui, row, 0, 2), deals, 2, &self->selling, 0, NULL);
    self->selling = ui_key(ui, 'b', "buy") ? 0 : ui_key(ui, 's', "sell") ? 1 : self->selling;
    if (self->selling != was_selling) {
        choose_side(self, good);
    }
    if (ui_choice(ui, ui_grid_column(ui, row, 1, 2), stores, 2, &self->in_warehouse, 'w',
                  "hold or warehouse")) {
        self->at_most = true;
    }
}

static void draw_quantity(order_dialog *self, ui_context *ui, int64_t most, ui_rect *area) {
    ui_cut_top(area, ui_size(ui, 1, 0));
    ui_rect row = ui_take_top(ui, area, ui_sizes(ui)->control);
    ui_button_spec max = {ui_format(ui, "MAX %s", count_text(ui, most)), 'm', "max",
                          .selected = self->at_most};
    self->at_most |= ui_button(ui, ui_take_right(ui, &row, ui_size(ui, 14, 140)), max);
    self->quantity = self->at_most ? most : self->quantity;
    ui_text(ui, ui_cut_left(&row, ui_size(ui, 10, 90)), UI_MUTED, "Quantity");
    ui_cut_right(&row, ui_size(ui, 1, 0));
    if (ui_number_field(ui, row, &self->quantity, INT32_MAX)) {
        self->at_most = false;
    }
    ui_cut_top(area, ui_size(ui, 1, 0));
}

static void draw_outlook(const order_dialog *self, ui_context *ui, const json_t *good,
                         const json_t *draft, ui_rect *area) {
    if (*wire_text(draft, "profit") && self->quantity && !wire_bool(good, "own_make")) {
        money profit = wire_money(draft, "profit");
        ui_pair(ui, area, "Over what it cost", UI_STRONG | gain_tone(profit), "%s",
                signed_money_text(ui, profit));
    } else if (!self->selling && json_object_get(good, "best_buyer")) {
        ui_pair(ui, area, "Best known buyer", UI_STRONG, "%s, %s each",
                wire_text(good, "best_buyer"), money_text(ui, wire_money(good, "best_bid")));
    }
}

// Until the world's own figure arrives, the total is the first unit's price times the quantity.
// It is -1 for an order that would be refused.
static money draw_total(const order_dialog *self, stage *on, const json_t *good, ui_rect *area) {
    ui_context *ui = on->ui;
    const json_t *draft =
        client_ask(on->client, order_message(self, "query.user.order", MAX(self->quantity, 1)), 1)
            .data;
    if (*wire_text(draft, "msg")) {
        ui_paragraph(ui, area, UI_WARNING, wire_text(draft, "msg"));
        return -1;
    }
    money total =
        draft && self->quantity
            ? wire_money(draft, "total")
            : money_multiply(wire_money(good, self->selling ? "bid" : "ask"), self->quantity);
    money fee = self->quantity ? wire_money(draft, "lifting_fee") : 0;
    ui_pair(ui, area, self->selling ? "Total sale" : "Total cost", UI_HEADING | UI_ACCENT, "%s%s",
            draft ? "" : "about ", money_text(ui, total));
    ui_pair(ui, area,
            fee ? ui_format(ui, "Each, plus %s lifting in all", money_text(ui, fee)) : "Each",
            UI_STRONG, "%s",
            money_text(ui, (total - fee + self->quantity / 2) / MAX(self->quantity, 1)));
    draw_outlook(self, ui, good, draft, area);
    return total;
}

static void place(order_dialog *self, stage *on, const json_t *good, money total) {
    client_do(on->client, order_message(self, "action.user.order", self->quantity));
    if (total > 0) {
        int64_t bought = self->selling ? -self->quantity : self->quantity;
        client_expect(on->client, EXPECT_CASH, self->selling ? total : -total);
        client_expect(on->client, EXPECT_CARGO,
                      self->in_warehouse ? 0 : bought * wire_int(good, "space"));
        if (!self->selling && json_object_get(good, "best_buyer") && !*on->suggested_port) {
            text_copy(on->suggested_port, sizeof on->suggested_port, wire_text(good, "best_buyer"));
        }
    }
}

void order_dialog_draw(order_dialog *self, stage *on) {
    if (!self->open) {
        return;
    }
    ui_context *ui = on->ui;
    const json_t *good = wire_find(client_view(on->client, "query.market.%s.info", self->port).data,
                                   "goods", "commodity", self->commodity);
    ui_rect area =
        ui_begin_dialog(ui, ui_format(ui, "%s at %s", wire_text(good, "title"), self->port),
                        ui_size(ui, 54, 500), ui_size(ui, 11, 300));
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    draw_choices(self, ui, good, &area);
    ui_pair(ui, &area, "You have", UI_BODY, "%s in the hold, %s in the warehouse",
            count_text(ui, wire_int(good, "hold")), count_text(ui, wire_int(good, "warehouse")));
    draw_quantity(self, ui, most_of(self, good), &area);
    money total = draw_total(self, on, good, &area);

    const char *label =
        ui_format(ui, "%s %s", self->selling ? "Sell" : "Buy", count_text(ui, self->quantity));
    bool placed = ui_button(ui, ui_grid_column(ui, buttons, 0, 2),
                            (ui_button_spec){label, UI_KEY_ENTER, "place order", .primary = true});
    bool cancelled = ui_button(ui, ui_grid_column(ui, buttons, 1, 2), (ui_button_spec){"Cancel"});
    if (placed) {
        place(self, on, good, total);
    }
    // An order that the draft shows will be refused stays open, to be corrected.
    self->open = !ui_end_dialog(ui) && !cancelled && !(placed && total >= 0);
}
