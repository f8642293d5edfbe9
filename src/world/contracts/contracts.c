#include "world/contracts/contracts.h"

#include "base/fixed.h"
#include "base/format.h"
#include "world/achievements/deeds.h"
#include "world/contracts/charters.h"
#include "world/contracts/offers.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"
#include "world/trade/travel.h"

contract *contracts_open_for(const player *captain, good_at good) {
    return FIND(held, captain->contracts,
                held->state == CONTRACT_OPEN && held->place == good.place &&
                    held->item == good.item);
}

contract *contracts_find_open(const player *captain, int64_t number, reason *why) {
    contract *found = FIND(held, captain->contracts, held->number == number);
    if (!found) {
        reason_set(why, "You hold no contract %" PRId64 ".", number);
    } else if (found->state != CONTRACT_OPEN) {
        reason_set(why, "That contract has ended: it was %s.",
                   found->state == CONTRACT_FILLED ? "filled" : "missed");
        return NULL;
    }
    return found;
}

bool contracts_any_open(const player *captain) {
    return FIND(held, captain->contracts, held->state == CONTRACT_OPEN);
}

int64_t contract_deadline(const world *game, int32_t minutes) {
    return (divide_up(game->tick, TICKS_PER_MINUTE) + minutes) * TICKS_PER_MINUTE;
}

int64_t contract_due_by(const contract *terms, int64_t tick) {
    int64_t minutes_left = divide_up(MAX(terms->deadline - tick, 0), TICKS_PER_MINUTE);
    money not_yet = (money)minutes_left * (terms->rate ?: terms->quantity);
    return (int64_t)MAX(terms->quantity - not_yet, 0);
}

int64_t contract_room_at(const content *data, const contract *terms, int64_t tick) {
    int64_t most = terms->quantity;
    if (terms->rate) {
        most =
            MIN(most, contract_due_by(terms, tick) + terms->rate * data->contracts.ahead_minutes);
    }
    return MAX(most - terms->delivered, 0);
}

int64_t contracts_still_owed(const player *captain, good_at good) {
    const contract *terms = contracts_open_for(captain, good);
    return terms ? terms->quantity - terms->delivered : 0;
}

static void close_as(player *captain, contract *terms, contract_state state, money gain) {
    contract_totals *totals = &captain->contract_totals;
    *(state == CONTRACT_FILLED ? &totals->filled : &totals->missed) += 1;
    totals->gain = money_add(totals->gain, gain);
    terms->state = (int32_t)state;
    terms->closed_as = totals->filled + totals->missed;
    deeds_count(captain, MEASURE_RATES_FILLED, state == CONTRACT_FILLED && terms->rate);
}

// The port buys what it was given at cost, so that the stake is all that is lost. That never comes
// to more than filling the contract would have paid.
static void miss(player *captain, contract *terms) {
    player_earn(captain, ACCOUNT_CONTRACTS, MIN(terms->cost, terms->reward));
    close_as(captain, terms, CONTRACT_MISSED, -terms->stake);
}

void contract_hand_over(const world *game, player *captain, contract *terms, lot goods) {
    terms->delivered += goods.quantity;
    terms->cost = money_add(terms->cost, goods.cost);
    player_book(captain, ACCOUNT_CONTRACTS, -goods.cost);
    if (terms->delivered >= terms->quantity) {
        player_earn(captain, ACCOUNT_CONTRACTS, terms->stake);
        player_earn_from_sale(game, captain, ACCOUNT_CONTRACTS, terms->reward);
        close_as(captain, terms, CONTRACT_FILLED, terms->reward);
    }
}

// From the port's warehouse, or from the hold.
static int64_t could_take(const world *game, const player *captain, const contract *terms,
                          place_id from) {
    return MIN(contract_room_at(game->content, terms, game->tick),
               holdings_available(captain, (good_at){from, terms->item}));
}

static void take_from(const world *game, player *captain, contract *terms, place_id from) {
    int64_t units = could_take(game, captain, terms, from);
    if (units) {
        contract_hand_over(game, captain, terms,
                           holdings_take(game, captain, (good_at){from, terms->item}, units));
    }
}

void contracts_close_minute(const world *game, player *captain) {
    EACH(held, captain->contracts) {
        if (held->state == CONTRACT_OPEN) {
            take_from(game, captain, held, held->place);
        }
        if (held->state == CONTRACT_OPEN && held->delivered < contract_due_by(held, game->tick)) {
            miss(captain, held);
        }
    }
}

