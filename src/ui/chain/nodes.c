// What each node is called, what it tells, and where it leads.
#include "ui/chain/internal.h"

const char *earnings_text(ui_context *ui, money a_minute) {
    bool tiny = a_minute && a_minute > -600 && a_minute < 600; // whole dollars would hide it
    return ui_format(ui, "%s/%s", signed_money_text(ui, tiny ? a_minute : a_minute / 60),
                     tiny ? "min" : "s");
}

const char *node_name(const chain_view *view, chain_node node) {
    ui_context *ui = view->on->ui;
    const chain_lane *lane = &view->lanes[node.lane];
    switch (node.step) {
    case STEP_WORLD:
        return lane->goods > 1 ? "All over" : lane->source;
    case STEP_FLEET:
        return lane->fleets > 1            ? counted_text(ui, lane->fleets, "fleet")
               : lane->fleets              ? lane->fleet->name
               : lane_is_local(view, lane) ? "No ship needed"
                                           : "No fleet";
    case STEP_STOCK:
        return ui_format(ui, "%s depot", view->flow->home);
    case STEP_END:
        return lane->goods > 1 ? counted_text(ui, lane->goods, "good") : lane->item.title;
    default:
        return lane->shelf ? "Kitchen" : "Markets";
    }
}

// On a world that makes none of the lane's good: a plot that waits for goods, or NULL.
static const flow_plot *unsupplied_plot(const chain_lane *lane) {
    for (int i = 0; lane->goods == 1 && !lane->made && lane->world && i < lane->world->plots.count;
         i++) {
        if (lane->world->plots.rows[i].lacking.count) {
            return &lane->world->plots.rows[i];
        }
    }
    return NULL;
}

static const char *world_figures(const chain_view *view, const chain_lane *lane) {
    ui_context *ui = view->on->ui;
    if (lane->goods > 1) {
        return ui_format(ui, "Of these goods, %s a minute are made and %s bought. %s pile up.",
                         count_text(ui, lane->made), count_text(ui, lane->bought),
                         count_text(ui, lane->backlog));
    }
    const flow_plot *waiting = unsupplied_plot(lane);
    if (waiting) {
        const char *lacking = "";
        EACH_ROW(good, waiting->lacking) {
            lacking = list_add(ui, lacking, good->title);
        }
        return ui_format(ui, "Open plot %" PRId64 " to ship in %s.", waiting->plot, lacking);
    }
    if (lane->shelf && !lane_supply(lane)) {
        return ui_format(ui,
                         "No %s comes from here yet. Build a line for it on a plot, or have a "
                         "fleet keep its shelf supplied.",
                         lane->item.title);
    }
    const char *goods = "";
    for (int i = 0; lane->world && i < lane->world->goods.count; i++) {
        const flow_good *good = &lane->world->goods.rows[i];
        if (good->made) {
            goods = list_add(ui, goods,
                             ui_format(ui, "%s %s", count_text(ui, good->made), good->item.title));
        }
    }
    const flow_good *own = good_at(lane->world, lane->item.commodity);
    int plots = lane->world ? lane->world->plots.count : 0;
    return ui_format(
        ui, "%s%s%s",
        !plots   ? "You have no plot here."
        : *goods ? ui_format(ui, "%s, making %s a minute.", counted_text(ui, plots, "plot"), goods)
                 : ui_format(ui, "%s, making nothing yet.", counted_text(ui, plots, "plot")),
        own->bought ? ui_format(ui, " Fleets buy %s a minute.", count_text(ui, own->bought)) : "",
        own->backlog > 0 ? ui_format(ui, " %s %s a minute are left over.",
                                     count_text(ui, own->backlog), lane->item.title)
                         : "");
}

static const char *fleet_figures(const chain_view *view, const chain_lane *lane) {
    ui_context *ui = view->on->ui;
    if (!lane->fleets) {
        return ui_format(ui,
                         !lane_is_local(view, lane) ? "Nothing carries %s."
                         : lane->shelf              ? "%s comes from home."
                                                    : "%s is sold from the warehouse.",
                         lane->item.title);
    }
    return ui_format(ui, "%s, carrying %s of the %s a minute.%s",
                     counted_text(ui, lane->ships, "ship"), count_text(ui, lane->carried),
                     count_text(ui, MAX(lane_supply(lane), lane->carried)),
                     lane->fleets > 1 ? ui_format(ui, " Open goes to %s.", lane->fleet->name) : "");
}

static const char *end_figures(ui_context *ui, const chain_lane *lane) {
    const flow_shelf *shelf = lane->shelf;
    if (!shelf) {
        return !lane->market ? "No market buys it from you."
                             : ui_format(ui, "%s a minute sell for %s. The best buyer is %s.",
                                         count_text(ui, lane->delivered),
                                         earnings_text(ui, lane->revenue), lane->market->location);
    }
    return ui_format(ui, "Settles at level %" PRId64 ", %s. It gets %s a minute and takes %s.%s",
                     shelf->level, multiplier_text(ui, shelf->multiplier),
                     count_text(ui, shelf->supply), count_text(ui, shelf->rate),
                     shelf->has_next_rate ? ui_format(ui, " The next level takes %s.",
                                                      count_text(ui, shelf->next_rate))
                                          : "");
}

