#include "base/fixed.h"

enum { HALF_TURN = FIXED_ONE / 2, QUARTER_TURN = FIXED_ONE / 4 };

int64_t fixed_sine(int64_t angle) {
    const uint64_t one = UINT64_C(1) << 30;
    const uint64_t pi = 3373259426; // in units of 2^-30
    uint64_t within_turn = (uint64_t)angle % FIXED_ONE;
    uint64_t within_half = within_turn % HALF_TURN;
    uint64_t x = MIN(within_half, HALF_TURN - within_half) * pi / HALF_TURN;

    // Taylor's series to the 11th power, innermost term first.
    uint64_t series = one;
#pragma GCC unroll 5 // so that each division is by a constant
    for (uint32_t power = 11; power > 1; power -= 2) {
        series = one - (uint32_t)(x * x / one * series / one) / (power * (power - 1));
    }
    int64_t sine = (int64_t)((x * series / one * FIXED_ONE + one / 2) / one);
    return within_turn < HALF_TURN ? sine : -sine;
}

int64_t fixed_cosine(int64_t angle) {
    return fixed_sine(angle + QUARTER_TURN);
}

int64_t fixed_phase(int64_t time, int64_t period) {
    return time % period * FIXED_ONE / period;
}

// Newton's method, which falls to the root from any guess above it.
int64_t integer_root(int64_t value) {
    assert(value >= 0);
    if (value == 0) {
        return 0;
    }
    int half_bits = (64 - __builtin_clzll((uint64_t)value)) / 2;
    int64_t root = ((INT64_C(1) << half_bits) + (value >> half_bits)) / 2;
    while ((uint64_t)root * (uint64_t)root > (uint64_t)value) {
        root = (root + value / root) / 2;
    }
    return root;
}
