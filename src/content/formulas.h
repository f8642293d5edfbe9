// Rules that follow from the content alone. The world plays by them, and a bot, which can't see
// the world, plans by them.
#pragma once

#include "content/content.h"

bool shipyard_builds(const content *data, place_id place, ship_type_id type);

// A market's price is a straight line in its position: rested × (1 + impact × position / depth).
// This is the area under it from `low` over `quantity` units, in 1 / scale of the rested price.
static inline int64_t impact_area_scale(int64_t depth) {
    return 2000 * depth;
}

static inline int64_t impact_area(const market_rules *rules, int64_t depth, int64_t low,
                                  int64_t quantity) {
    int64_t height = impact_area_scale(depth) + rules->impact_permille * (2 * low + quantity);
    return quantity * MAX(height, 0);
}

// The share of a good that is left after so long in a hold: it halves every hold_seconds.
enum { WHOLE_SHARE = 1000000 };
int64_t hold_share_left(const content *data, item_id item, int64_t ticks);

bool pirate_haunts(const pirate_def *kind, int32_t danger);
int pirates_count_kinds(const content *data, int32_t danger);
// A flight is as dangerous as the worse of its ends: 0 where no pirate haunts that rating.
int32_t pirates_danger(const content *data, place_id from, place_id to);
// The end of a lane that its pirates come from, and what guards their base there; NULL if none.
place_id pirates_home(const content *data, place_id from, place_id to);
const pirate_def *pirates_fort(const content *data, place_id place);
int32_t pirates_ambush_percent(const content *data, int32_t danger);

// How many of it, at each run.
int32_t recipe_takes(const recipe_def *recipe, item_id item);
int32_t recipe_makes(const recipe_def *recipe, item_id item);

// The milestone that a part still needs, once those up to that rate are reached; or NULL.
const milestone_def *milestone_needed(const content *data, machine_id type, int64_t rate_reached);

// Shelves. Level 0 takes nothing, and but for an effect multiplies by one.

// Multipliers are counted in billionths.
#define MULTIPLIER_ONE INT64_C(1000000000)

// Every good that has a shelf at some tier, in the order of their opening. Gives how many.
int shelf_goods(const content *data, item_id goods[CONTENT_MAX_SHELVES]);
// How many times as much as the first level this one takes: so many units each pantry_seconds.
static inline int64_t shelf_draw(const content *data, int32_t level) {
    int64_t draw = level > 0;
    if (draw && level < 64 && data->kitchen.shelf_growth == 2) {
        return draw << (level - 1);
    }
    for (int32_t i = 1; i < level; i++) {
        draw *= data->kitchen.shelf_growth;
    }
    return draw;
}
// The highest level that so many units in so many minutes keep up.
int32_t shelf_level_for(const content *data, int64_t units, int64_t minutes);
// A multiplier, times that of a shelf. Start from MULTIPLIER_ONE.
money shelf_multiply(const content *data, const effect_set *effects, money multiplier,
                     int32_t level);

bool automation_is_open(const content *data, automation which, int32_t tier); // from 1
