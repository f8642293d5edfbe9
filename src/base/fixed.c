#include "base/fixed.h"

static int32_t sine_in_first_quarter(uint64_t angle) {
    const uint64_t one = UINT64_C(1) << 30;
    const uint64_t pi = 3373259426; // in units of 2^-30
    uint64_t x = angle * pi / FIXED_HALF_TURN;

    // Taylor's series to the 11th power, innermost term first.
    uint64_t series = one;
    for (uint32_t power = 11; power > 1; power -= 2) {
        series = one - (uint32_t)(x * x / one * series / one) / (power * (power - 1));
    }
    return (int32_t)((x * series / one * FIXED_ONE + one / 2) / one);
}

void sine_table_fill(sine_table *table) {
    for (uint64_t angle = 0; angle <= FIXED_QUARTER_TURN; angle++) {
        table->of[angle] = sine_in_first_quarter(angle);
    }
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
