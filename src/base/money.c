#include "base/money.h"

// Most amounts are, and 64-bit comparisons and divisions are several times quicker.
static bool is_small(money amount) {
    return amount == (int64_t)amount;
}

// The upper half alone tells that an amount is so far inside the range that two can be added.
static bool is_moderate(money amount) {
    const uint64_t bound = (uint64_t)(MONEY_MAX >> 66);
    return __builtin_expect((uint64_t)(amount >> 64) + bound < 2 * bound, 1);
}

static money within_range(money amount) {
    return is_moderate(amount) ? amount : CLAMP_TO(amount, -MONEY_MAX, MONEY_MAX);
}

money money_add(money a, money b) {
    if (is_moderate(a) && is_moderate(b)) {
        return a + b;
    }
    return within_range(within_range(a) + within_range(b));
}

money money_multiply(money a, money b) {
    money product = 0;
    if (__builtin_mul_overflow(a, b, &product)) {
        return (a < 0) == (b < 0) ? MONEY_MAX : -MONEY_MAX;
    }
    return within_range(product);
}

static money scale(money amount, int64_t numerator, int64_t denominator, int64_t bias) {
    assert(amount >= 0 && numerator >= 0 && denominator > 0);
    if (is_small(amount)) { // the product fits, so one division will do
        money product = (money)(int64_t)amount * numerator + bias;
        return is_small(product) ? (int64_t)product / denominator
                                 : within_range(product / denominator);
    }
    if (amount >> 64 <= INT32_MAX && numerator <= INT32_MAX) { // as it does with a small factor
        return within_range((amount * numerator + bias) / denominator);
    }
    money whole = money_multiply(amount / denominator, numerator);
    return money_add(whole, (amount % denominator * numerator + bias) / denominator);
}

money money_scale_down(money amount, int64_t numerator, int64_t denominator) {
    return scale(amount, numerator, denominator, 0);
}

money money_scale_up(money amount, int64_t numerator, int64_t denominator) {
    return scale(amount, numerator, denominator, denominator - 1);
}

bool money_parse(const char *text, money *out) {
    bool negative = *text == '-';
    const char *digit = text + negative;
    money value = 0;
    do {
        if (*digit < '0' || *digit > '9') {
            return false;
        }
        value = value * 10 + (*digit - '0');
        if (value > MONEY_MAX) {
            return false;
        }
    } while (*++digit);
    *out = negative ? -value : value;
    return true;
}
