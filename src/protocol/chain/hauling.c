// The part of a fix that moves goods: what fleets can carry, and finding another.
#include "content/formulas.h"
#include "protocol/chain/fix.h"
#include "world/effects.h"
#include "world/fleet/orders.h"
#include "world/fleet/shipyard.h"
#include "world/kitchen/ladder.h"
#include "world/trade/holdings.h"
#include "world/trade/routes.h"
#include "world/trade/travel.h"

#include <math.h>

static const double SPARE_HOLD = 1.4; // planets drift apart

const fleet_order *hauling_order(const fleet *group, order_action action, good_at good) {
    return FIND(given, group->orders,
                given->action == (int32_t)action && given->item == good.item &&
                    (good.place == NO_ID || given->place == good.place));
}

static double leg_minutes(const world *game, const fleet_rating *ships, place_id from,
                          place_id to) {
    int64_t ticks = MAX(travel_plan_for(game, ships, from, to).ticks, 0);
    return (double)ticks / TICKS_PER_MINUTE + ships->turnaround_seconds / 60.0;
}

double hauling_capacity(const world *game, const forecast *flow, int index, item_id item) {
    const content *data = game->content;
    const fleet *group = &game->players->fleets[index];
    const fleet_order *source = hauling_order(group, DO_LOAD, (good_at){NO_ID, item})
                                    ?: hauling_order(group, DO_BUY, (good_at){NO_ID, item});
    fleet_rating ships = fleet_rate(data, group);
    double lap = 0, other_space = 0;
    for (int i = 0, count = LENGTH(group->orders); source && i < count; i++) {
        const fleet_order *given = &group->orders[i];
        place_id next = group->orders[(i + 1) % count].place;
        lap += next == given->place ? 0 : leg_minutes(game, &ships, given->place, next);
        if (given->item != item && given->place == source->place &&
            (given->action == DO_LOAD || given->action == DO_BUY)) {
            other_space +=
                forecast_fleet(flow, index)->orders[i].moved * data->items[given->item].space;
        }
    }
    lap = lap > 0 ? lap : MAX(data->fleet.retry_seconds, 1) / 60.0;
    return source ? MAX((double)ships.hold / lap - other_space, 0) / data->items[item].space : 0;
}

bool hauling_ran_full(const fix *self, const fleet *group, good_at source) {
    const fleet_flow *seen = forecast_fleet(self->flow, (int)(group - self->captain->fleets));
    for (int i = 0; i < LENGTH(group->orders); i++) {
        const order_flow *tally = &seen->orders[i];
        if (group->orders[i].place == source.place && group->orders[i].item == source.item &&
            tally->visits && tally->obstacles[HALT_HOLD_FULL] == tally->visits) {
            return true;
        }
    }
    return false;
}

bool hauling_set_orders(fix *self, const fleet *group, const fleet_order *orders, int count) {
    const content *data = self->game->content;
    fleet_order_row_list list = {0};
    EACH_OF(given, orders, count) {
        *ADD_ROW(self->text, list) = (fleet_order_row){.location = fix_port(self, given->place),
                                                       .action = order_action_names[given->action],
                                                       .commodity = data->items[given->item].name,
                                                       .quantity = given->quantity,
                                                       .has_quantity = given->quantity,
                                                       .price = given->limit,
                                                       .has_price = given->limit,
                                                       .wait = given->wait};
    }
    return FIX_SEND(self, action_fleet_orders, .fleet = group->name,
                    .orders = {list.rows, .count = list.count});
}

bool hauling_resume(fix *self, const fleet *group, good_at good) {
    fix_say(self, (limit){LIMIT_HALTED, good, .fleet = group}, "setting it back to work",
            "%s is paused, and carries no %s.", group->name, fix_good(self, good.item));
    return FIX_SEND(self, action_fleet_resume, .fleet = group->name);
}

static double carried_by(const fix *self, const fleet_rating *ships, good_at from, place_id to) {
    int64_t load = ships->hold / self->game->content->items[from.item].space;
    return (double)load / (2 * leg_minutes(self->game, ships, from.place, to));
}

// Where the captain is, if they build it there, and otherwise the first such port that was seen.
static place_id yard_for(const fix *self, ship_type_id type) {
    place_id found = NO_ID;
    EACH(seen, self->captain->visits) {
        if (shipyard_stock(self->game, seen->place, type) &&
            (found == NO_ID || seen->place == self->captain->ship.port)) {
            found = seen->place;
        }
    }
    return found;
}

