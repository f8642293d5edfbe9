// Something to invest in. Whatever would be saved up for and paid back soonest is bought next.
#pragma once

#include "bot/mind.h"

typedef struct offer offer;
struct offer {
    double cost, gain;
    double capital; // that it then needs to work with
    bool lasting;   // otherwise the next tier clears it
    int choice;
    // False if it can't be had just now.
    bool (*take)(mind *self, const offer *chosen);
};

// For choosing among ships, or among works; the lower the better. Fleets and floor space are
// limited, so some delay is forgiven for each doubling of the gain.
double offer_rank(const mind *self, const offer *wanted);
bool offer_is_worthwhile(const mind *self, const offer *wanted);
// Buys what is worthwhile, best first, and stops at the first that has to be saved for. Gives that
// one, or an offer with no cost.
offer offers_take_best(mind *self);
