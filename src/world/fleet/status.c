#include "world/fleet/status.h"

#include "base/format.h"
#include "world/fleet/errand.h"
#include "world/fleet/fleet.h"
#include "world/market.h"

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
        if (errand_stock_kept(game, (good_at){wanted->place, wanted->item})) {
            reason_set(&words, "%s keeps its last %s for captains in person.", port, good);
        } else {
            reason_set(&words, "%s has sold out of %s.", port, good);
        }
        break;
    case HALT_NO_DEMAND:
        reason_set(&words, "%s wants no more %s for now.", port, good);
        break;
    case HALT_NO_CASH:
        reason_set(&words, "There is no cash to spare for %s at %s.", good, port);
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

static reason about_halt(const world *game, const player *captain, const fleet *self) {
    const content *data = game->content;
    reason words = {""};
    if (self->halt == HALT_LOSING) {
        reason_set(&words, "It lost money on %d laps in a row. Check its orders.",
                   data->fleet.losing_laps);
    } else if (self->halt == HALT_PAUSED) {
        reason_set(&words, "You paused it.");
    } else if (self->halt == HALT_LAID_UP) {
        reason_set(&words, "There is no cash to spare for fuel and upkeep.");
    } else {
        words = status_of_order(game, &self->orders[self->halted_order], (halt)self->halt);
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
        reason_set(&words, "Leaving for %s as soon as there is cash to spare for the flight.",
                   places[self->bound_for].name);
    } else if (LENGTH(self->orders) == 0) {
        reason_set(&words, "At %s with no orders, and no upkeep.", port);
    } else if (self->halt) {
        return about_halt(game, captain, self);
    } else {
        reason_set(&words, "Loading and unloading at %s.", port);
    }
    return words;
}
