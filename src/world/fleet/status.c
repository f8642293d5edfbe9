#include "world/fleet/status.h"
#include "world/fleet/collapse.h"

#include "base/format.h"
#include "world/contracts/charters.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/fleet/stop.h"
#include "world/fleet/supply.h"
#include "world/kitchen/ladder.h"
#include "world/trade/caps.h"
#include "world/trade/market.h"

fleet_state status_state(const player *captain, const fleet *self) {
    if (fleet_is_captains(captain, self)) {
        return FLEET_WITH_CAPTAIN;
    }
    if (self->voyage.destination != NO_ID) {
        return FLEET_FLYING;
    }
    if (self->halt == HALT_LAID_UP ||
        (self->bound_for != NO_ID && self->due && self->bound_for != self->voyage.port)) {
        return self->halt == HALT_LAID_UP ? FLEET_LAID_UP : FLEET_WAITING;
    }
    if (LENGTH(self->orders) == 0) {
        return FLEET_IDLE;
    }
    return fleet_is_paused(self) ? FLEET_PAUSED : self->halt ? FLEET_WAITING : FLEET_TRADING;
}

static reason about_price(const world *game, const fleet_order *wanted) {
    const char *port = game->content->places[wanted->place].name;
    const char *good = game->content->items[wanted->item].title;
    market stall = market_now(game, (good_at){wanted->place, wanted->item});
    bool buying = wanted->action == DO_BUY;
    reason words;
    reason_set(&words, "%s %s %s for %s, and the limit is %s.", port, buying ? "asks" : "pays",
               format_money(buying ? market_ask(&stall) : market_bid(&stall)).text, good,
               format_money(wanted->limit).text);
    return words;
}

reason status_of_order(const world *game, const fleet_order *wanted, halt cause) {
    const char *port = game->content->places[wanted->place].name;
    const char *good = game->content->items[wanted->item].title;
    reason words = {""};
    switch (cause) {
    case HALT_PRICE_HIGH:
    case HALT_PRICE_LOW:
        return about_price(game, wanted);
    case HALT_SOLD_OUT:
        if (stop_stock_kept(game, (good_at){wanted->place, wanted->item})) {
            reason_set(&words, "%s keeps its last %s for captains in person.", port, good);
        } else {
            reason_set(&words, "%s has sold out of %s.", port, good);
        }
        break;
    case HALT_NO_DEMAND:
        reason_set(&words, "%s wants no more %s for now.", port, good);
        break;
    case HALT_NO_CASH:
        reason_set(&words, "There is no cash to spare %s %s at %s.",
                   wanted->action == DO_LOAD ? "to lift" : "for", good, port);
        break;
    case HALT_HOLD_FULL:
        reason_set(&words, "The hold is full, and no order empties it.");
        break;
    case HALT_NONE_ABOARD:
        reason_set(&words, "No order brings %s aboard.", good);
        break;
    case HALT_WAREHOUSE_EMPTY:
        reason_set(&words, "The warehouse at %s is out of %s.", port, good);
        break;
    case HALT_WAREHOUSE_FULL:
        reason_set(&words, "The warehouse at %s is full.", port);
        break;
    case HALT_ENOUGH:
        reason_set(&words, "%s has all the %s that the order asks for.",
                   wanted->action == DO_UNLOAD ? port : "The fleet", good);
        break;
    case HALT_NOT_SOLD:
        reason_set(&words, "%s doesn't sell %s.", port, good);
        break;
    case HALT_NO_HOLD:
        reason_set(&words, "The hold is too small for %s.", good);
        break;
    default:
        reason_set(&words, "No jump gate leads to %s.", port);
    }
    return words;
}

static bool fills_hold(const fleet_order *wanted) {
    return wanted->action == DO_BUY || wanted->action == DO_LOAD;
}

static bool has_order_for(const fleet *self, item_id item, bool filling) {
    return FIND(given, self->orders, given->item == item && fills_hold(given) == filling);
}

// The cargo that takes most room, if no order takes any of the cargo off. Otherwise NO_ID.
static item_id stranded_cargo(const content *data, const fleet *self) {
    item_id largest = NO_ID;
    int64_t most = 0;
    EACH(row, self->cargo) {
        if (has_order_for(self, row->item, false)) {
            return NO_ID;
        }
        if (row->quantity * data->items[row->item].space > most) {
            most = row->quantity * data->items[row->item].space;
            largest = row->item;
        }
    }
    return largest;
}

static bool lacks_room(const world *game, const player *captain, const fleet *self) {
    int64_t room = fleet_rate(game->content, self).hold - cargo_space_used(game, captain, self);
    return FIND(wanted, self->orders,
                fills_hold(wanted) && game->content->items[wanted->item].space > room);
}

