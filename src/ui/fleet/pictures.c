// What a fleet's hangar and route show.
#include "scenes/fleet_scene.h"
#include "scenes/space_scene.h"
#include "scenes/sprites.h"
#include "ui/core/port_view.h"
#include "ui/fleet/pages.h"

ui_rect fleet_picture_pane(ui_context *ui, ui_rect *from) {
    return !ui_has_pictures(ui) ? (ui_rect){0}
           : ui_is_compact(ui)  ? ui_top_pane(ui, from, ui_size(ui, 0, 190))
                                : ui_take_left(ui, from, ui_size(ui, 0, 400));
}

const fleet_ship_row *fleet_largest_ship(const fleet_update *fleet) {
    const fleet_ship_row *largest = ROW(fleet->ships, 0);
    EACH_ROW(ship, fleet->ships) {
        largest = ship->holdspace > largest->holdspace ? ship : largest;
    }
    return largest;
}

void fleet_draw_hangar(const fleet_context *at, const fleet_ship_row *ship, ui_rect box) {
    const fleet_update *fleet = at->fleet;
    if (ui_is_empty(box) || !fleet->ships.count) {
        return;
    }
    hold_load *loads = NULL;
    EACH_ROW(load, fleet->cargo) {
        arrput(loads, ((hold_load){label_icon(load->item), load->quantity}));
    }
    double full = fraction_done(fleet->filled_space, fleet->holdspace);
    ui_hangar(at->on->ui, box,
              &(hangar_look){ship->type, ship->look, world_of_port(at->on, fleet->location),
                             .hold = {(int64_t)(full * (double)ship->holdspace), ship->holdspace},
                             .modules = {ship->modules, ship->module_slots},
                             .lasers = {ship->lasers, ship->weaponmount}, loads, LENGTH(loads),
                             ship->hull < ship->armor});
    arrfree(loads);
}

static bool takes_aboard(const fleet_order_row *order) {
    return text_equal(order->action, "buy") || text_equal(order->action, "load");
}

// Whether what this order takes aboard is still there after the order at `last`, going round.
static bool is_aboard_after(fleet_order_row_list orders, int index, int last) {
    for (int i = index; i != last;) {
        i = (i + 1) % orders.count;
        if (text_equal(orders.rows[i].commodity, orders.rows[index].commodity)) {
            return false; // it is put ashore, or that later order stands for it
        }
    }
    return takes_aboard(&orders.rows[index]);
}

// `last` is the last order that is carried out there.
static route_stop stop_after(const fleet_context *at, fleet_order_row_list orders, int last) {
    const char *port = orders.rows[last].location;
    route_stop stop = {port, world_of_port(at->on, port)};
    for (int i = 0; i < orders.count && stop.good_count < ROUTE_MOST_GOODS; i++) {
        if (is_aboard_after(orders, i, last)) {
            stop.goods[stop.good_count++] = label_icon(fleet_order_good(at, &orders.rows[i])->item);
        }
    }
    return stop;
}

void fleet_draw_route(const fleet_context *at, ui_rect box) {
    const fleet_update *fleet = at->fleet;
    fleet_order_row_list orders = fleet->orders;
    const fleet_ship_row *ship = fleet_largest_ship(fleet);
    route_look route = {.ship = ship_picture_of(ship->type, ship->look, false), .stop = -1};
    for (int i = 0; i < orders.count && route.count < ROUTE_MOST_STOPS; i++) {
        const char *port = orders.rows[i].location,
                   *next = orders.rows[(i + 1) % orders.count].location;
        if (text_equal(port, next) && (route.count || i < orders.count - 1)) {
            continue;
        }
        if (text_equal(port, fleet->location) &&
            (!*fleet->destination || text_equal(next, fleet->destination))) {
            route.stop = route.count;
        }
        route.stops[route.count++] = stop_after(at, orders, i);
    }
    if (*fleet->destination) {
        route.progress = fraction_done(client_tick(at->on->client) - fleet->departed,
                                       fleet->arrives - fleet->departed);
        ui_animate_every(at->on->ui, LANE_STEP_MS);
    }
    ui_route(at->on->ui, box, &route);
}