const char *node_figures(const chain_view *view, chain_node node) {
    ui_context *ui = view->on->ui;
    const career_flow *flow = view->flow;
    const chain_lane *lane = &view->lanes[node.lane];
    const flow_good *stored = good_at(ROW(flow->worlds, 0), lane->item.commodity);
    switch (node.step) {
    case STEP_WORLD:
        return world_figures(view, lane);
    case STEP_FLEET:
        return fleet_figures(view, lane);
    case STEP_STOCK:
        return ui_format(ui, "%s %s in stock%s. %s a minute come in.",
                         count_text(ui, stored->stock), lane->item.title,
                         stored->has_cap ? ui_format(ui, ", of %s", count_text(ui, stored->cap))
                                         : "",
                         count_text(ui, stored->made + stored->unloaded));
    case STEP_END:
        return end_figures(ui, lane);
    default:
        return lane->shelf
                   ? ui_format(
                         ui, "Earns %s once left alone, with shelves at %s. Just now it earns %s.",
                         earnings_text(ui, flow->kitchen_income),
                         multiplier_text(ui, flow->multiplier),
                         earnings_text(ui, money_multiply(view->kitchen->income, 60)))
                   : ui_format(ui, "Sales less purchases and running costs come to %s.",
                               earnings_text(ui, flow->market_income));
    }
}

static screen_target target_at(game_screen screen, const char *page, const char *location,
                               const char *subject) {
    screen_target target = {screen, page};
    text_copy(target.location, sizeof target.location, location);
    text_copy(target.subject, sizeof target.subject, subject);
    return target;
}

// A world may have several plots, so it leads to the list of them.
static screen_target world_target(const chain_lane *lane) {
    const flow_plot *waiting = unsupplied_plot(lane);
    if (waiting) {
        screen_target floor = target_at(SCREEN_FACTORY, "", lane->source, "");
        floor.plot = waiting->plot;
        return floor;
    }
    if (lane->bought > lane->made) {
        return target_at(SCREEN_MARKET, "Prices", lane->source, lane->item.commodity);
    }
    screen_target target = target_at(SCREEN_FACTORY, "Plots", lane->source, "");
    target.plot = lane->world && lane->world->plots.count ? lane->world->plots.rows[0].plot : 1;
    return target;
}

screen_target node_target(const chain_view *view, chain_node node) {
    const chain_lane *lane = &view->lanes[node.lane];
    const char *good = lane->item.commodity;
    switch (node.step) {
    case STEP_WORLD:
        return world_target(lane);
    case STEP_FLEET:
        return target_at(SCREEN_FLEET, "Fleets", "", lane->fleet ? lane->fleet->name : "");
    case STEP_STOCK:
        return target_at(SCREEN_MARKET, "Warehouse", view->flow->home, good);
    case STEP_END:
        return lane->shelf    ? target_at(SCREEN_KITCHEN, "", "", good)
               : lane->market ? target_at(SCREEN_MARKET, "Prices", lane->market->location, good)
                              : target_at(SCREEN_MARKET, "Warehouse", lane->source, good);
    default:
        return lane->shelf ? target_at(SCREEN_KITCHEN, "", "", "")
                           : target_at(SCREEN_MARKET, "Ledger", "", "");
    }
}

screen_target limit_target(const bottleneck_row *limit) {
    const bottleneck_place *at = &limit->at;
    if (text_equal(at->step, "plot")) {
        screen_target target = target_at(SCREEN_FACTORY, "", limit->location, "");
        target.plot = at->plot;
        target.has_tile = at->has_x;
        target.tile = (ui_point){(int)at->x, (int)at->y};
        return target;
    }
    if (text_equal(at->step, "fleet") || *at->fleet) { // a glut is mended by the fleet's orders
        const char *page = !*at->fleet ? "Shipyard" : at->has_order ? "Orders" : "Fleets";
        screen_target target = target_at(SCREEN_FLEET, page, "", at->fleet);
        target.order = (int)at->order;
        return target;
    }
    if (text_equal(at->step, "shelf")) {
        return target_at(SCREEN_KITCHEN, "", "", limit->commodity);
    }
    return target_at(SCREEN_MARKET, text_equal(at->step, "market") ? "Prices" : "Warehouse",
                     limit->location, limit->commodity);
}

bool nodes_coincide(const chain_view *view, chain_node a, chain_node b) {
    if (a.step != b.step || a.lane < 0 || b.lane < 0) {
        return false;
    }
    return a.lane == b.lane ||
           (a.step == STEP_INCOME && !view->lanes[a.lane].shelf == !view->lanes[b.lane].shelf);
}

bool node_is_limit(const chain_view *view, chain_node node) {
    return nodes_coincide(view, node, view->limit);
}

ui_style node_place(chain_view *view, chain_node node, ui_rect box) {
    bool limits = node_is_limit(view, node);
    node_input input = ui_flow_node(view->on->ui, box, limits ? UI_BAD : UI_ACCENT,
                                    nodes_coincide(view, node, view->selected));
    if (input != NODE_LEFT_ALONE) {
        view->input = input;
        view->clicked = node;
    }
    return limits ? UI_BAD : UI_PLAIN;
}

const char *lane_end_figure(ui_context *ui, const chain_lane *lane) {
    const flow_shelf *shelf = lane->shelf;
    if (!shelf) {
        return lane->market ? earnings_text(ui, lane->revenue) : "unsold";
    }
    return ui_format(ui, "%s%s L%-2" PRId64, count_text(ui, shelf->supply),
                     shelf->has_next_rate ? ui_format(ui, "/%s", count_text(ui, shelf->next_rate))
                                          : "",
                     shelf->level);
}
