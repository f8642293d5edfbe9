// The kitchen's shelves, as a bot values them. A supply is in units a minute.
#pragma once

#include "bot/state.h"

typedef struct known_shelf {
    item_id item;
    int32_t level;
    char fleet[NAME_SIZE]; // that supplies it, if any
    place_id source;       // of that fleet's loads
    int64_t hold, speed;   // of that fleet
    double level_cost;     // of lines for the next level; 0 if there is no room for them
    double carried;        // what that fleet can be relied on to bring
    double lost;           // the share of its loads that collapses on the way
} known_shelf;

// Learns of new shelves. Content whose kitchen has only a pantry has none.
void bot_review_shelves(bot *self);
known_shelf *bot_shelf_of(const bot *self, item_id item); // or NULL

// The most that a shelf takes of a good that the bot doesn't make.
double bot_shelf_bought_rate(const bot *self);
// The supply that the next level above this one takes.
double bot_shelf_next_rate(const bot *self, double supply);
// What must be made for so much to reach the shelf, with a little over.
double bot_shelf_to_make(const known_shelf *shelf, double supply);
// What reaches the shelf, as the bot's lines and fleet are planned.
double bot_shelf_supply(const bot *self, const known_shelf *shelf);
// What the kitchen would gain if the shelf had this supply instead.
double bot_shelf_gain(const bot *self, const known_shelf *shelf, double supply);
