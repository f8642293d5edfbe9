#include "base/fixed.h"

enum { HALF_TURN = FIXED_ONE / 2, QUARTER_TURN = FIXED_ONE / 4 };

int64_t fixed_sine(int64_t angle) {
    const int64_t one = INT64_C(1) << 30;
    const int64_t pi = 3373259426; // in units of 2^-30
    int64_t within_turn = angle & (FIXED_ONE - 1);
    int64_t within_half = within_turn % HALF_TURN;
    int64_t x = MIN(within_half, HALF_TURN - within_half) * pi / HALF_TURN;

    // Taylor's series to the 11th power, innermost term first.
    int64_t series = one;
#pragma GCC unroll 5 // so that each division is by a constant
    for (int64_t power = 11; power > 1; power -= 2) {
        series = one - x * x / one * series / one / (power * (power - 1));
    }
    int64_t sine = (x * series / one * FIXED_ONE + one / 2) / one;
    return within_turn < HALF_TURN ? sine : -sine;
}

int64_t fixed_cosine(int64_t angle) {
    return fixed_sine(angle + QUARTER_TURN);
}

int64_t fixed_phase(int64_t time, int64_t period) {
    return time % period * FIXED_ONE / period;
}

int64_t integer_root(int64_t value) {
    assert(value >= 0);
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << (63 - __builtin_clzll((uint64_t)value | 1)) / 2; bit;
         bit >>= 1) {
        uint64_t guess = (uint64_t)(root + bit);
        root += guess * guess <= (uint64_t)value ? bit : 0;
    }
    return root;
}

int64_t divide_down(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor - (value % divisor < 0);
}

int64_t divide_up(int64_t value, int64_t divisor) {
    assert(divisor > 0);
    return value / divisor + (value % divisor > 0);
}
