#include "ui/screens/exchange.h"

#include "ui/screens/routes.h"
#include "ui/screens/ship_panel.h"

static void draw_pages(exchange_screen *self, ui_context *ui, ui_rect row) {
    static const char *const names[PAGE_COUNT] = {"Prices", "Warehouse", "Routes",
                                                  "News",   "Ledger",    "Messages"};
    for (exchange_page page = 0; page < PAGE_COUNT; page++) {
        if (ui_tab(ui, &row, "pwrnlm"[page], names[page], self -> page == page)) {
            self->page = page;
        }
    }
}

// Gives the place left for a page's own detail, where the screen is too narrow for a column.
static ui_rect draw_side(stage *on, exchange_page page, ui_rect *body) {
    ui_context *ui = on->ui;
    if (stage_is_wide(on)) {
        ui_rect column = ui_take_right(ui, body, ui_size(ui, 32, 264));
        ship_panel_draw(on, ui_take_top(ui, &column, ship_panel_height(on)));
        log_draw_panel(on->log, ui, column);
        return (ui_rect){0};
    }
    if (page == PAGE_LEDGER || page == PAGE_MESSAGES) {
        return (ui_rect){0};
    }
    ui_rect strip = ui_take_bottom(ui, body, ship_panel_height(on));
    ship_panel_draw(on, ui_take_right(ui, &strip, 24));
    log_draw_panel(on->log, ui, ui_take_right(ui, &strip, strip.width * 44 / 100));
    return strip;
}

void exchange_draw(exchange_screen *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    exchange_page page = self->page;
    ui_rect detail = draw_side(on, page, &body);
    draw_pages(self, ui, ui_take_top(ui, &body, ui_size(ui, 1, 36)));
    if (stage_is_wide(on) && page != PAGE_LEDGER && page != PAGE_MESSAGES) {
        detail = ui_take_bottom(ui, &body, ui_size(ui, 9, 164));
    }
    switch (page) {
    case PAGE_PRICES:
        market_draw(&self->market, on, &self->order, body, detail);
        break;
    case PAGE_WAREHOUSE:
        warehouse_draw(&self->warehouse, on, &self->order, body, detail);
        break;
    case PAGE_ROUTES:
        routes_draw(&self->routes, on, &self->order, body, detail);
        break;
    case PAGE_NEWS:
        news_draw(&self->news, on, body, detail);
        break;
    case PAGE_LEDGER:
        ledger_draw(&self->ledger, on, body);
        break;
    default:
        messages_draw(&self->messages, on, body);
    }
    order_dialog_draw(&self->order, on);
}
