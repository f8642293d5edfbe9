// A price is a function of time: the local normal, a slow cycle, bell-shaped noise and the news.
// Nothing is stored, so asking costs the same after a year as after a second.
#pragma once

#include "world/listing.h"

// Each use of randomness in the world has a purpose of its own. Never reorder these.
typedef enum {
    RANDOM_CYCLE,
    RANDOM_NOISE,
    RANDOM_NEWS,
    RANDOM_SYNDICATE,
    RANDOM_BRANCH,
    RANDOM_FAILURE,
    RANDOM_WAR,
    RANDOM_BANK_LOSS,
    RANDOM_SHIP_PRICE,
    RANDOM_AMBUSH,
    RANDOM_CONTRACT
} random_purpose;

// A port has at most one story at a time.
story price_story(const world *game, place_id place, int64_t tick);
bool price_story_affects(const content *data, news_id news, item_id item);

// Prices hold still within a step.
int64_t price_step_ticks(const content *data);

// The middle price in mills, before the spread and the effect of recent trades.
money price_at(const world *game, good_at good, int64_t tick);
