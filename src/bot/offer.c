#include "bot/offer.h"

#include "bot/cook.h"
#include "bot/trade/navy.h"
#include "bot/works/ventures.h"

#include <math.h>

static const double AFTERLIFE =
    0.25;                            // of a tier's length: its ships and works matter so long after
static const double BEATS_CARGO = 4; // minutes: a payback for which fleets may go short of cash
static const double SMALL_CHANGE = 0.05; // of income: too little to delay what is being saved for

static const double DOUBLING_SHARE = 0.15; // of the time to the next tier

enum { MOST_AT_ONCE = 12 };

static double payback(const offer *wanted) {
    return (wanted->cost + wanted->capital) / wanted->gain;
}

static double cash_needed(const mind *self, const offer *wanted) {
    bool is_small = wanted->cost < SMALL_CHANGE * self->income;
    return wanted->cost + (is_small || payback(wanted) < BEATS_CARGO ? 0 : navy_float(self));
}

static double offer_delay(const mind *self, const offer *wanted) {
    return MAX(cash_needed(self, wanted) - self->cash, 0) / MAX(self->income, 1) + payback(wanted);
}

double offer_rank(const mind *self, const offer *wanted) {
    double forgiven = CLAMP_TO(DOUBLING_SHARE * self->minutes_to_tier, 2, self->tier + 1);
    return offer_delay(self, wanted) - forgiven * log2(wanted->gain);
}

// Capital comes back, so only the cost has to be earned. One who is about to leave for hours has
// those hours too.
bool offer_is_worthwhile(const mind *self, const offer *wanted) {
    const bot_strategy *plan = self->strategy;
    double so_far = (double)(self->tick - arrlast(self->report.spells).began) / TICKS_PER_MINUTE;
    double horizon = self->minutes_to_tier + (wanted->lasting ? AFTERLIFE * so_far : 0);
    if (plan->sittings_a_day && horizon > plan->minutes_a_sitting) {
        horizon = MAX(horizon, 24.0 * 60 / plan->sittings_a_day);
    }
    return wanted->gain > 0 && wanted->cost / wanted->gain < horizon;
}

static int find_best(const mind *self, const offer *offers) {
    int best = NO_ID;
    for (int i = 0; i < LENGTH(offers); i++) {
        if (offer_is_worthwhile(self, &offers[i]) &&
            (best == NO_ID || offer_delay(self, &offers[i]) < offer_delay(self, &offers[best]))) {
            best = i;
        }
    }
    return best;
}

static bool take_one(mind *self, offer *offers, offer *saving_for) {
    *saving_for = (offer){0};
    for (int best; (best = find_best(self, offers)) != NO_ID;) {
        const offer *wanted = &offers[best];
        if (cash_needed(self, wanted) > self->cash) {
            *saving_for = saving_for->cost > 0 ? *saving_for : *wanted;
        } else if ((saving_for->cost == 0 || wanted->cost < SMALL_CHANGE * self->income) &&
                   wanted->take(self, wanted)) {
            mind_note_purchase(self);
            return true;
        }
        offers[best].gain = 0;
    }
    return false;
}

offer offers_take_best(mind *self) {
    offer saving_for = {0};
    bool took = true;
    for (int i = 0; i < MOST_AT_ONCE && took; i++) {
        offer *offers = NULL;
        cook_add_offers(self, &offers);
        navy_add_offers(self, &offers);
        ventures_add_offers(self, &offers);
        took = take_one(self, offers, &saving_for);
        arrfree(offers);
    }
    return saving_for;
}
