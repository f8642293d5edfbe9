#include "bot/offers.h"

#include "bot/industry/levels.h"
#include "bot/industry/projects.h"
#include "bot/kitchen.h"
#include "bot/runs.h"
#include "bot/trade/captain.h"
#include "bot/trade/feeders.h"
#include "bot/trade/fleets.h"
#include "bot/trade/supply.h"

#include <math.h>

static const double LASTING_SHARE = 0.25; // of a tier: its ships and lines matter so long after
static const double BEATS_CARGO = 4;     // minutes: a payback for which fleets may go short of cash
static const double SMALL_CHANGE = 0.05; // of income: too little to delay what is being saved for
static const double DOUBLING_SHARE = 0.15; // of the time to the next tier

enum { MOST_AT_ONCE = 12 };

static double payback(const offer *wanted) {
    return (wanted->cost + wanted->capital) / wanted->gain;
}

double bot_cash_needed(const bot *self, const offer *wanted) {
    bool is_small = wanted->cost < SMALL_CHANGE * self->income;
    return wanted->cost +
           (is_small || payback(wanted) < BEATS_CARGO ? 0 : bot_working_capital(self));
}

static double offer_delay(const bot *self, const offer *wanted) {
    return MAX(bot_cash_needed(self, wanted) - self->cash, 0) / MAX(self->income, 1) +
           payback(wanted);
}

// The lower the better. Fleets and floor space are limited, so some delay is forgiven for each
// doubling of the gain.
static double offer_rank(const bot *self, const offer *wanted) {
    double forgiven = CLAMP_TO(DOUBLING_SHARE * self->minutes_to_tier, 2, self->tier + 1);
    return offer_delay(self, wanted) - forgiven * log2(wanted->gain);
}

// Capital comes back, so only the cost has to be earned. One who is about to leave for hours has
// those hours too.
static bool is_worthwhile(const bot *self, const offer *wanted) {
    const bot_strategy *plan = self->strategy;
    double so_far = (double)(self->tick - arrlast(self->report.tiers).began) / TICKS_PER_MINUTE;
    double horizon = self->minutes_to_tier + (wanted->lasting ? LASTING_SHARE * so_far : 0);
    if (plan->sessions_a_day && horizon > plan->minutes_a_session) {
        horizon = MAX(horizon, 24.0 * 60 / plan->sessions_a_day);
    }
    return wanted->gain > 0 && wanted->cost / wanted->gain < horizon;
}

bool bot_prefers(const bot *self, const offer *wanted, const offer *best) {
    return is_worthwhile(self, wanted) &&
           (best->gain == 0 || offer_rank(self, wanted) < offer_rank(self, best));
}

static int find_best(const bot *self, const offer *offers) {
    int best = NO_ID;
    for (int i = 0; i < LENGTH(offers); i++) {
        if (is_worthwhile(self, &offers[i]) &&
            (best == NO_ID || offer_delay(self, &offers[i]) < offer_delay(self, &offers[best]))) {
            best = i;
        }
    }
    return best;
}

static bool take_one(bot *self, offer *offers, offer *saving_for) {
    *saving_for = (offer){0};
    for (int best; (best = find_best(self, offers)) != NO_ID;) {
        const offer *wanted = &offers[best];
        if (bot_cash_needed(self, wanted) > self->cash) {
            *saving_for = saving_for->cost > 0 ? *saving_for : *wanted;
        } else if ((saving_for->cost == 0 || wanted->cost < SMALL_CHANGE * self->income) &&
                   wanted->take(self, wanted)) {
            bot_note_purchase(self);
            return true;
        }
        offers[best].gain = 0;
    }
    return false;
}

offer bot_take_offers(bot *self) {
    offer saving_for = {0};
    bool took = true;
    for (int i = 0; i < MOST_AT_ONCE && took; i++) {
        offer *offers = NULL;
        bot_offer_upgrades(self, &offers);
        bool may_buy_ships = !bot_has_effect(self, EFFECT_ONE_SHIP);
        if (may_buy_ships) {
            arrput(offers, self->fleets->next_ships);
        }
        bot_offer_levels(self, &offers);
        if (may_buy_ships) {
            bot_offer_supply(self, &offers);
            bot_offer_feeders(self, &offers);
        }
        bot_offer_module(self, &offers);
        arrput(offers, self->project->terms);
        arrput(offers, *self->contract);
        took = take_one(self, offers, &saving_for);
        arrfree(offers);
    }
    return saving_for;
}
