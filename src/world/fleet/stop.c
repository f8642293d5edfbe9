#include "world/fleet/stop.h"

#include "world/combat/fight.h"
#include "world/contracts/charters.h"
#include "world/contracts/rival.h"
#include "world/fleet/cargo.h"
#include "world/fleet/dispatcher.h"
#include "world/fleet/fleet.h"
#include "world/fleet/orders.h"
#include "world/fleet/supply.h"
#include "world/industry/plots.h"
#include "world/kitchen/ladder.h"
#include "world/trade/caps.h"
#include "world/trade/market.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

typedef struct {
    world *game;
    player *captain;
    fleet *fleet;
    const fleet_rating *ships;
    money kept_back; // of its budget, for the flights ahead
} fleet_stop;

typedef struct {
    int64_t moved;
    halt obstacle;   // why no more than that
    bool unfinished; // waiting might move more
} stop_result;

typedef struct {
    stop_result result;
    market stall; // for buying and selling
} deal;

static void start(deal *self, int64_t wanted, halt if_none) {
    self->result = (stop_result){MAX(wanted, 0), if_none};
}

static void bound(deal *self, int64_t most, halt cause) {
    if (most < self->result.moved) {
        self->result = (stop_result){MAX(most, 0), cause, true};
    }
}

static good_at good_of(const fleet_order *wanted) {
    return (good_at){wanted->place, wanted->item};
}

static void start_filling(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    int64_t free_space = job->ships->hold - cargo_space_used(job->game, job->captain, job->fleet);
    int64_t room = free_space / job->game->content->items[wanted->item].space;
    int64_t lacking = wanted->quantity - cargo_quantity(job->captain, job->fleet, wanted->item);
    bool by_quantity = wanted->quantity && lacking < room;
    start(self, by_quantity ? lacking : room, by_quantity ? HALT_ENOUGH : HALT_HOLD_FULL);
    if (job->fleet->duty == DUTY_CONTRACT) {
        bound(self, charter_shortfall(job->captain, job->fleet), HALT_ENOUGH);
    }
}

static money outlay(const deal *self, const fleet_stop *job, const fleet_order *wanted,
                    int64_t count) {
    money fee = market_lifting_fee(job->game->content, good_of(wanted), count);
    return wanted->action == DO_BUY ? fee + market_cost(&self->stall, count) : fee;
}

static void bound_by_cash(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    int64_t too_many = self->result.moved;
    money whole = too_many ? outlay(self, job, wanted, too_many) : 0;
    if (!whole || fleet_can_spend(job->game, job->captain, job->fleet, whole + job->kept_back)) {
        return;
    }
    money budget = MAX(fleet_budget(job->captain, job->fleet) - job->kept_back, 0);
    int64_t works = 0;
    while (works + 1 < too_many) {
        int64_t middle = (works + too_many) / 2;
        *(outlay(self, job, wanted, middle) <= budget ? &works : &too_many) = middle;
    }
    bound(self, works, HALT_NO_CASH);
}

int64_t stop_stock_kept(const world *game, good_at good) {
    return LENGTH(game->players) > 1 ? listing_of(game, good)->depth / 4 : 0;
}

static bool supplies_shelf(const fleet_stop *job) {
    return job->fleet->duty == DUTY_SHELF;
}

static void plan_purchase(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    start_filling(self, job, wanted);
    if (self->result.moved && supplies_shelf(job)) {
        plots_run_for(job->game, job->captain,
                      (good_at){job->game->content->career.home, wanted->item});
        bound(self,
              supply_shortfall(job->game, job->captain, job->fleet, job->ships, good_of(wanted)),
              HALT_ENOUGH);
    }
    if (self->result.moved) {
        self->stall = market_now(job->game, good_of(wanted));
        bound(self, market_stock(&self->stall) - stop_stock_kept(job->game, good_of(wanted)),
              HALT_SOLD_OUT);
        if (wanted->limit) {
            bound(self, market_stock_below(&self->stall, wanted->limit), HALT_PRICE_HIGH);
        }
        bound_by_cash(self, job, wanted);
    }
}

// The limit is on a fresh unit's price, or cargo that waited for it would age out of reach.
static void plan_sale(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    int64_t aboard = cargo_quantity(job->captain, job->fleet, wanted->item);
    start(self, MIN(aboard, wanted->quantity ?: aboard), HALT_NONE_ABOARD);
    if (self->result.moved) {
        self->stall = market_now(job->game, good_of(wanted));
        bound(self, market_demand(&self->stall), HALT_NO_DEMAND);
        if (wanted->limit) {
            money limit = rival_selling_limit(job->game, job->captain, job->fleet, wanted);
            bound(self, market_demand_above(&self->stall, limit, FULL_VALUE), HALT_PRICE_LOW);
        }
    }
}

static const holding *stored(const fleet_stop *job, const fleet_order *wanted) {
    static const holding none;
    plots_run_for(job->game, job->captain, good_of(wanted));
    return holdings_find(job->game, job->captain, good_of(wanted)) ?: &none;
}

