// Whole dollars, and other counts that outgrow 64 bits. Sums and products stop at MONEY_MAX.
#pragma once

#include "base/base.h"

typedef __int128 money;

// 10^36: the sum of a hundred such amounts still fits the type.
#define MONEY_MAX ((money)1000000000000000000 * 1000000000000000000)

money money_add(money a, money b);
money money_multiply(money a, money b);

// amount × numerator / denominator with no overflow on the way, for non-negative arguments.
// A player pays the one rounded up and receives the one rounded down, so splitting never gains.
money money_scale_down(money amount, int64_t numerator, int64_t denominator);
money money_scale_up(money amount, int64_t numerator, int64_t denominator);

// Decimal digits with an optional minus sign, within ±MONEY_MAX.
bool money_parse(const char *text, money *out);
