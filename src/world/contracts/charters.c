#include "world/contracts/charters.h"

#include "world/fleet/cargo.h"
#include "world/fleet/orders.h"
#include "world/fleet/stop.h"
#include "world/fleet/supply.h"
#include "world/runs/runs.h"
#include "world/trade/market.h"
#include "world/trade/trade.h"
#include "world/trade/travel.h"

enum { MOST_LAPS = 40 };

contract *charter_contract(const player *captain, const fleet *self) {
    if (self->duty != DUTY_CONTRACT || LENGTH(self->orders) == 0) {
        return NULL;
    }
    const fleet_order *drop = &arrlast(self->orders);
    return contracts_open_for(captain, (good_at){drop->place, drop->item});
}

// What is owed, less what is at the port or on its way there.
static int64_t still_to_fetch(const player *captain, const contract *terms) {
    int64_t lacking =
        terms->quantity - terms->delivered - holdings_available(captain, contract_good(terms));
    EACH(group, captain->fleets) {
        if (charter_contract(captain, group) == terms && !fleet_is_paused(group)) {
            lacking -= cargo_quantity(captain, group, terms->item);
        }
    }
    return MAX(lacking, 0);
}

int64_t charter_shortfall(const player *captain, const fleet *self) {
    const contract *terms = charter_contract(captain, self);
    return terms ? still_to_fetch(captain, terms) : 0;
}

// Planning.

// A port where the good can be had.
typedef struct {
    place_id place;
    int64_t stored;       // in the player's warehouse
    int64_t stock, depth; // at market: now, and when rested
    int64_t buyers;       // fleets that would share what it restocks
} source;

static source survey_source(const world *game, const player *captain, good_at good) {
    source found = {good.place, holdings_available(captain, good), .buyers = 1};
    if (trade_is_offered(game, captain, good)) {
        market stall = market_now(game, good);
        int64_t kept = stop_stock_kept(game, good);
        found.stock = MAX(market_stock(&stall) - kept, 0);
        found.depth = stall.listed->depth - kept;
        // Traders stop at their price limits, but a shelf's fleet buys on.
        EACH(group, captain->fleets) {
            found.buyers += supply_fetches(group, good) || (charter_contract(captain, group) &&
                                                            group->orders[0].item == good.item &&
                                                            group->orders[0].place == good.place);
        }
    }
    return found;
}

static money cost_of(const world *game, good_at good, int64_t bought, int64_t depth) {
    if (!bought) {
        return 0;
    }
    market stall = market_normal(game, good);
    stall.position = MIN(bought, depth) * 3 / 4;
    return money_multiply(market_ask(&stall), bought);
}

