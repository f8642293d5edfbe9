#include "world/fleet/work.h"

#include "world/combat/fight.h"
#include "world/fleet/errand.h"
#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"
#include "world/trade/travel.h"

enum { LONGEST_WINDOW_TICKS = 2 * TICKS_PER_HOUR };

typedef struct {
    place_id to;
    int64_t ticks; // negative where no gates lead
    money fuel, upkeep;
} leg;

typedef struct {
    halt cause;
    int32_t order;
} obstacle;

static int64_t ticks_of(int32_t seconds) {
    return (int64_t)seconds * TICKS_PER_SECOND;
}

static leg plan_leg(const world *game, const fleet_rating *rated, place_id from, place_id to) {
    const content *data = game->content;
    if (from == to) {
        return (leg){to};
    }
    flight plan = travel_plan_for(game, rated, from, to);
    return (leg){to, plan.ticks, (money)plan.fuel * travel_fuel_price(data, from), plan.upkeep};
}

static void stop_for(const world *game, fleet *self, obstacle found) {
    self->halt = (int32_t)found.cause;
    self->halted_order = found.order;
    self->due =
        fleet_is_paused(self) ? 0 : game->tick + ticks_of(game->content->fleet.retry_seconds);
}

// A fleet that can't pay its way is laid up, which costs nothing, until it can.
static void depart(const world *game, player *captain, fleet *self, leg next) {
    if (next.ticks < 0) {
        self->bound_for = NO_ID;
        stop_for(game, self, (obstacle){HALT_NO_WAY, self->next_order});
        return;
    }
    bool affordable = next.fuel + next.upkeep <= fleet_budget(captain, self);
    if (!fleet_is_paused(self)) {
        self->halt = affordable ? HALT_NONE : HALT_LAID_UP;
    }
    if (!affordable || next.ticks == 0) {
        self->due = game->tick + ticks_of(game->content->fleet.retry_seconds);
        return;
    }
    fleet_earn(captain, self, ACCOUNT_FUEL, -next.fuel);
    fleet_earn(captain, self, ACCOUNT_UPKEEP, -next.upkeep);
    self->due = game->tick + next.ticks;
    self->voyage = (voyage){self->voyage.port, next.to, game->tick, self->due};
}

static bool has_orders_here(const fleet *self) {
    return !fleet_is_paused(self) && LENGTH(self->orders) &&
           self->orders[self->next_order].place == self->voyage.port;
}

static void land(world *game, player *captain, fleet *self) {
    fight_on_the_way(game, captain, self);
    self->voyage = (voyage){self->voyage.destination, NO_ID};
    travel_note_visit(captain, self->voyage.port, game->tick);
    self->due = game->tick +
                (has_orders_here(self) ? ticks_of(game->content->fleet.turnaround_seconds) : 1);
}

static bool only_trades(const fleet *self) {
    for (int i = 0; i < LENGTH(self->orders); i++) {
        if (self->orders[i].action == DO_LOAD || self->orders[i].action == DO_UNLOAD) {
            return false;
        }
    }
    return true;
}

// Hauling for a factory pays in the factory's books, so only a trading fleet can be losing money.
// A bad lap counts only once the last hour or two are a loss too, so a price dip pauses nothing.
static void begin_lap(const world *game, fleet *self) {
    profit_mark now = {game->tick, self->profit};
    bool lost = self->laps && now.profit < MIN(self->lap_end.profit, self->window.profit) &&
                only_trades(self);
    self->losing_laps = lost ? self->losing_laps + 1 : 0;
    if (self->laps++ == 0) {
        self->window = now;
    } else if (self->lap_end.tick - self->window.tick > LONGEST_WINDOW_TICKS) {
        self->window.tick += (self->lap_end.tick - self->window.tick) / 2;
        self->window.profit += (self->lap_end.profit - self->window.profit) / 2;
    }
    self->lap_end = now;
}

// With nothing to do at any stop there is no point in flying. An order that is only idle, such as
// selling what isn't aboard, is the reason only if no other is held up; cash comes first.
static obstacle find_standstill(const errand *job) {
    const fleet *self = job->fleet;
    obstacle found = {HALT_NONE};
    bool held_up = false;
    for (int i = 0; i < LENGTH(self->orders); i++) {
        int32_t index = (self->next_order + i) % LENGTH(self->orders);
        errand_result result = errand_look(job, &self->orders[index]);
        if (result.moved) {
            return (obstacle){HALT_NONE};
        }
        if (!found.cause || (result.unfinished && !held_up) || result.obstacle == HALT_NO_CASH) {
            found = (obstacle){result.obstacle, index};
            held_up = result.unfinished;
        }
    }
    return found;
}

static obstacle do_stop(const errand *job, int count) {
    const fleet *self = job->fleet;
    obstacle found = {HALT_NONE};
    bool moved = false;
    errand_drop_strays(job);
    int total = LENGTH(self->orders);
    assert(count <= total);
    for (int i = 0; i < count; i++) {
        int32_t index = (self->next_order + i) % total;
        const fleet_order *wanted = &self->orders[index];
        halt fault = orders_fault(job->game, wanted, job->hold);
        if (fault) {
            return (obstacle){fault, index};
        }
        errand_result result = errand_do(job, wanted);
        moved |= result.moved > 0;
        if (wanted->wait && result.unfinished && !found.cause) {
            found = (obstacle){result.obstacle, index};
        }
    }
    return found.cause || moved ? found : find_standstill(job);
}

static int orders_at_this_stop(const fleet *self) {
    int total = LENGTH(self->orders);
    int count = 0;
    while (count < total &&
           self->orders[(self->next_order + count) % total].place == self->voyage.port) {
        count++;
    }
    return count;
}

static void follow_orders(world *game, player *captain, fleet *self, const fleet_rating *rated) {
    const content *data = game->content;
    int total = LENGTH(self->orders);
    int count = orders_at_this_stop(self);
    int32_t after = (self->next_order + count) % total;
    leg next = plan_leg(game, rated, self->voyage.port, self->orders[after].place);
    errand job = {game, captain, self, rated->hold, (next.fuel + next.upkeep) * total};
    obstacle found = count ? do_stop(&job, count) : (obstacle){HALT_NONE};

    money repairs = fleet_repair_cost(data, self);
    if (repairs + job.kept_back <= fleet_budget(captain, self)) {
        fleet_repair(data, captain, self);
    }
    if (found.cause) {
        stop_for(game, self, found);
        return;
    }
    if (count && (self->next_order == 0 || self->next_order + count > total)) {
        begin_lap(game, self);
    }
    self->next_order = after;
    if (self->losing_laps >= data->fleet.losing_laps) {
        stop_for(game, self, (obstacle){HALT_LOSING});
    } else {
        depart(game, captain, self, next);
    }
}

void work_step(world *game, player *captain, fleet *self) {
    if (self->voyage.destination != NO_ID) {
        land(game, captain, self);
        return;
    }
    fleet_rating rated = fleet_rate(game->content, self);
    if (self->bound_for != NO_ID && self->bound_for != self->voyage.port) {
        depart(game, captain, self, plan_leg(game, &rated, self->voyage.port, self->bound_for));
    } else if (fleet_is_paused(self) || LENGTH(self->orders) == 0) {
        self->bound_for = NO_ID;
        self->due = 0;
    } else {
        follow_orders(game, captain, self, &rated);
    }
}