static void plan_loading(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    start_filling(self, job, wanted);
    const holding *row = stored(job, wanted);
    int64_t there = row->quantity, available = there - row->set_aside;
    int64_t kept = MIN(ladder_keeps(job->game->content, job->captain, good_of(wanted)), available);
    bound(self, (supplies_shelf(job) ? available : there) - kept, HALT_WAREHOUSE_EMPTY);
    bound_by_cash(self, job, wanted);
}

// What a contract at this port would take straight from the hold.
static int64_t contract_room(const fleet_stop *job, good_at good) {
    const contract *terms = contracts_open_for(job->captain, good);
    return terms ? contract_room_at(job->game->content, terms, job->game->tick) : 0;
}

static void plan_unloading(deal *self, const fleet_stop *job, const fleet_order *wanted) {
    int64_t there = stored(job, wanted)->quantity;
    start(self, cargo_quantity(job->captain, job->fleet, wanted->item), HALT_NONE_ABOARD);
    int64_t owed = contract_room(job, good_of(wanted));
    bound(self, owed + caps_room_for(job->game, job->captain, good_of(wanted)),
          HALT_WAREHOUSE_FULL);
    if (wanted->quantity) {
        bound(self, owed + MAX(wanted->quantity - there, 0), HALT_ENOUGH);
    }
}

static void pay_lifting(const fleet_stop *job, good_at good, int64_t quantity) {
    fleet_earn(job->captain, job->fleet, ACCOUNT_LIFTING,
               -market_lifting_fee(job->game->content, good, quantity));
}

static void buy(const deal *terms, const fleet_stop *job, good_at good) {
    int64_t quantity = terms->result.moved;
    money cost = market_cost(&terms->stall, quantity);
    trade_pay(job->game, job->captain, good, quantity, cost);
    pay_lifting(job, good, quantity);
    cargo_add(job->game, job->captain, job->fleet, good.item,
              (lot){quantity, cost, job->game->tick});
}

static void sell(const deal *terms, const fleet_stop *job, good_at good) {
    lot goods = cargo_take(job->game, job->captain, job->fleet, good.item, terms->result.moved);
    money profit = trade_sell_lot(job->game, job->captain, good, &terms->stall, goods);
    job->fleet->profit = money_add(job->fleet->profit, profit);
    job->fleet->delivered += goods.quantity;
}

// What was set aside for fleets goes first, but never to a shelf.
static void load(const deal *terms, const fleet_stop *job, good_at good) {
    int64_t quantity = terms->result.moved;
    holding *row = holdings_find(job->game, job->captain, good);
    row->set_aside -= supplies_shelf(job) ? 0 : MIN(row->set_aside, quantity);
    cargo_add(job->game, job->captain, job->fleet, good.item,
              holdings_take(job->game, job->captain, good, quantity));
    pay_lifting(job, good, quantity);
}

static void unload(const deal *terms, const fleet_stop *job, good_at good) {
    int64_t owed = MIN(contract_room(job, good), terms->result.moved);
    if (owed) {
        contract_hand_over(job->game, job->captain, contracts_open_for(job->captain, good),
                           cargo_take(job->game, job->captain, job->fleet, good.item, owed));
    }
    if (terms->result.moved > owed) {
        holdings_add(
            job->game, job->captain, good,
            cargo_take(job->game, job->captain, job->fleet, good.item, terms->result.moved - owed));
    }
    job->fleet->delivered += terms->result.moved;
}

static const struct {
    void (*work_out)(deal *self, const fleet_stop *job, const fleet_order *wanted);
    void (*carry_out)(const deal *terms, const fleet_stop *job, good_at good);
} actions[DO_COUNT] = {
    [DO_BUY] = {plan_purchase, buy},
    [DO_SELL] = {plan_sale, sell},
    [DO_LOAD] = {plan_loading, load},
    [DO_UNLOAD] = {plan_unloading, unload},
};

// Looking changes nothing that can be seen, though it may bring factories up to date.
static stop_result stop_look(const fleet_stop *job, const fleet_order *wanted) {
    deal terms;
    actions[wanted->action].work_out(&terms, job, wanted);
    return terms.result;
}

static stop_result stop_do(const fleet_stop *job, const fleet_order *wanted) {
    deal terms;
    actions[wanted->action].work_out(&terms, job, wanted);
    if (terms.result.moved) {
        actions[wanted->action].carry_out(&terms, job, good_of(wanted));
    }
    return terms.result;
}

static bool is_in_orders(const fleet *self, item_id item) {
    return FIND(given, self->orders, given->item == item);
}

// Sells or unloads, as far as it can, any cargo that no order names.
static void stop_shed_strays(const fleet_stop *job, order_action how) {
    const fleet *self = job->fleet;
    for (int i = LENGTH(self->cargo) - 1; i >= 0; i--) {
        item_id item = self->cargo[i].item;
        if (!is_in_orders(self, item)) {
            stop_do(job, &(fleet_order){self->voyage.port, item, (int32_t)how});
        }
    }
}