// Follows the ships lap by lap. `plan` has them, and comes back filled in.
static void fly_laps(const world *game, const player *captain, const contract *terms, source from,
                     charter_plan *plan) {
    const content *data = game->content;
    bool spare = fleet_is_captains(captain, plan->fleet);
    fleet_rating ships =
        spare ? fleet_rate_ships(data, plan->ship, 1) : fleet_rate(data, plan->fleet);
    const voyage *trip = fleet_voyage(captain, plan->fleet);
    bool flying = trip->destination != NO_ID;
    place_id start = flying ? trip->destination : trip->port;
    int64_t turn = (int64_t)ships.turnaround_seconds * TICKS_PER_SECOND;
    int64_t refill = (int64_t)data->market.refill_seconds * TICKS_PER_SECOND * from.buyers;
    int64_t leg = travel_plan_for(game, &ships, from.place, terms->place).ticks;
    int64_t approach =
        start == from.place ? 0 : travel_plan_for(game, &ships, start, from.place).ticks;
    int64_t hold = ships.hold / data->items[terms->item].space;
    if (leg < 0 || approach < 0 || hold == 0) {
        plan->ship = NULL;
        return;
    }
    contract run = *terms;
    run.delivered = terms->quantity - still_to_fetch(captain, terms);
    int64_t loads_at =
        (flying ? trip->arrives : game->tick) + approach + (flying || approach ? turn : 0);
    int64_t looked_at = loads_at, bought = 0;
    plan->in_time = true;
    plan->ends = game->tick;
    for (int lap = 0; lap < MOST_LAPS && run.delivered < run.quantity; lap++) {
        from.stock =
            MIN(from.stock + from.depth * MIN(loads_at - looked_at, refill) / refill, from.depth);
        looked_at = loads_at;
        int64_t load = MIN(MIN(hold, run.quantity - run.delivered), from.stored + from.stock);
        int64_t from_market = MAX(load - from.stored, 0);
        from.stored -= load - from_market;
        from.stock -= from_market;
        bought += from_market;
        plan->ends = loads_at + leg + turn;
        plan->in_time &= run.delivered >= contract_due_by(&run, plan->ends);
        while (plan->ends < run.deadline && contract_room_at(data, &run, plan->ends) < load) {
            plan->ends += TICKS_PER_MINUTE;
        }
        run.delivered += load;
        loads_at = plan->ends + leg + turn;
    }
    plan->in_time &= run.delivered >= run.quantity;
    plan->ends = run.delivered < run.quantity ? 2 * WORLD_MAX_TICK - run.delivered : plan->ends;
    plan->source = from.place;
    plan->cost = cost_of(game, (good_at){from.place, terms->item}, bought, from.depth);
    money hourly = 0;
    if (!spare && LENGTH(plan->fleet->orders) &&
        fleet_profit_per_hour(game, plan->fleet, &hourly)) {
        plan->forgone = money_scale_down(
            MAX(hourly, 0), MAX(MIN(plan->ends, run.deadline) - game->tick, 0), TICKS_PER_HOUR);
    }
}

// One with two minutes in hand is worth any saving, since prices, orbits and other buyers all move.
static int safety_of(const charter_plan *plan, const contract *terms) {
    return !plan->in_time ? 0 : plan->ends + 2 * TICKS_PER_MINUTE > terms->deadline ? 1 : 2;
}

static bool is_better(const charter_plan *plan, const charter_plan *best, const contract *terms) {
    if (!plan->ship || !best->ship) {
        return plan->ship;
    }
    int safety = safety_of(plan, terms), to_beat = safety_of(best, terms);
    money dearer = plan->cost + plan->forgone - best->cost - best->forgone;
    return safety != to_beat       ? safety > to_beat
           : safety == 2 && dearer ? dearer < 0
                                   : plan->ends < best->ends;
}

static bool can_be_spared(const fleet *self) {
    return self->duty != DUTY_CONTRACT && self->halt != HALT_PAUSED && orders_only_trade(self);
}

static charter_plan best_plan(const world *game, const player *captain, const contract *terms,
                              const charter_plan *crews) {
    charter_plan best = {0};
    for (place_id place = 0; place < game->content->place_count; place++) {
        source from = survey_source(game, captain, (good_at){place, terms->item});
        if (place == terms->place || !(from.stored || from.depth) ||
            !travel_has_seen(game, captain, place, NULL)) {
            continue;
        }
        EACH(crew, crews) {
            charter_plan plan = *crew;
            fly_laps(game, captain, terms, from, &plan);
            best = is_better(&plan, &best, terms) ? plan : best;
        }
    }
    return best;
}

static charter_plan *gather_crews(const world *game, const player *captain, const char *name,
                                  reason *why) {
    charter_plan *crews = NULL;
    if (name) {
        const fleet *named = orders_find_fleet(game, captain, name, why);
        if (named && charter_contract(captain, named)) {
            reason_set(why, "%s is already on a contract.", named->name);
        } else if (named) {
            arrput(crews, ((charter_plan){named, named->ships}));
        }
        return crews;
    }
    for (int i = 1; i < LENGTH(captain->fleets); i++) {
        if (can_be_spared(&captain->fleets[i])) {
            arrput(crews, ((charter_plan){&captain->fleets[i], captain->fleets[i].ships}));
        }
    }
    const vessel *spare = fleet_spare_ship(game, captain, NULL);
    if (spare) {
        arrput(crews, ((charter_plan){captain->fleets, spare}));
    }
    if (!crews) {
        reason_set(why, "%s",
                   runs_permit_ship(game->content, captain, NULL)
                       ? "No fleet is idle or only trading. Buy a ship, or carry it yourself."
                       : "This run has no fleets, so carry it yourself.");
    }
    return crews;
}

