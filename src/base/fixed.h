// Trigonometry and roots in integers, for rules that must give the same answer on every computer.
#pragma once

#include "base/base.h"

enum { FIXED_ONE = 65536 }; // both the value 1 and a whole turn
enum { FIXED_HALF_TURN = FIXED_ONE / 2, FIXED_QUARTER_TURN = FIXED_ONE / 4 };

// Every price and every flight takes sines, so they are worked out beforehand.
typedef struct {
    int32_t of[FIXED_QUARTER_TURN + 1];
} sine_table;

void sine_table_fill(sine_table *table);

// The sine of an angle in 65,536ths of a turn, scaled by FIXED_ONE.
static inline int64_t fixed_sine(const sine_table *table, int64_t angle) {
    uint64_t within_half = (uint64_t)angle % FIXED_HALF_TURN;
    int64_t sine = table->of[MIN(within_half, FIXED_HALF_TURN - within_half)];
    return (uint64_t)angle % FIXED_ONE < FIXED_HALF_TURN ? sine : -sine;
}

static inline int64_t fixed_cosine(const sine_table *table, int64_t angle) {
    return fixed_sine(table, angle + FIXED_QUARTER_TURN);
}

// How far round something with this period is at this time, as an angle.
static inline int64_t fixed_phase(int64_t time, int64_t period) {
    return time % period * FIXED_ONE / period;
}

int64_t integer_root(int64_t value); // square root, rounded down

static inline int64_t divide_down(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor - (value % divisor < 0);
}

static inline int64_t divide_up(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor + (value % divisor > 0);
}
