#include "ui/market/pages.h"

#include "scenes/space_scene.h"
#include "ui/core/pictured.h"
#include "ui/core/port_view.h"
#include "ui/core/summaries.h"

enum { REFRESH_SECONDS = 5 };

// The good's best, unless the player has turned to another.
static int shown_buyer(const routes_page *self, const good_routes_row *good) {
    bool turned = text_equal(ROW(good->routes, 0)->item.commodity, self->good);
    return turned ? MAX(ROW_INDEX(good->routes, to, self->buyer), 0) : 0;
}

static const route_row *shown_route(const routes_page *self, const good_routes_row *good) {
    return ROW(good->routes, shown_buyer(self, good));
}

static const char *buyer_text(ui_context *ui, const good_routes_row *good, const route_row *route) {
    int others = good->routes.count - 1;
    return others > 0 ? ui_format(ui, "%s +%d", route->to, others) : route->to;
}

static void draw_row(const ui_table *table, int i, const good_routes_row *good,
                     const route_row *route) {
    ui_context *ui = table->ui;
    ui_icon_cell(table, i, 0, label_icon(route->item), UI_STRONG,
                 title_less_collapse(ui, route->item.title, route->collapse_percent));
    ui_cell(table, i, 1, UI_BODY, "%s", route->from);
    ui_cell(table, i, 2, UI_BODY, "%s", buyer_text(ui, good, route));
    ui_cell(table, i, 3, UI_BODY, "%s", count_text(ui, route->quantity));
    ui_cell(table, i, 4, UI_BODY, "%s", price_text(ui, route->cost));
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
    if (!button_in_row(ui, &row, BUTTON(label, ACTION_MARKET_BUY, "start", .primary = true)) &&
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

static void draw_buyers(routes_page *self, ui_context *ui, const good_routes_row *good,
                        ui_rect *row) {
    int count = good->routes.count;
    if (count < 2) {
        return;
    }
    int shown = shown_buyer(self, good);
    int step =
        step_by_button(ui, row, ui_format(ui, "Buyer %d of %d", shown + 1, count), "other buyers");
    if (step) {
        const route_row *route = ROW(good->routes, (shown + step + count) % count);
        text_copy(self->good, sizeof self->good, route->item.commodity);
        text_copy(self->buyer, sizeof self->buyer, route->to);
    }
}

static void draw_end(stage *on, ui_rect box, const char *port, const char *price) {
    ui_context *ui = on->ui;
    ui_text(ui, ui_cut_bottom(&box, ui_line_height(ui, UI_SMALL)), UI_SMALL_STRONG | UI_CENTER,
            "%s", price);
    ui_text(ui, ui_cut_bottom(&box, ui_line_height(ui, UI_STRONG)), UI_STRONG | UI_CENTER, "%s",
            port);
    ui_world_at(ui, ui_middle(box), box.height * 2 / 5, world_of_port(on, port));
}

// The good on its way from one world to the other, under what that earns.
static void draw_trip(stage *on, const route_row *route, ui_rect box) {
    ui_context *ui = on->ui;
    int width = MIN(box.width / 3, ui_size(ui, 0, 220));
    int level = box.y + (box.height - ui_size(ui, 0, 40)) / 2;
    ui_point from = {box.x + width / 2, level}, to = {box.x + box.width - width / 2, level};
    space_lane lane = lane_between(from, to, ui_size(ui, 0, 14));
    lane.width = ui_size(ui, 0, 34);
    ui_lane_ribbon(ui, lane, label_icon(route->item), false);
    int goods = (to.x - from.x) / ui_size(ui, 0, 70);
    for (int i = 1; i < goods; i++) {
        ui_icon_in(ui, box_around(lane_point(&lane, (double)i / goods), lane.width, lane.width),
                   label_icon(route->item));
    }
    draw_end(on, ui_cut_left(&box, width), route->from,
             ui_format(ui, "Buy from %s", price_text(ui, route->ask)));
    draw_end(on, ui_cut_right(&box, width), route->to,
             ui_format(ui, "Sell from %s", money_text(ui, route->bid)));
    ui_text(ui, ui_cut_bottom(&box, ui_line_height(ui, UI_SMALL)), UI_SMALL_STRONG | UI_CENTER,
            "a minute");
    ui_text(ui, ui_cut_bottom(&box, ui_line_height(ui, UI_HEADING)),
            UI_HEADING | UI_GOOD | UI_CENTER, "%s",
            signed_money_text(ui, route->profit_per_minute));
}

void routes_draw(routes_page *self, stage *on, order_dialog *order, ui_rect box, ui_rect detail) {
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
    const routes_by_good *found = ASK_EVERY(on->client, REFRESH_SECONDS, query_routes_by_good);
    int count = found->goods.count;
    ui_rect picture =
        count && page_is_pictured(ui) ? ui_top_pane(ui, &box, ui_size(ui, 0, 130)) : (ui_rect){0};
    ui_rect area = ui_panel(ui, box, "Best trades for your cash, from prices you have seen");
    ui_rect about = ui_panel(ui, detail, "This route");
    if (count == 0) {
        const char *note = stage_selling_ban(on)
                               ?: "No trade that you can afford would pay for its fuel. Sell some "
                                  "jars, or see more ports.";
        ui_empty_note(ui, area, found->stamp.arrived ? note : "");
        return;
    }
    ui_rect buttons = row_below(ui, &area);
    EACH_ROW(good, found->goods) {
        const route_row *route = shown_route(self, good);
        ui_widen_column(ui, &columns[0], true, route->item.title);
        ui_widen_column(ui, &columns[2], false, buyer_text(ui, good, route));
        ui_widen_column(ui, &columns[3], false, count_text(ui, route->quantity));
        ui_widen_column(ui, &columns[4], false, price_text(ui, route->cost));
        ui_widen_column(ui, &columns[6], false, money_text(ui, route->profit));
    }
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, count);
    for (int i = table.first; i < table.end; i++) {
        draw_row(&table, i, ROW(found->goods, i), shown_route(self, ROW(found->goods, i)));
    }
    if (table.moved) {
        self->good[0] = '\0';
    }
    const good_routes_row *good = ROW(found->goods, self->table.selected);
    const route_row *route = shown_route(self, good);
    if (!ui_is_empty(picture)) {
        draw_trip(on, route, picture);
    }
    ui_paragraph(ui, &about, UI_BODY,
                 ui_format(ui,
                           "Buy at %s from %s, and sell at %s from %s. The profit is after fuel, "
                           "fees and your own effect on prices.",
                           route->from, price_text(ui, route->ask), route->to,
                           money_text(ui, route->bid)));
    ui_button_spec delegate = {"Give it to a fleet", ACTION_MARKET_TO_FLEET, "to a fleet"};
    if (!stage_ship_ban(on) && button_on_right(ui, &buttons, delegate)) {
        SEND(on->client, action_fleet_take_route, .commodity = route->item.commodity,
             .from = route->from, .to = route->to);
    }
    draw_buyers(self, ui, good, &buttons);
    draw_start(on, order, route, table.activated, buttons);
}
