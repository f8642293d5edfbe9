#include "ratio/exact.h"

enum { SHOWN_DIGITS = 3 };

static void set_integer(mpz_t out, int64_t value) {
    assert(value >= 0);
    mpz_import(out, 1, 1, sizeof value, 0, 0, &value);
}

void exact_set(mpq_t out, yaml_fraction value) {
    set_integer(mpq_numref(out), llabs(value.numerator));
    set_integer(mpq_denref(out), value.denominator);
    mpq_canonicalize(out);
    if (value.numerator < 0) {
        mpq_neg(out, out);
    }
}

void exact_round_up(mpq_t out, const mpq_t value) {
    mpz_cdiv_q(mpq_numref(out), mpq_numref(value), mpq_denref(value));
    mpz_set_ui(mpq_denref(out), 1);
}

bool exact_parse(mpq_t out, const char *text, reason *why) {
    size_t length = strlen(text);
    if (length > EXACT_MAX_CHARACTERS) {
        return REFUSE(why, "A number may have at most %d characters.", EXACT_MAX_CHARACTERS);
    }
    if (strspn(text, "0123456789/") == length && mpq_set_str(out, text, 10) == 0 &&
        mpz_sgn(mpq_denref(out)) > 0) {
        mpq_canonicalize(out);
        return true;
    }
    yaml_fraction value = {0, 1};
    bool read = yaml_number(&(yaml_node){.kind = YAML_TEXT, .text = text}, &value, why);
    exact_set(out, value);
    return read;
}

const char *exact_text(arena *pool, const mpq_t value) {
    size_t digits = mpz_sizeinbase(mpq_numref(value), 10) + mpz_sizeinbase(mpq_denref(value), 10);
    return mpq_get_str(ARENA_ARRAY(pool, char, digits + sizeof "-/"), 10, value);
}

// Enough that a small value still shows SHOWN_DIGITS digits.
static int decimal_places(const mpq_t value) {
    mpz_t scaled;
    mpz_init_set(scaled, mpq_numref(value));
    int places = SHOWN_DIGITS - 1;
    for (; mpz_sgn(scaled) > 0 && mpz_cmp(scaled, mpq_denref(value)) < 0; places++) {
        mpz_mul_ui(scaled, scaled, 10);
    }
    mpz_clear(scaled);
    return places;
}

const char *exact_decimal(arena *pool, const mpq_t value) {
    int places = decimal_places(value);
    mpz_t unit, whole, rest;
    mpz_inits(unit, whole, rest, NULL);
    mpz_ui_pow_ui(unit, 10, (unsigned long)places);
    mpz_mul(whole, mpq_numref(value), unit);
    mpz_fdiv_qr(whole, rest, whole, mpq_denref(value));
    bool rounded = mpz_sgn(rest) != 0;
    mpz_mul_2exp(rest, rest, 1);
    mpz_add_ui(whole, whole, mpz_cmp(rest, mpq_denref(value)) >= 0);
    mpz_fdiv_qr(whole, rest, whole, unit);
    mpz_add(rest, rest, unit); // a leading 1 keeps its zeros, and then gives way to the point

    char *text = ARENA_ARRAY(pool, char, mpz_sizeinbase(whole, 10) + (size_t)places + sizeof "~1.");
    text[0] = '~';
    char *point = strchr(mpz_get_str(text + rounded, 10, whole), '\0');
    *mpz_get_str(point, 10, rest) = '.';
    size_t length = strlen(text);
    while (!rounded && text[length - 1] == '0') {
        length--;
    }
    text[length - (text[length - 1] == '.')] = '\0';
    mpz_clears(unit, whole, rest, NULL);
    return text;
}
