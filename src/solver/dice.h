// A stream of random numbers from a seed. C leaves the order of a call's arguments open, so never
// roll twice in one expression.
#pragma once

#include "base/hash.h"

typedef struct {
    uint64_t seed;
    int64_t rolls;
} dice;

// From 0 to one less than `sides`.
static inline int roll(dice *luck, int sides) {
    return (int)((random_at(luck->seed, 0, 0, luck->rolls++) >> 32) * (uint64_t)sides >> 32);
}

static inline bool chance(dice *luck, int percent) {
    return roll(luck, 100) < percent;
}
