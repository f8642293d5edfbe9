// Effects: the ways in which research, perks and the like bend the rules for one player. A pack
// writes them as `gives: {jar_price: 20, speed: -10}`. world/effects.h adds up a player's.
#pragma once

#include "base/base.h"

// Each row has the key in a pack, the trade that it concerns, the bounds of a player's sum, and
// the words on either side of an amount. One whose sum is at most 1 is a switch, and is told
// without the amount.
// clang-format off
#define EFFECTS(X) \
    X(JAR_PRICE, "jar_price", "kitchen",   -90, 1000000, "Jar price ", "%") \
    X(PANTRY,    "pantry",    "kitchen",     0, 1000000, "Pantry ", "") \
    X(SPEED,     "speed",     "trade",     -90, 1000000, "Ship speed ", "%") \
    X(HOLD,      "hold",      "trade",     -90, 1000000, "Ship holds ", "%") \
    X(POWER,     "power",     "factories",   0, 1000000, "Plot power ", "") \
    X(WAREHOUSE, "warehouse", "factories",   0, 1000000, "Plot storage ", "")
// clang-format on

#define EFFECT_ID(id, ...) EFFECT_##id,
typedef enum { EFFECTS(EFFECT_ID) EFFECT_COUNT } effect_kind;

typedef struct {
    const char *trade;
    int32_t least, most;
    const char *before, *after;
} effect_traits;
extern const effect_traits effect_table[EFFECT_COUNT];
extern const char *const effect_names[]; // ends in NULL

// All zeros leaves the rules as the pack has them.
typedef struct {
    int32_t of[EFFECT_COUNT];
} effect_set;

typedef struct {
    char text[160];
} effect_words;
// "Jar price +20%, Ship speed -10%"
effect_words effects_describe(const effect_set *set);
