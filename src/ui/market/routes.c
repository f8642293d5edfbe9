#include "ui/market/routes.h"

#include "ui/core/ship_panel.h"

enum { REFRESH_SECONDS = 5 };

static void draw_row(const ui_table *table, int i, const route_row *route) {
    ui_context *ui = table->ui;
    ui_icon_cell(table, i, 0, label_icon(route->item), UI_STRONG, route->item.title);
    ui_cell(table, i, 1, UI_BODY, "%s", route->from);
    ui_cell(table, i, 2, UI_BODY, "%s", route->to);
    ui_cell(table, i, 3, UI_BODY, "%s", count_text(ui, route->quantity));
    ui_cell(table, i, 4, UI_BODY, "%s", money_text(ui, route->cost));
    ui_cell(table, i, 5, UI_MUTED, "%s", countdown_text(ui, route->seconds));
    ui_cell(table, i, 6, UI_BODY, "%s", money_text(ui, route->profit));
    ui_cell(table, i, 7, UI_STRONG | UI_GOOD, "%s", money_text(ui, route->profit_per_minute));
}

// Opens the order if the ship is at the start, and otherwise the map.
static void draw_start(stage *on, order_dialog *order, const route_row *route, bool activated,
                       ui_rect row) {
    ui_context *ui = on->ui;
    const char *from = route->from;
    bool here = text_equal(from, ship_docked_at(on));
    const market_info *market = here ? ASK(on->client, query_market_info, .location = from) : NULL;
    const market_row *good =
        here ? FIND_ROW(market->goods, item.commodity, route->item.commodity) : NULL;
    const char *label =
        here ? ui_format(ui, "Buy %s", route->item.title) : ui_format(ui, "Go to %s", from);
    if (!button_in_row(ui, &row,
                       (ui_button_spec){label, ACTION_MARKET_BUY, "start", .primary = true}) &&
        !activated) {
        return;
    }
    text_copy(on->suggested_port, sizeof on->suggested_port, here ? route->to : from);
    if (good) {
        order_dialog_open(order, from, good, false);
        order->quantity = route->quantity;
        order->at_most = order->quantity >= good->most.buy_hold;
    } else {
        on->tab = SCREEN_MAP;
    }
}

void routes_draw(ui_table_state *state, stage *on, order_dialog *order, ui_rect box,
                 ui_rect detail) {
    ui_column columns[] = {
        {"Good", 14, 3},
        {"From", 9, 2},
        {"To", 9, 2},
        {"Load", 4, 1, UI_RIGHT, 1},
        {"Cost", 6, 1, UI_RIGHT},
        {"Time", 5, 1, UI_RIGHT},
        {"Profit", 6, 1, UI_RIGHT},
        {"A minute", 8, 1, UI_RIGHT},
    };
    ui_context *ui = on->ui;
    const routes_info *found = ASK_EVERY(on->client, REFRESH_SECONDS, query_routes_info);
    int count = found->routes.count;
    ui_rect area = ui_panel(ui, box, "Best trades for your cash, from prices you have seen");
    ui_rect about = ui_panel(ui, detail, "This route");
    if (count == 0) {
        say_empty(ui, area,
                  found->stamp.arrived
                      ? "No trade that you can afford would pay for its fuel. Sell some "
                        "jars, or see more ports."
                      : "");
        return;
    }
    ui_rect buttons = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    EACH_ROW(route, found->routes) {
        ui_widen_column(ui, &columns[0], true, route->item.title);
        ui_widen_column(ui, &columns[3], false, count_text(ui, route->quantity));
        ui_widen_column(ui, &columns[4], false, money_text(ui, route->cost));
        ui_widen_column(ui, &columns[6], false, money_text(ui, route->profit));
    }
    ui_table table = ui_begin_table(ui, area, state, columns, COUNT_OF(columns), count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(found->routes, i));
    }
    const route_row *route = ROW(found->routes, state->selected);
    ui_paragraph(ui, &about, UI_BODY,
                 ui_format(ui,
                           "Buy at %s from %s, and sell at %s from %s. The profit is after fuel, "
                           "fees and your own effect on prices.",
                           route->from, money_text(ui, route->ask), route->to,
                           money_text(ui, route->bid)));
    ui_button_spec delegate = {"Give it to a fleet", ACTION_MARKET_TO_FLEET, "to a fleet"};
    if (ui_button(ui, ui_take_right(ui, &buttons, ui_button_width(ui, delegate)), delegate)) {
        SEND(on->client, action_fleet_take_route, .commodity = route->item.commodity,
             .from = route->from, .to = route->to);
    }
    draw_start(on, order, route, table.activated, buttons);
}