static int64_t signing_returns(const content *data, const contract *terms) {
    return terms->signed_at + (int64_t)data->contracts.signing_minutes * TICKS_PER_MINUTE;
}

signings contracts_signings(const world *game, const player *captain) {
    signings found = {game->content->contracts.signings};
    EACH(held, captain->contracts) {
        int64_t returns = signing_returns(game->content, held);
        if (returns > game->tick) {
            found = (signings){MAX(found.left - 1, 0), found.next_at ?: returns};
        }
    }
    return found;
}

bool contracts_check_accept(const world *game, const player *captain, const command *wanted,
                            quote *out, reason *why) {
    const content *data = game->content;
    contract_offer offer;
    if (!offers_find(game, captain, wanted->contract.number, &offer, why) ||
        !ladder_allows_good(data, captain, offer.terms.item, why)) {
        return false;
    }
    signings free = contracts_signings(game, captain);
    if (!free.left) {
        return REFUSE(
            why, "You may take %d in any %d minutes. The next is in %s.", data->contracts.signings,
            data->contracts.signing_minutes,
            format_countdown(divide_up(free.next_at - game->tick, TICKS_PER_SECOND)).text);
    }
    if (contracts_open_for(captain, contract_good(&offer.terms))) {
        return REFUSE(why, "You already owe %s some %s.", data->places[offer.terms.place].name,
                      data->items[offer.terms.item].title);
    }
    out->cost = offer.terms.stake;
    offer.terms.deadline = contract_deadline(game, offer.minutes);
    return player_can_pay(captain, out->cost, "The stake", why) &&
           (!(wanted->contract.with_fleet || wanted->contract.fleet) ||
            charter_can_start(game, captain, &offer.terms, wanted->contract.fleet, out, why));
}

// One that has ended is remembered for as long as it uses a signing, or its offer could stand, or
// it is among the latest results.
static void forget_old(const world *game, player *captain) {
    int64_t offer_ticks = (int64_t)game->content->contracts.offer_minutes * TICKS_PER_MINUTE;
    int64_t closed = captain->contract_totals.filled + captain->contract_totals.missed;
    for (int i = LENGTH(captain->contracts) - 1; i >= 0; i--) {
        const contract *held = &captain->contracts[i];
        if (held->state != CONTRACT_OPEN && signing_returns(game->content, held) <= game->tick &&
            held->signed_at + offer_ticks <= game->tick &&
            held->closed_as <= closed - CONTRACT_RESULTS_KEPT) {
            arrdel(captain->contracts, (size_t)i);
        }
    }
}

void contracts_apply_accept(world *game, player *captain, const command *wanted,
                            const quote *checked) {
    contract_offer offer;
    offers_find(game, captain, wanted->contract.number, &offer, NULL);
    offer.terms.signed_at = game->tick;
    offer.terms.deadline = contract_deadline(game, offer.minutes);
    player_earn(captain, ACCOUNT_CONTRACTS, -checked->cost);
    forget_old(game, captain);
    if (checked->quantity) {
        charter_start(game, captain, &offer.terms, checked);
    }
    arrput(captain->contracts, offer.terms);
    take_from(game, captain, &arrlast(captain->contracts), offer.terms.place);
}

bool contracts_check_deliver(const world *game, const player *captain, const command *wanted,
                             quote *out, reason *why) {
    const contract *terms = contracts_find_open(captain, wanted->contract.number, why);
    if (!terms || !travel_is_docked_at(game, captain, terms->place, why)) {
        return false;
    }
    if (!contract_room_at(game->content, terms, game->tick)) {
        return REFUSE(why, "%s has enough for now. It will draw on your warehouse there.",
                      game->content->places[terms->place].name);
    }
    out->quantity = could_take(game, captain, terms, IN_HOLD);
    return out->quantity ||
           REFUSE(why, "Your hold has no %s.", game->content->items[terms->item].title);
}

void contracts_apply_deliver(world *game, player *captain, const command *wanted,
                             const quote *checked) {
    (void)checked;
    take_from(game, captain, contracts_find_open(captain, wanted->contract.number, NULL), IN_HOLD);
}

bool contracts_check_abandon(const world *game, const player *captain, const command *wanted,
                             quote *out, reason *why) {
    (void)game, (void)out;
    return contracts_find_open(captain, wanted->contract.number, why);
}

void contracts_apply_abandon(world *game, player *captain, const command *wanted,
                             const quote *checked) {
    (void)game, (void)checked;
    miss(captain, contracts_find_open(captain, wanted->contract.number, NULL));
}