ship_order hauling_choose_ships(const fix *self, good_at from, place_id to, double rate,
                                bool at_either_end) {
    const content *data = self->game->content;
    int room = FLEET_MAX_SHIPS - LENGTH(self->captain->fleets->ships);
    ship_order best = {NO_ID};
    for (ship_type_id type = 0; type < data->ship_type_count; type++) {
        vessel ship = {.type = type, .fitting = effects_fitting(self->captain)};
        fleet_rating rated = fleet_rate_ships(data, &ship, 1);
        ship_order offer = {type, !at_either_end                         ? yard_for(self, type)
                                  : shipyard_stock(self->game, to, type) ? to
                                  : shipyard_stock(self->game, from.place, type) ? from.place
                                                                                 : NO_ID};
        double each = carried_by(self, &rated, from, to);
        if (offer.yard == NO_ID || each == 0 ||
            !ladder_is_open(self->captain, data->ship_types[type].tier)) {
            continue;
        }
        int64_t most = MIN(shipyard_stock(self->game, offer.yard, type), MAX(room, 1));
        offer.count = (int64_t)CLAMP_TO(ceil(rate * SPARE_HOLD / each), 1, (double)most);
        int64_t aboard = travel_plan_for(self->game, &rated, from.place, to).ticks;
        offer.useful = MIN(each * (double)offer.count, rate * SPARE_HOLD) *
                       ((double)hold_share_left(data, from.item, aboard) / WHOLE_SHARE);
        offer.price = shipyard_price(self->game, offer.yard, type) * offer.count;
        if (best.type == NO_ID || offer.useful > best.useful ||
            (offer.useful == best.useful && offer.price < best.price)) {
            best = offer;
        }
    }
    return best;
}

const fleet *hauling_buy_fleet(fix *self, ship_order wanted) {
    int64_t last = self->captain->ships_bought;
    if (wanted.type == NO_ID || LENGTH(self->captain->fleets) == FLEETS_MAX ||
        !fix_fly(self, wanted.yard) ||
        !FIX_SEND(self, action_shipyard_buy, .quantity = wanted.count,
                  .type = self->game->content->ship_types[wanted.type].name)) {
        return NULL;
    }
    int_list ships = {0};
    while (last < self->captain->ships_bought) {
        *ADD_ROW(self->text, ships) = ++last;
    }
    return FIX_SEND(self, action_fleet_split, .ships = {ships.rows, .count = ships.count})
               ? &arrlast(self->captain->fleets)
               : NULL;
}

const fleet *hauling_spare_fleet(const fix *self, good_at from, place_id to, double rate) {
    const fleet *fleets = self->captain->fleets, *best = NULL;
    money least = 0;
    for (int i = 1; i < LENGTH(fleets); i++) {
        fleet_rating ships = fleet_rate(self->game->content, &fleets[i]);
        money profit = forecast_fleet(self->flow, i)->profit;
        bool is_free = !LENGTH(fleets[i].orders) ||
                       (LENGTH(fleets) == FLEETS_MAX && orders_only_trade(&fleets[i]));
        if (is_free && carried_by(self, &ships, from, to) >= rate * SPARE_HOLD &&
            (!best || profit < least)) {
            best = &fleets[i];
            least = profit;
        }
    }
    return best;
}

void hauling_say_taken(fix *self, const fleet *group) {
    static const char opening[] = " You have no room for another fleet, so that counts the loss of";
    if (!LENGTH(group->orders)) {
        return;
    }
    self->takes_trader = true;
    char *said = strstr(self->aside, opening);
    if (said) {
        const char *end = strstr(said, " trade.");
        const char *rest = end ? end + strlen(" trade.") : "";
        memmove(said, rest, strlen(rest) + 1);
    }
    text_append(self->aside, sizeof self->aside, "%s %s trade.", opening,
                said ? "several fleets'" : arena_format(self->text, "%s's", group->name));
}

const fleet *hauling_add(fix *self, fleet_order from, fleet_order to, double rate) {
    if (!fix_see(self, from.place) || !fix_see(self, to.place)) {
        return NULL;
    }
    good_at source = {from.place, from.item};
    const fleet *group =
        hauling_spare_fleet(self, source, to.place, rate)
            ?: hauling_buy_fleet(self, hauling_choose_ships(self, source, to.place, rate, false));
    if (group) {
        hauling_say_taken(self, group);
    }
    return group && hauling_set_orders(self, group, (fleet_order[]){from, to}, 2) ? group : NULL;
}

bool hauling_bring(fix *self, good_at to, double rate) {
    enum { MINUTES_IN_STOCK = 12 };
    const good_flow *surplus =
        FIND(flow, self->flow->goods,
             flow->key.item == to.item && flow->key.place != to.place && flow->made > 0 &&
                 forecast_backlog(self->flow, flow->key) >= rate / 2);
    fleet_order from = {surplus
                            ? surplus->key.place
                            : routes_nearest_seller(self->game, self->captain, to.item, to.place),
                        to.item, surplus ? DO_LOAD : DO_BUY};
    int64_t room = holdings_capacity(self->game, self->captain, to.place) / 4 /
                   self->game->content->items[to.item].space;
    from.quantity = CLAMP_TO(whole_rate(rate * MINUTES_IN_STOCK), 1, MAX(room, 1));
    return from.place != NO_ID &&
           hauling_add(self, from, (fleet_order){to.place, to.item, DO_UNLOAD, from.quantity},
                       rate);
}
