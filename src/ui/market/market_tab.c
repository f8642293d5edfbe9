// The Market tab: prices, the warehouse, routes, contracts, news and reports, each a page of its
// own.
#include "ui/core/guide.h"
#include "ui/core/pictured.h"
#include "ui/core/port_view.h"
#include "ui/core/summaries.h"
#include "ui/market/pages.h"

typedef enum {
    PAGE_PRICES,
    PAGE_WAREHOUSE,
    PAGE_ROUTES,
    PAGE_CONTRACTS,
    PAGE_NEWS,
    PAGE_LEDGER,
    PAGE_MESSAGES,
    PAGE_COUNT
} market_tab_page;

typedef struct {
    market_tab_page page;
    market_page market;
    warehouse_page warehouse;
    ledger_page ledger;
    routes_page routes;
    contracts_page contracts;
    order_dialog order;
    ui_table_state news, messages;
} market_screen;

static const action_id pages[PAGE_COUNT] = {
    ACTION_MARKET_PRICES, ACTION_MARKET_WAREHOUSE, ACTION_MARKET_ROUTES,  ACTION_MARKET_CONTRACTS,
    ACTION_MARKET_NEWS,   ACTION_MARKET_LEDGER,    ACTION_MARKET_MESSAGES};

static bool needs_whole_height(market_tab_page page) {
    return page == PAGE_CONTRACTS || page == PAGE_LEDGER || page == PAGE_MESSAGES;
}

// Gives the place left for a page's own detail, where the screen is too narrow for a column.
static ui_rect draw_side(stage *on, market_tab_page page, ui_rect *body) {
    ui_context *ui = on->ui;
    if (ui_is_narrow(ui)) { // the messages have their own page
        ship_panel_draw(on, ui_bottom_pane(ui, body, ship_panel_height(on)));
        return (ui_rect){0};
    }
    if (stage_is_wide(on)) {
        ui_rect column = ui_take_right(ui, body, ui_size(ui, 32, 264));
        if (port_view_is_shown(on) && !ui_is_compact(ui)) {
            port_postcard_draw(on, ui_take_top(ui, &column, ui_size(ui, 0, 112)));
        }
        ship_panel_draw(on, ui_take_top(ui, &column, ship_panel_height(on)));
        log_draw_panel(on->log, ui, column);
        return (ui_rect){0};
    }
    if (needs_whole_height(page)) {
        return (ui_rect){0};
    }
    ui_rect strip = ui_take_bottom(ui, body, ship_panel_height(on));
    ship_panel_draw(on, ui_take_right(ui, &strip, 24));
    if (page != PAGE_NEWS) { // whose story needs the room
        log_draw_panel(on->log, ui, ui_take_right(ui, &strip, strip.width * 44 / 100));
    }
    return strip;
}

// Over a bright sky, the tabs need a panel of their own.
static void draw_tabs(market_screen *self, stage *on, ui_rect *row, bool over_port) {
    ui_context *ui = on->ui;
    int width = 0;
    for (int i = 0; i < PAGE_COUNT; i++) {
        width += ui_tab_width(ui, pages[i], action_get(pages[i])->title);
    }
    ui_rect tabs = ui_is_compact(ui) ? *row : ui_take_left(ui, row, width);
    if (over_port) {
        ui_tight_panel(ui, tabs, NULL);
    }
    self->page = (market_tab_page)guide_page_tabs(on, tabs, pages, PAGE_COUNT, (int)self->page);
}

static void draw_stalls(market_screen *self, stage *on, ui_rect body) {
    market_draw_port(&self->market, on, body);
    ui_rect row = ui_take_top(on->ui, &body, ui_target_size(on->ui, 1, 36));
    draw_tabs(self, on, &row, true);
    page_offer_tables(on->ui, &row);
    market_draw_stalls(&self->market, on, &self->order, body, row);
    order_dialog_draw(&self->order, on);
}

// The port fills the window, so the tabs are drawn after it.
static void draw_port(market_screen *self, stage *on, ui_rect body) {
    ui_context *ui = on->ui;
    ui_rect whole = ui_page_whole(ui, body);
    ui_rect row = ui_cut_top(&body, ui_size(ui, 0, 36));
    ui_cut_bottom(&body, ui_size(ui, 0, 8));
    contracts_draw(&self->contracts, on, whole, body, ui_take_right(ui, &row, ui_size(ui, 0, 340)));
    draw_tabs(self, on, &row, true);
}

static void draw(void *state, stage *on, ui_rect body) {
    market_screen *self = state;
    ui_context *ui = on->ui;
    market_tab_page page = self->page;
    if (page == PAGE_PRICES && page_is_pictured(ui)) {
        draw_stalls(self, on, body);
        return;
    }
    bool is_port = page == PAGE_CONTRACTS && contracts_show_port(&self->contracts, on);
    if (is_port && !ui_is_compact(ui)) {
        draw_port(self, on, body);
        return;
    }
    bool has_racks = page == PAGE_WAREHOUSE && page_is_pictured(ui);
    page_draw_scenery(ui, &body,
                      has_racks ? (sprite_look){SPRITE_BOARDS, {0x6A3A34}}
                                : (sprite_look){SPRITE_NIGHT});
    ui_rect detail = is_port ? (ui_rect){0} : draw_side(on, page, &body);
    ui_rect tabs = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    draw_tabs(self, on, &tabs, false);
    if (page == PAGE_PRICES || page == PAGE_WAREHOUSE || page == PAGE_ROUTES) {
        page_offer_tables(ui, &tabs);
    }
    if (stage_is_wide(on) && !needs_whole_height(page)) {
        detail = ui_bottom_pane(ui, &body,
                                page == PAGE_ROUTES ? ui_size(ui, 4, 74) : ui_size(ui, 9, 164));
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
    case PAGE_CONTRACTS:
        contracts_draw(&self->contracts, on, body, body, (ui_rect){0});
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

static const char help[] =
    "Buy where a good is cheap, fly, and sell where it is dear. Up and Down choose a good. In the "
    "window each has a stall, where a star marks a price well in your favour, and {Z} shows them "
    "as a table. That has the price against this port's normal, what you paid, and the best buyer "
    "that you have seen.\n"
    "{market_buy} then Enter buys the most that you can; {market_sell} then Enter sells all. The "
    "price moves as you trade, and comes back over some minutes. Left and Right show other ports "
    "as you last saw them.\n"
    "Most cargo loses value with age, and some worlds charge for lifting it to orbit.\n"
    "{market_warehouse} is the warehouse, where a standing order can sell a factory's goods while "
    "you are away, and {market_cap} caps how much of a good it takes. {market_routes} ranks goods "
    "by their best trade's profit a minute, and Left "
    "and Right there show other buyers. {market_news} is the news, {market_ledger} profit and "
    "loss, and {market_messages} the messages.\n"
    "{market_contracts} lists contracts: in the window as cards at the port, until {A} shows them "
    "all in a table. {market_to_fleet} takes one and sends a fleet, which then "
    "goes back to its route. Missing one costs its stake, and {market_results} lists how the last "
    "ten ended. When a rival moves in on a route, "
    "{market_undercut} there undercuts her, and {market_avoid} moves your fleets away.";

const tab_def market_tab = {help, sizeof(market_screen), draw};
