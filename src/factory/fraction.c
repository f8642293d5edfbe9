#include "factory/fraction.h"

#include "base/text.h"

typedef __int128 wide;

// Analysis bounds the common multiple of its cycles, which keeps every result within 64 bits.
static fraction reduced(wide numerator, wide denominator) {
    assert(denominator > 0);
    wide divisor = denominator;
    for (wide rest = numerator < 0 ? -numerator : numerator; rest;) {
        wide next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    numerator /= divisor;
    denominator /= divisor;
    assert(numerator == (int64_t)numerator && denominator == (int64_t)denominator);
    return (fraction){(int64_t)numerator, (int64_t)denominator};
}

fraction fraction_of(int64_t numerator, int64_t denominator) {
    return reduced(numerator, denominator);
}

fraction fraction_add(fraction a, fraction b) {
    return reduced((wide)a.numerator * b.denominator + (wide)b.numerator * a.denominator,
                   (wide)a.denominator * b.denominator);
}

fraction fraction_subtract(fraction a, fraction b) {
    return fraction_add(a, (fraction){-b.numerator, b.denominator});
}

fraction fraction_multiply(fraction a, fraction b) {
    return reduced((wide)a.numerator * b.numerator, (wide)a.denominator * b.denominator);
}

fraction fraction_divide(fraction a, fraction b) {
    return reduced((wide)a.numerator * b.denominator, (wide)a.denominator * b.numerator);
}

int fraction_compare(fraction a, fraction b) {
    wide left = (wide)a.numerator * b.denominator, right = (wide)b.numerator * a.denominator;
    return (left > right) - (left < right);
}

int64_t fraction_scaled(fraction value, int64_t scale) {
    wide twice = 2 * (wide)value.numerator * scale;
    return (int64_t)((twice + (twice < 0 ? -value.denominator : value.denominator)) /
                     (2 * (wide)value.denominator));
}

formatted fraction_exact(fraction value) {
    formatted out = format_digits(value.numerator);
    if (value.denominator != 1) {
        text_append(out.text, sizeof out.text, "/%" PRId64, value.denominator);
    }
    return out;
}

formatted fraction_decimal(fraction value) {
    int64_t hundredths = llabs(fraction_scaled(value, 100));
    formatted out;
    text_format(out.text, sizeof out.text, "%s%" PRId64,
                value.numerator < 0 && hundredths ? "-" : "", hundredths / 100);
    if (hundredths % 10) {
        text_append(out.text, sizeof out.text, ".%02" PRId64, hundredths % 100);
    } else if (hundredths % 100) {
        text_append(out.text, sizeof out.text, ".%" PRId64, hundredths % 100 / 10);
    }
    return out;
}