// An old route's load must not clog the hold of a fleet that nobody watches, or for want of a
// higher cap. Under orders written by hand, it is the player's to decide about.
static bool sells_leftovers(const fleet_stop *job) {
    return supplies_shelf(job) || job->fleet->duty == DUTY_CONTRACT || job->fleet->dispatched_at ||
           (job->fleet->duty == DUTY_TRADE && job->game->content->market.cap_percent);
}

// A fleet that is called away on a charter first leaves its load where it was taking it.
static void finish_own_delivery(const fleet_stop *job) {
    const fleet *self = job->fleet;
    EACH(given, self->own_orders) {
        if (given->place == self->voyage.port && !is_in_orders(self, given->item) &&
            (given->action == DO_SELL || given->action == DO_UNLOAD)) {
            stop_do(job, &(fleet_order){given->place, given->item, given->action});
        }
    }
}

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
    bool affordable = fleet_can_spend(game, captain, self, next.fuel + next.upkeep);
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

static void land(world *game, player *captain, fleet *self, const fleet_rating *rated) {
    fight_on_the_way(game, captain, self);
    self->voyage = (voyage){self->voyage.destination, NO_ID};
    travel_note_visit(captain, self->voyage.port, game->tick);
    self->due =
        game->tick + (has_orders_here(self) ? MAX(ticks_of(rated->turnaround_seconds), 1) : 1);
}

// Hauling for a factory pays in the factory's books, so only a trading fleet can be losing money.
// A bad lap counts only once the last hour or two are a loss too, so a price dip pauses nothing.
static void begin_lap(const world *game, fleet *self) {
    profit_mark now = {game->tick, self->profit};
    bool lost = self->laps && now.profit < MIN(self->lap_end.profit, self->window.profit) &&
                orders_only_trade(self);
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
static obstacle find_standstill(const fleet_stop *job) {
    const fleet *self = job->fleet;
    obstacle found = {HALT_NONE};
    bool held_up = false;
    for (int i = 0; i < LENGTH(self->orders); i++) {
        int32_t index = (self->next_order + i) % LENGTH(self->orders);
        stop_result result = stop_look(job, &self->orders[index]);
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

static obstacle do_stop(const fleet_stop *job, int count) {
    const fleet *self = job->fleet;
    obstacle found = {HALT_NONE};
    bool moved = false;
    stop_shed_strays(job, DO_UNLOAD);
    if (sells_leftovers(job)) {
        stop_shed_strays(job, DO_SELL);
    }
    int total = LENGTH(self->orders);
    assert(count <= total);
    for (int i = 0; i < count; i++) {
        int32_t index = (self->next_order + i) % total;
        const fleet_order *wanted = &self->orders[index];
        halt fault = orders_fault(job->game, wanted, job->ships->hold);
        if (fault) {
            return (obstacle){fault, index};
        }
        stop_result result = stop_do(job, wanted);
        const order_watcher *watcher = &job->game->watcher;
        if (watcher->see) {
            watcher->see(watcher->context, self, wanted, result.moved, result.obstacle);
        }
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
    // It has come to sell what it carries, so that goes before it leaves on a new route.
    if (dispatcher_review(game, captain, self)) {
        stop_shed_strays(&(fleet_stop){game, captain, self, rated}, DO_SELL);
    }
    finish_own_delivery(&(fleet_stop){game, captain, self, rated});
    int total = LENGTH(self->orders);
    assert(total > 0);
    int count = orders_at_this_stop(self);
    int32_t after = (self->next_order + count) % total;
    leg next = plan_leg(game, rated, self->voyage.port, self->orders[after].place);
    fleet_stop job = {game, captain, self, rated, (next.fuel + next.upkeep) * total};
    obstacle found = count ? do_stop(&job, count) : (obstacle){HALT_NONE};

    if (FIND(ship, self->ships, ship->damage) &&
        fleet_can_spend(game, captain, self, fleet_repair_cost(data, self) + job.kept_back)) {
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
    if (self->losing_laps < data->fleet.losing_laps) {
        depart(game, captain, self, next);
    } else {
        stop_for(game, self, (obstacle){HALT_LOSING});
        dispatcher_watch(game, captain, self);
    }
}

void stop_step(world *game, player *captain, fleet *self, const fleet_rating *rated) {
    if (self->voyage.destination != NO_ID) {
        land(game, captain, self, rated);
        return;
    }
    if (!fleet_is_paused(self)) {
        charter_end_if_over(game, captain, self);
    }
    if (self->bound_for != NO_ID && self->bound_for != self->voyage.port) {
        depart(game, captain, self, plan_leg(game, rated, self->voyage.port, self->bound_for));
    } else if (fleet_is_paused(self) || LENGTH(self->orders) == 0) {
        self->bound_for = NO_ID;
        self->due = 0;
        dispatcher_watch(game, captain, self);
    } else {
        follow_orders(game, captain, self, rated);
    }
}
