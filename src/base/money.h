// Whole dollars, and other counts that outgrow 64 bits. Sums and products stop at MONEY_MAX.
#pragma once

#include "base/base.h"

typedef __int128 money;

// 10^36: the sum of a hundred such amounts still fits the type.
#define MONEY_MAX ((money)1000000000000000000 * 1000000000000000000)

// The rules spend much of their time in these, so each does the usual case inline, and calls one of
// the following only for the rest.
money money_add_large(money a, money b);
money money_multiply_large(money a, money b);
money money_scale_large(money amount, int64_t numerator, int64_t denominator, int64_t bias);

static inline bool money_is_small(money amount) {
    return amount == (int64_t)amount;
}

// The upper half alone tells that an amount is so far inside the range that two can be added.
static inline bool money_is_moderate(money amount) {
    const uint64_t bound = (uint64_t)(MONEY_MAX >> 66);
    return __builtin_expect((uint64_t)(amount >> 64) + bound < 2 * bound, 1);
}

static inline money money_add(money a, money b) {
    return money_is_moderate(a) && money_is_moderate(b) ? a + b : money_add_large(a, b);
}

static inline money money_multiply(money a, money b) {
    bool fits =
        money_is_small(a) && money_is_small(b) && money_is_moderate((money)(int64_t)a * (int64_t)b);
    return fits ? (money)(int64_t)a * (int64_t)b : money_multiply_large(a, b);
}

static inline money money_scale(money amount, int64_t numerator, int64_t denominator,
                                int64_t bias) {
    assert(amount >= 0 && numerator >= 0 && denominator > 0);
    unsigned __int128 product = (unsigned __int128)amount * (uint64_t)numerator + (uint64_t)bias;
    uint64_t upper = (uint64_t)(amount >> 64);
    if (!upper && !(product >> 64)) {
        return (money)((uint64_t)product / (uint64_t)denominator);
    }
    bool fits = !upper || (upper | (uint64_t)numerator) <= INT32_MAX;
    return fits ? (money)MIN(product / (uint64_t)denominator, MONEY_MAX)
                : money_scale_large(amount, numerator, denominator, bias);
}

// amount × numerator / denominator with no overflow on the way, for non-negative arguments.
// A player pays the one rounded up and receives the one rounded down, so splitting never gains.
static inline money money_scale_down(money amount, int64_t numerator, int64_t denominator) {
    return money_scale(amount, numerator, denominator, 0);
}

static inline money money_scale_up(money amount, int64_t numerator, int64_t denominator) {
    return money_scale(amount, numerator, denominator, denominator - 1);
}

// Decimal digits with an optional minus sign, within ±MONEY_MAX.
bool money_parse(const char *text, money *out);
