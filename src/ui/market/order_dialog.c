#include "ui/market/pages.h"

static int64_t most_of(const order_dialog *self, const market_row *good) {
    if (self->selling) {
        return self->in_warehouse ? good->most.sell_warehouse : good->most.sell_hold;
    }
    return self->in_warehouse ? good->most.buy_warehouse : good->most.buy_hold;
}

static void choose_side(order_dialog *self, const market_row *good) {
    self->in_warehouse = self->selling && !good->hold && good->warehouse;
    self->at_most = true;
}

void order_dialog_open(order_dialog *self, const char *port, const market_row *good, bool selling) {
    *self = (order_dialog){.open = true, .selling = selling};
    text_copy(self->port, sizeof self->port, port);
    text_copy(self->commodity, sizeof self->commodity, good->item.commodity);
    choose_side(self, good);
}

static market_order order_for(const order_dialog *self, int64_t quantity) {
    return (market_order){.location = self->port,
                          .commodity = self->commodity,
                          .buy = !self->selling,
                          .hold_quantity = self->in_warehouse ? 0 : quantity,
                          .warehouse_quantity = self->in_warehouse ? quantity : 0};
}

static void draw_choices(order_dialog *self, ui_context *ui, const market_row *good,
                         ui_rect *area) {
    static const char *const deals[] = {"Buy", "Sell"};
    static const char *const stores[] = {"Hold", "Warehouse"};
    ui_rect row = row_above(ui, area);
    int was_selling = self->selling;
    ui_choice(ui, ui_grid_column(ui, row, 0, 2), deals, 2, &self->selling, 0, NULL);
    self->selling = ui_key(ui, 'b', ui_is_compact(ui) ? NULL : "buy")    ? 0
                    : ui_key(ui, 's', ui_is_compact(ui) ? NULL : "sell") ? 1
                                                                         : self->selling;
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
    ui_rect row = row_above(ui, area);
    ui_button_spec max = {ui_format(ui, "MAX %s", count_text(ui, most)), 'm', "max",
                          .selected = self->at_most};
    self->at_most |= ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 14, 140, 88)), max);
    self->quantity = self->at_most ? most : self->quantity;
    ui_text(ui, ui_cut_left(&row, ui_size_or(ui, 10, 90, 64)), UI_MUTED, "Quantity");
    ui_cut_right(&row, ui_size(ui, 1, 0));
    if (ui_number_field(ui, row, &self->quantity, INT32_MAX)) {
        self->at_most = false;
    }
    ui_cut_top(area, ui_size(ui, 1, 0));
}

static void draw_outlook(const order_dialog *self, ui_context *ui, const market_row *good,
                         const user_order_draft *draft, ui_rect *area) {
    if (draft->has_profit && self->quantity && !good->own_make) {
        ui_pair(ui, area, "Over what it cost", UI_STRONG | gain_tone(draft->profit), "%s",
                signed_money_text(ui, draft->profit));
    } else if (!self->selling && !self->in_warehouse && good->hold_seconds) {
        ui_pair(ui, area, "In a hold", UI_STRONG | UI_WARNING, "half collapses every %s",
                duration_text(ui, good->hold_seconds));
    } else if (!self->selling && *good->best_buyer) {
        ui_pair(ui, area, "Best known buyer", UI_STRONG, "%s, %s each", good->best_buyer,
                money_text(ui, good->best_bid));
    }
}

// Until the world's own figure arrives, the total is the first unit's price times the quantity.
// It is -1 for an order that would be refused.
static money draw_total(const order_dialog *self, stage *on, const market_row *good,
                        ui_rect *area) {
    ui_context *ui = on->ui;
    const user_order_draft *draft =
        ASK(on->client, query_user_order, .order = order_for(self, MAX(self->quantity, 1)));
    if (*draft->msg) {
        ui_paragraph(ui, area, UI_WARNING, draft->msg);
        return -1;
    }
    money total = draft->stamp.arrived && self->quantity
                      ? draft->total
                      : money_multiply(self->selling ? good->bid : good->ask, self->quantity);
    money fee = self->quantity ? draft->lifting_fee : 0;
    ui_pair(ui, area, self->selling ? "Total sale" : "Total cost", UI_HEADING | UI_ACCENT, "%s%s",
            draft->stamp.arrived ? "" : "about ",
            self->selling ? money_text(ui, total) : price_text(ui, total));
    ui_pair(ui, area,
            fee ? ui_format(ui, "Each, plus %s lifting in all", money_text(ui, fee)) : "Each",
            UI_STRONG, "%s",
            money_text(ui, (total - fee + self->quantity / 2) / MAX(self->quantity, 1)));
    draw_outlook(self, ui, good, draft, area);
    return total;
}

static void place(order_dialog *self, stage *on, const market_row *good, money total) {
    SEND(on->client, action_user_order, .order = order_for(self, self->quantity));
    if (total > 0) {
        int64_t bought = self->selling ? -self->quantity : self->quantity;
        client_expect(on->client, EXPECT_CASH, self->selling ? total : -total);
        client_expect(on->client, EXPECT_CARGO, self->in_warehouse ? 0 : bought * good->space);
        if (!self->selling && *good->best_buyer && !*on->suggested_port) {
            text_copy(on->suggested_port, sizeof on->suggested_port, good->best_buyer);
        }
    }
}

void order_dialog_draw(order_dialog *self, stage *on) {
    if (!self->open) {
        return;
    }
    ui_context *ui = on->ui;
    const market_info *market = ASK(on->client, query_market_info, .location = self->port);
    const market_row *good =
        ROW(market->goods, ROW_INDEX(market->goods, item.commodity, self->commodity));
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "%s at %s", good->item.title, self->port),
                                   ui_size(ui, 54, 500), ui_size(ui, 11, 300));
    ui_rect buttons = row_below(ui, &area);
    draw_choices(self, ui, good, &area);
    ui_pair(ui, &area, "You have", UI_BODY, "%s in the hold, %s in the warehouse",
            count_text(ui, good->hold), count_text(ui, good->warehouse));
    draw_quantity(self, ui, most_of(self, good), &area);
    money total = draw_total(self, on, good, &area);

    const char *label =
        ui_format(ui, "%s %s", self->selling ? "Sell" : "Buy", count_text(ui, self->quantity));
    dialog_answer given = confirm_buttons(ui, buttons, ENTER_BUTTON(label, "place order"));
    if (given.accepted) {
        place(self, on, good, total);
    }
    // An order that the draft shows will be refused stays open, to be corrected.
    self->open = !ui_end_dialog(ui) && !given.cancelled && !(given.accepted && total >= 0);
}
