// Numbers as people type them, read without floating point.
#include "content/yaml.h"

#include "base/format.h"
#include "base/text.h"

enum { MAX_NUMBER_BYTES = 64, MAX_EXPONENT = 40 };

typedef struct {
    money numerator, denominator;
} wide_fraction;

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

// Drops the marks in 1,000,000 or 1 000, and gives how many there were.
static int drop_group_marks(char *text, char mark) {
    char *at = text + count_digits(text);
    if (at == text || at - text > 3 || text[0] == '0') {
        return 0;
    }
    int marks = 0;
    for (; *at == mark && count_digits(at + 1) == 3; at += 3, marks++) {
        memmove(at, at + 1, strlen(at));
    }
    return marks;
}

static bool read_decimal(const char *text, wide_fraction *out) {
    *out = (wide_fraction){0, 1};
    bool point = false;
    int digits = 0;
    for (; *text && *text != 'e' && *text != 'E'; text++) {
        if (count_digits(text)) {
            out->numerator = money_add(money_multiply(out->numerator, 10), *text - '0');
            out->denominator = money_multiply(out->denominator, point ? 10 : 1);
            digits++;
        } else if ((*text == '.' || *text == ',') && !point) {
            point = true;
        } else if (*text != '_' || !digits || !count_digits(text + 1)) {
            return false;
        }
    }
    int64_t exponent = 0;
    if (!digits || (*text && !text_to_int(text + 1, &exponent))) {
        return false;
    }
    exponent = CLAMP_TO(exponent, -MAX_EXPONENT, MAX_EXPONENT);
    money *scaled = exponent < 0 ? &out->denominator : &out->numerator;
    for (int i = 0; i < llabs(exponent); i++) {
        *scaled = money_multiply(*scaled, 10);
    }
    return true;
}

static bool read_fraction(char *text, wide_fraction *out) {
    char *slash = strchr(text, '/');
    wide_fraction under = {1, 1};
    if (slash) {
        *slash = '\0';
    }
    if (!read_decimal(text, out) || (slash && !read_decimal(slash + 1, &under))) {
        return false;
    }
    out->numerator = money_multiply(out->numerator, under.denominator);
    out->denominator = money_multiply(out->denominator, under.numerator);
    return out->denominator > 0;
}

static bool reduce(wide_fraction value, money most, wide_fraction *out) {
    if (value.numerator >= MONEY_MAX || value.denominator >= MONEY_MAX) {
        return false;
    }
    money divisor = value.denominator;
    for (money rest = value.numerator % divisor; rest;) {
        money next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    *out = (wide_fraction){value.numerator / divisor, value.denominator / divisor};
    return out->numerator <= most && out->denominator <= most;
}

static bool read_number(const yaml_node *node, bool whole, money most, wide_fraction *out,
                        reason *why) {
    const char *typed = node->text;
    bool typeset_minus = text_starts_with(typed, "\u2212");
    bool negative = typeset_minus || *typed == '-';
    typed += typeset_minus ? strlen("\u2212") : negative || *typed == '+';
    char text[MAX_NUMBER_BYTES];
    text_copy(text, sizeof text, typed + (*typed == '$'));

    drop_group_marks(text, ' ');
    int commas = drop_group_marks(text, ',');
    bool ambiguous = commas == 1 && !whole && !strchr(text, '.');
    wide_fraction value;
    if ((commas && strchr(text, ',')) || !read_fraction(text, &value)) {
        return REFUSE(why, "Expected a number, not %s.", yaml_describe(node).text);
    }
    if (ambiguous) {
        return REFUSE(why,
                      "The comma in %s could mark thousands or decimals. Write %s, or use a point.",
                      yaml_describe(node).text, text);
    }
    if (strlen(typed) >= sizeof text || !reduce(value, most, out)) {
        return REFUSE(why, "%s has too many digits: the limit is %zu.", yaml_describe(node).text,
                      strlen(format_digits(most).text) - 1);
    }
    out->numerator *= negative ? -1 : 1;
    return true;
}

bool yaml_number(const yaml_node *node, yaml_fraction *out, reason *why) {
    wide_fraction value;
    if (!read_number(node, false, INT64_MAX, &value, why)) {
        return false;
    }
    *out = (yaml_fraction){(int64_t)value.numerator, (int64_t)value.denominator};
    return true;
}

static bool read_whole(const yaml_node *node, money most, money *out, reason *why) {
    wide_fraction value;
    if (!read_number(node, true, most, &value, why)) {
        return false;
    }
    if (value.denominator != 1) {
        return REFUSE(why, "Expected a whole number, not %s.", yaml_describe(node).text);
    }
    const char *point = strchr(node->text, '.');
    if (point && text_equal(point, ".000") && point - node->text <= 3 && value.numerator) {
        return REFUSE(why, "The point in %s could mark thousands or decimals. Leave it out.",
                      yaml_describe(node).text);
    }
    *out = value.numerator;
    return true;
}

bool yaml_whole_number(const yaml_node *node, int64_t *out, reason *why) {
    money value = 0;
    if (!read_whole(node, INT64_MAX, &value, why)) {
        return false;
    }
    *out = (int64_t)value;
    return true;
}

bool yaml_money(const yaml_node *node, money *out, reason *why) {
    return read_whole(node, MONEY_MAX, out, why);
}
