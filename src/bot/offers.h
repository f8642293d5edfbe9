// What a bot does with its money. Whatever would be saved up for and paid back soonest is bought
// next.
#pragma once

#include "bot/state.h"

typedef struct offer offer;
struct offer {
    double cost, gain;
    double capital; // that it then needs to work with
    bool lasting;   // otherwise the next tier clears it
    // False if it can't be had just now.
    bool (*take)(bot *self, const offer *chosen);
    union {
        struct {
            const char *name;
            bool max;
        } upgrade;
        struct {
            ship_type_id type;
            int count;
        } ships;
        struct {
            item_id item;
            ship_type_id type; // of any ships for its fleet
            int count;
        } shelf;
        struct {
            int index;
            ship_type_id type;
        } feeder;
        int64_t contract;
    };
};

// With what fleets must be left to trade on.
double bot_cash_needed(const bot *self, const offer *wanted);
// For choosing among ships, or among projects: whether this one is worthwhile, and better than the
// best so far, which has no gain while there is none.
bool bot_prefers(const bot *self, const offer *wanted, const offer *best);
// Buys what is worthwhile, best first, and stops at the first that has to be saved for. Gives that
// one, or an offer with no cost.
offer bot_take_offers(bot *self);
