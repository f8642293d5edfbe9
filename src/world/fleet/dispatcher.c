#include "world/fleet/dispatcher.h"

#include "base/hash.h"
#include "world/fleet/prospects.h"
#include "world/kitchen/ladder.h"

enum {
    REVIEW_TICKS = 10 * TICKS_PER_MINUTE, // between looks at one fleet, at least
    RESCUE_TICKS = 2 * TICKS_PER_HOUR,    // that a route is given to prove itself
};

bool dispatcher_is_hired(const content *data, const player *captain) {
    return ladder_has(data, captain, AUTOMATION_DISPATCHER);
}

bool dispatcher_manages(const content *data, const player *captain, const fleet *self) {
    return self->duty == DUTY_TRADE && !captain->dispatcher_off &&
           dispatcher_is_hired(data, captain);
}

// Routes are weighed at normal prices, so the answer holds until one of these changes. That is what
// keeps a long absence cheap: once the fleets have settled, nothing is weighed again.
static uint64_t hash_circumstances(const world *game, const player *captain, const fleet *self) {
    fleet_rating ships = fleet_rate(game->content, self);
    int64_t routes = 0;
    // Two losing fleets would otherwise set each other going for ever.
    for (int f = 0; f < LENGTH(captain->fleets) && !fleet_is_paused(self); f++) {
        const fleet *other = &captain->fleets[f];
        for (int i = 0; i < LENGTH(other->orders) && !fleet_is_paused(other); i++) {
            routes += (other->orders[i].item + 1) * (other->orders[i].place + CONTENT_MAX_ITEMS);
        }
    }
    // The rival's comings and goings change what routes pay, as the other fleets' do.
    EACH(cut, game->price_cuts) {
        routes += game->tick < cut->ends ? cut->begins + cut->percent : 0;
    }
    const int64_t facts[] = {ladder_tier(captain), LENGTH(captain->visits), LENGTH(game->players),
                             ships.hold,           ships.speed_percent,     routes};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        hash = hash_int(hash, facts[i]);
    }
    return hash;
}

static bool is_on_route(const fleet *self, const prospect *route) {
    return FIND(given, self->orders,
                given->action == DO_BUY && given->item == route->item &&
                    given->place == route->from);
}

// The route with which all the fleets together would earn most, if that is over `to_beat`. A share
// of a market that the others already exhaust would earn this fleet much, and the player nothing.
static order_list best_route(const world *game, const player *captain, const fleet *self,
                             money to_beat, bool must_change) {
    fleet_rating ships = fleet_rate(game->content, self);
    prospect found[PROSPECTS_KEPT];
    int count = prospects_find(game, captain, &ships, self, found);
    order_list best = {0};
    EACH_OF(route, found, count) {
        if (must_change && is_on_route(self, route)) {
            continue;
        }
        order_list list =
            order_list_for_route(game, captain, route->item, route->from, route->to, ships.hold);
        money total = prospects_of_all(game, captain, self, &list);
        if (total > to_beat) {
            to_beat = total;
            best = list;
        }
    }
    return best;
}

static order_list any_paying_route(const world *game, const player *captain, const fleet *self,
                                   bool must_change) {
    return best_route(game, captain, self, prospects_of_all(game, captain, self, &(order_list){0}),
                      must_change);
}

order_list dispatcher_better_route(const world *game, const player *captain, const fleet *self) {
    return best_route(game, captain, self, prospects_of_all(game, captain, NULL, NULL), true);
}

static bool move(const world *game, player *captain, fleet *self, const order_list *route) {
    if (route->count) {
        orders_assign(game, captain, self, route, DUTY_TRADE);
        self->dispatched_at = game->tick;
        self->reviewed = hash_circumstances(game, captain, self);
    }
    return route->count;
}

static bool move_anywhere(const world *game, player *captain, fleet *self) {
    order_list route = any_paying_route(game, captain, self, true);
    return move(game, captain, self, &route);
}

bool dispatcher_review(const world *game, player *captain, fleet *self) {
    if (game->tick < self->reviewed_at + REVIEW_TICKS ||
        !dispatcher_manages(game->content, captain, self)) {
        return false;
    }
    // Prices that others keep down can hold a fleet in port for good. That gets one try.
    int64_t overdue = MAX(self->lap_end.tick, self->dispatched_at) + RESCUE_TICKS;
    bool stalled = self->halt && self->reviewed_at < overdue && overdue <= game->tick;
    uint64_t before = self->reviewed;
    self->reviewed = hash_circumstances(game, captain, self);
    self->reviewed_at = game->tick;
    if (stalled) {
        return move_anywhere(game, captain, self);
    }
    if (self->reviewed == before) {
        return false;
    }
    // A move wastes a flight, so it must add half of what the fleet earns now.
    money own = prospects_of_fleet(game, captain, self);
    money to_beat = money_add(prospects_of_all(game, captain, NULL, NULL), MAX(own, -own) / 2);
    order_list route = best_route(game, captain, self, to_beat, true);
    return move(game, captain, self, &route);
}

void dispatcher_watch(const world *game, player *captain, fleet *self) {
    const content *data = game->content;
    if (self->halt != HALT_LOSING || self->duty != DUTY_TRADE ||
        !data->kitchen.automation_tiers[AUTOMATION_DISPATCHER]) {
        return;
    }
    bool just_paused = self->losing_laps != 0;
    self->losing_laps = 0;
    self->due = game->tick + REVIEW_TICKS;
    if (!dispatcher_manages(data, captain, self)) {
        self->reviewed = 0;
        return;
    }
    uint64_t before = self->reviewed;
    self->reviewed = hash_circumstances(game, captain, self);
    bool failed_again = self->dispatched_at && game->tick < self->dispatched_at + RESCUE_TICKS;
    if (just_paused ? !failed_again : self->reviewed != before) {
        move_anywhere(game, captain, self);
    }
}

static bool check_hand_over(const world *game, const player *captain, const fleet *self, bool on,
                            reason *why) {
    if (on == (self->duty == DUTY_TRADE)) {
        return REFUSE(why, "%s is %s the dispatcher's.", self->name, on ? "already" : "not");
    }
    if (on && captain->dispatcher_off) {
        return REFUSE(why, "The dispatcher is switched off.");
    }
    return !on || any_paying_route(game, captain, self, false).count ||
           REFUSE(why, "No route between the ports that you have seen would pay for %s.",
                  self->name);
}

bool dispatcher_check_switch(const world *game, const player *captain, const command *wanted,
                             quote *out, reason *why) {
    (void)out;
    const content *data = game->content;
    if (!ladder_allows_automation(data, captain, AUTOMATION_DISPATCHER, "The dispatcher", why)) {
        return false;
    }
    if (!wanted->fleet.name) {
        return true;
    }
    const fleet *self = orders_find_fleet(game, captain, wanted->fleet.name, why);
    return self && check_hand_over(game, captain, self, wanted->fleet.on, why);
}

void dispatcher_apply_switch(world *game, player *captain, const command *wanted,
                             const quote *checked) {
    (void)checked;
    fleet *self = fleet_find(game, captain, wanted->fleet.name, NULL);
    if (!wanted->fleet.name) {
        captain->dispatcher_off = !wanted->fleet.on;
    } else if (wanted->fleet.on) {
        order_list route = any_paying_route(game, captain, self, false);
        move(game, captain, self, &route);
    } else {
        self->duty = DUTY_ORDERS;
        self->dispatched_at = 0;
    }
}