// When every order is idle the fleet notes the first, though the cause may be cargo that has
// nowhere to go. False if it is not.
static bool blame_cargo(const world *game, const player *captain, const fleet *self,
                        reason *words) {
    bool idle =
        self->halt == HALT_NONE_ABOARD || self->halt == HALT_HOLD_FULL || self->halt == HALT_ENOUGH;
    item_id item = idle ? stranded_cargo(game->content, self) : NO_ID;
    if (item == NO_ID) {
        return false;
    }
    const char *good = game->content->items[item].title;
    if (lacks_room(game, captain, self)) {
        reason_set(words, "The hold is full of %s, which no order sells or unloads.", good);
        return true;
    }
    const fleet_order *noted = &self->orders[self->halted_order];
    if (fills_hold(noted)) {
        reason_set(words, "It has its %s aboard, which no order sells or unloads.",
                   game->content->items[noted->item].title);
    }
    return fills_hold(noted);
}

// A waiting fleet looks only now and then, so what stopped it may be over. NULL if it is not.
static const char *past_obstacle(const world *game, const player *captain, const fleet *self) {
    const fleet_order *wanted = &self->orders[self->halted_order];
    good_at good = {wanted->place, wanted->item};
    market stall = market_now(game, good);
    const holding *stored = GOODS_FIND(captain->holdings, good);
    switch (self->halt) {
    case HALT_PRICE_HIGH:
        return market_stock_below(&stall, wanted->limit) > 0 ? "asked too much for" : NULL;
    case HALT_PRICE_LOW:
        return market_demand_above(&stall, wanted->limit, FULL_VALUE) > 0 ? "paid too little for"
                                                                          : NULL;
    case HALT_SOLD_OUT:
        return market_stock(&stall) > stop_stock_kept(game, good) ? "ran short of" : NULL;
    case HALT_NO_DEMAND:
        return market_demand(&stall) > 0 ? "wanted no more" : NULL;
    case HALT_WAREHOUSE_EMPTY:
        return stored && stored->quantity ? "ran out of stored" : NULL;
    case HALT_WAREHOUSE_FULL:
        return caps_room_for(game, captain, good) > 0 ? "had no warehouse space for" : NULL;
    default:
        return NULL;
    }
}

static bool is_shelf_stocked(const world *game, const player *captain, const fleet *self) {
    good_at source;
    fleet_rating ships = fleet_rate(game->content, self);
    return supply_source_of(self, &source) &&
           (caps_is_reached(game, captain, (good_at){game->content->career.home, source.item}) ||
            (self->halt == HALT_WAREHOUSE_EMPTY &&
             !supply_shortfall(game, captain, self, &ships, source)));
}

// How many the warehouse keeps for the next tier, if that is why the fleet has nothing to load.
static int64_t kept_from(const world *game, const player *captain, const fleet *self) {
    const fleet_order *wanted = &self->orders[self->halted_order];
    good_at good = {wanted->place, wanted->item};
    int64_t kept = ladder_keeps(game->content, captain, good);
    return self->halt == HALT_WAREHOUSE_EMPTY && holdings_available(captain, good) <= kept ? kept
                                                                                           : 0;
}

static reason about_order(const world *game, const player *captain, const fleet *self) {
    const fleet_order *wanted = &self->orders[self->halted_order];
    const char *past = past_obstacle(game, captain, self);
    reason words = {""};
    if (is_shelf_stocked(game, captain, self)) {
        reason_set(&words, "%s has enough %s for now.",
                   game->content->places[game->content->career.home].name,
                   game->content->items[wanted->item].title);
    } else if (kept_from(game, captain, self)) {
        reason_set(&words, "%s keeps the first %s %s for the next tier. The fleet gets the rest.",
                   game->content->places[wanted->place].name,
                   format_count(kept_from(game, captain, self)).text,
                   game->content->items[wanted->item].title);
    } else if (past) {
        reason_set(&words, "%s %s %s. The fleet will soon try again.",
                   game->content->places[wanted->place].name, past,
                   game->content->items[wanted->item].title);
    } else if (self->halt == HALT_WAREHOUSE_FULL &&
               caps_is_reached(game, captain, (good_at){wanted->place, wanted->item})) {
        reason_set(&words, "%s is at its cap in the warehouse at %s.",
                   game->content->items[wanted->item].title,
                   game->content->places[wanted->place].name);
    } else if (!blame_cargo(game, captain, self, &words)) {
        words = status_of_order(game, wanted, (halt)self->halt);
    }
    return words;
}

static reason about_halt(const world *game, const player *captain, const fleet *self) {
    const content *data = game->content;
    reason words = {""};
    if (self->halt == HALT_LOSING) {
        reason_set(&words, "It lost money on %d laps in a row. Check its orders.",
                   data->fleet.losing_laps);
    } else if (self->halt == HALT_PAUSED) {
        reason_set(&words, "You paused it, or sent it here.");
    } else if (self->halt == HALT_LAID_UP) {
        reason_set(&words, "There is no cash to spare for fuel and upkeep.");
    } else {
        words = about_order(game, captain, self);
    }
    if (self->halt == HALT_LAID_UP || self->halt == HALT_NO_CASH) {
        text_append(words.text, sizeof words.text, " Fleets leave you %s.",
                    format_money(MIN(captain->reserve, captain->cash)).text);
    }
    return words;
}

