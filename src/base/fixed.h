// Trigonometry and roots in integers, for rules that must give the same answer on every computer.
#pragma once

#include "base/base.h"

enum { FIXED_ONE = 65536 }; // both the value 1 and a whole turn

// The sine of an angle in 65,536ths of a turn, scaled by FIXED_ONE.
int64_t fixed_sine(int64_t angle);
int64_t fixed_cosine(int64_t angle);

// How far round something with this period is at this time, as an angle.
int64_t fixed_phase(int64_t time, int64_t period);

int64_t integer_root(int64_t value); // square root, rounded down

static inline int64_t divide_down(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor - (value % divisor < 0);
}

static inline int64_t divide_up(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor + (value % divisor > 0);
}
