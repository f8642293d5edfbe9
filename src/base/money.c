#include "base/money.h"

static money within_range(money amount) {
    return CLAMP_TO(amount, -MONEY_MAX, MONEY_MAX);
}

money money_add_large(money a, money b) {
    return within_range(within_range(a) + within_range(b));
}

money money_multiply_large(money a, money b) {
    money product = 0;
    if (__builtin_mul_overflow(a, b, &product)) {
        return (a < 0) == (b < 0) ? MONEY_MAX : -MONEY_MAX;
    }
    return within_range(product);
}

money money_scale_large(money amount, int64_t numerator, int64_t denominator, int64_t bias) {
    money whole = money_multiply(amount / denominator, numerator);
    return money_add(whole, (amount % denominator * numerator + bias) / denominator);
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