reason status_of_fleet(const world *game, const player *captain, const fleet *self) {
    const place_def *places = game->content->places;
    const voyage *trip = fleet_voyage(captain, self);
    const char *port = places[trip->port].name;
    reason words = {""};
    if (trip->destination != NO_ID) {
        reason_set(&words, "Flying to %s%s.", places[trip->destination].name,
                   fleet_is_paused(self) && LENGTH(self->orders) ? ", with its orders paused" : "");
    } else if (fleet_is_captains(captain, self)) {
        reason_set(&words, "With you at %s.", port);
    } else if (self->bound_for != NO_ID && self->bound_for != trip->port) {
        bool held_up = self->due > game->tick + 1; // it tries on the tick after it is sent
        reason_set(&words, "Leaving for %s%s.", places[self->bound_for].name,
                   held_up ? " as soon as there is cash to spare for the flight" : "");
    } else if (LENGTH(self->orders) == 0) {
        reason_set(&words, "At %s with no orders, and no upkeep.", port);
    } else if (self->halt) {
        return about_halt(game, captain, self);
    } else if (self->orders[self->next_order].place != trip->port) {
        reason_set(&words, "Leaving for %s.", places[self->orders[self->next_order].place].name);
    } else {
        reason_set(&words, "Loading and unloading at %s.", port);
    }
    return words;
}

static bool is_short_of_hold(supply_rates rates) {
    return rates.carried < rates.needed;
}

reason status_of_duty(const world *game, const player *captain, const fleet *self) {
    const content *data = game->content;
    reason words = {""};
    good_at source;
    if (supply_source_of(self, &source)) {
        supply_rates rates = supply_rates_at(game, captain, source);
        reason_set(&words, "It supplies the %s shelf from %s", data->items[source.item].title,
                   data->places[source.place].name);
        if (is_short_of_hold(rates) && !fleet_is_paused(self)) {
            text_append(words.text, sizeof words.text, ", with hold for only %s of %s a minute",
                        format_count(rates.carried).text, format_count(rates.needed).text);
        }
        text_append(words.text, sizeof words.text, ".");
        if (data->items[source.item].hold_seconds) {
            fleet_rating ships = fleet_rate(data, self);
            text_append(words.text, sizeof words.text, " %d%% collapses on the way.",
                        collapse_percent(supply_share_landed(game, &ships, source)));
        }
    } else if (charter_contract(captain, self)) {
        const fleet_order *drop = &arrlast(self->orders);
        reason_set(&words, "It carries %s for a contract at %s%s.", data->items[drop->item].title,
                   data->places[drop->place].name,
                   LENGTH(self->own_orders) ? ", and then goes back to its own orders" : "");
    } else if (self->dispatched_at && LENGTH(self->orders) > 1) {
        reason_set(&words, "The dispatcher moved it to %s, %s to %s, %s ago.",
                   data->items[self->orders[0].item].title,
                   data->places[self->orders[0].place].name,
                   data->places[self->orders[1].place].name,
                   format_duration((game->tick - self->dispatched_at) / TICKS_PER_SECOND).text);
    }
    return words;
}

fleet_trouble status_trouble(const world *game, const player *captain, const fleet *self) {
    enum { PATIENCE_TICKS = 30 * TICKS_PER_MINUTE }; // prices come round sooner
    if (fleet_is_captains(captain, self)) {
        return TROUBLE_NONE;
    }
    if (LENGTH(self->orders) == 0) {
        return TROUBLE_IDLE;
    }
    if (fleet_is_paused(self)) {
        return self->halt == HALT_LOSING   ? TROUBLE_LOSING
               : self->halt == HALT_PAUSED ? TROUBLE_PAUSED
                                           : TROUBLE_STUCK;
    }
    bool has_enough = self->halt == HALT_ENOUGH || is_shelf_stocked(game, captain, self) ||
                      kept_from(game, captain, self);
    bool overdue =
        game->tick - (self->laps ? self->lap_end.tick : self->reviewed_at) > PATIENCE_TICKS;
    if (self->halt == HALT_LAID_UP || self->halt == HALT_NO_CASH ||
        (self->halt && overdue && !has_enough)) {
        return TROUBLE_STUCK;
    }
    good_at source;
    if (supply_source_of(self, &source) &&
        is_short_of_hold(supply_rates_at(game, captain, source))) {
        return TROUBLE_TOO_SMALL;
    }
    return self->losing_laps > 1 ? TROUBLE_LOSING : TROUBLE_NONE;
}
