// Exact rates and shares, always in lowest terms.
#pragma once

#include "base/format.h"

typedef struct {
    int64_t numerator, denominator; // the denominator is positive
} fraction;

#define FRACTION_ZERO ((fraction){0, 1})

fraction fraction_of(int64_t numerator, int64_t denominator);
fraction fraction_add(fraction a, fraction b);
fraction fraction_subtract(fraction a, fraction b);
fraction fraction_multiply(fraction a, fraction b);
fraction fraction_divide(fraction a, fraction b); // b is positive
int fraction_compare(fraction a, fraction b);

int64_t fraction_scaled(fraction value, int64_t scale); // value × scale, rounded to the nearest
formatted fraction_exact(fraction value);               // 20  45/2
formatted fraction_decimal(fraction value);             // 20  22.5  13.33
