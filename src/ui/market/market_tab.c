// The Market tab: prices, the warehouse, routes, contracts, news and reports, each a page of its
// own.
#include "ui/core/guide.h"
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

static void draw(void *state, stage *on, ui_rect body) {
    market_screen *self = state;
    ui_context *ui = on->ui;
    market_tab_page page = self->page;
    bool is_port = page == PAGE_CONTRACTS && contracts_show_port(&self->contracts, on);
    ui_rect detail = is_port ? (ui_rect){0} : draw_side(on, page, &body);
    ui_rect tabs = ui_take_top(ui, &body, ui_target_size(ui, 1, 36));
    self->page = (market_tab_page)guide_page_tabs(on, tabs, pages, PAGE_COUNT, (int)page);
    if (stage_is_wide(on) && !needs_whole_height(page)) {
        detail = ui_bottom_pane(ui, &body,
                                page == PAGE_ROUTES ? ui_size(ui, 4, 92) : ui_size(ui, 9, 164));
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
        contracts_draw(&self->contracts, on, body, ui_cut_right(&tabs, tabs.width * 2 / 5));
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
    "Buy where a good is cheap, fly, and sell where it is dear. Each row shows the price against "
    "this port's normal, what you paid, and the best buyer that you have seen.\n"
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