static bool has_source(const world *game, const player *captain, const contract *terms) {
    for (place_id place = 0; place < game->content->place_count; place++) {
        source from = survey_source(game, captain, (good_at){place, terms->item});
        if (place != terms->place && (from.stored || from.depth) &&
            travel_has_seen(game, captain, place, NULL)) {
            return true;
        }
    }
    return false;
}

charter_plan charter_choose(const world *game, const player *captain, const contract *terms,
                            const char *name, reason *why) {
    charter_plan *crews = gather_crews(game, captain, name, why);
    charter_plan best = best_plan(game, captain, terms, crews);
    if (crews && !best.ship) {
        reason_set(why,
                   has_source(game, captain, terms) ? "%s is too bulky for the ships that could go."
                                                    : "You have not been to a port that sells %s.",
                   game->content->items[terms->item].title);
    }
    arrfree(crews);
    return best;
}

// Starting and ending.

bool charter_can_start(const world *game, const player *captain, const contract *terms,
                       const char *name, quote *out, reason *why) {
    charter_plan plan = charter_choose(game, captain, terms, name, why);
    out->quantity = plan.ship ? plan.ship->number : 0;
    return plan.ship;
}

void charter_start(const world *game, player *captain, const contract *terms,
                   const quote *checked) {
    fleet *self = fleet_find_ship(captain, checked->quantity, NULL).fleet;
    if (fleet_is_captains(captain, self)) {
        self = fleet_detach(game, captain, checked->quantity, "Charter");
    }
    charter_end_if_over(game, captain, self);
    good_at from = {charter_choose(game, captain, terms, self->name, NULL).source, terms->item};
    order_list list = {{{from.place, from.item, DO_LOAD}}, 1};
    if (trade_is_offered(game, captain, from)) {
        list.orders[list.count++] = (fleet_order){from.place, from.item, DO_BUY};
    }
    list.orders[list.count++] = (fleet_order){terms->place, terms->item, DO_UNLOAD, .wait = true};

    fleet_order *own = self->orders;
    int32_t own_duty = self->duty;
    self->orders = NULL;
    orders_assign(game, captain, self, &list, DUTY_CONTRACT);
    self->own_orders = own;
    self->own_duty = own_duty;
}

void charter_end_if_over(const world *game, player *captain, fleet *self) {
    if (self->duty != DUTY_CONTRACT || charter_contract(captain, self)) {
        return;
    }
    order_list list = {.count = MIN(LENGTH(self->own_orders), FLEET_MAX_ORDERS)};
    for (int i = 0; i < list.count; i++) {
        list.orders[i] = self->own_orders[i];
    }
    orders_assign(game, captain, self, &list, (fleet_duty)self->own_duty);
}

void charters_forget(const world *game, player *captain) {
    arrfree(captain->contracts);
    EACH(group, captain->fleets) {
        if (!fleet_is_paused(group)) {
            charter_end_if_over(game, captain, group);
        }
    }
}

bool charter_check_assign(const world *game, const player *captain, const command *wanted,
                          quote *out, reason *why) {
    const contract *terms = contracts_find_open(captain, wanted->contract.number, why);
    if (terms && !still_to_fetch(captain, terms)) {
        return REFUSE(why, "All that it needs is there, or on its way.");
    }
    return terms && charter_can_start(game, captain, terms, wanted->contract.fleet, out, why);
}

void charter_apply_assign(world *game, player *captain, const command *wanted,
                          const quote *checked) {
    charter_start(game, captain, contracts_find_open(captain, wanted->contract.number, NULL),
                  checked);
}
