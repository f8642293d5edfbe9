#include "base/amount.h"

#include "base/text.h"

#include <strings.h>

enum { SHOWN_DIGITS = 4 };

// Each is a thousand of the one before. The last holds the largest 128-bit number.
static const struct {
    const char *suffix, *name;
} sizes[] = {{"K", "thousand"},    {"M", "million"},      {"B", "billion"},
             {"T", "trillion"},    {"Qa", "quadrillion"}, {"Qi", "quintillion"},
             {"Sx", "sextillion"}, {"Sp", "septillion"},  {"Oc", "octillion"},
             {"No", "nonillion"},  {"Dc", "decillion"},   {"Ud", "undecillion"}};

static formatted shorten(money value, const char *unit, bool keep_zeros) {
    formatted exact = format_digits(value);
    const char *digits = exact.text + (value < 0);
    int length = (int)strlen(digits);

    formatted out;
    text_format(out.text, sizeof out.text, "%s%s", value < 0 ? "-" : "", unit);
    if (length < SHOWN_DIGITS) {
        text_append(out.text, sizeof out.text, "%s", digits);
    } else if (length == SHOWN_DIGITS) {
        text_append(out.text, sizeof out.text, "%c,%s", digits[0], digits + 1);
    } else {
        int thousands = (length - 1) / 3;
        int whole = length - 3 * thousands;
        int shown = SHOWN_DIGITS;
        while (!keep_zeros && shown > whole && digits[shown - 1] == '0') {
            shown--;
        }
        text_append(out.text, sizeof out.text, "%.*s%s%.*s%s", whole, digits,
                    shown > whole ? "." : "", shown - whole, digits + whole,
                    sizes[thousands - 1].suffix);
    }
    return out;
}

formatted format_count(money value) {
    return shorten(value, "", false);
}

formatted format_money(money dollars) {
    return shorten(dollars, "$", false);
}

formatted format_ticking(money dollars) {
    return shorten(dollars, "$", true);
}

formatted format_price(money dollars) {
    money last_place = 1;
    for (money rest = dollars; rest >= 10000; rest /= 10) {
        last_place *= 10;
    }
    return format_money(money_add(dollars, last_place - 1));
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c | ' ') >= 'a' && (c | ' ') <= 'z';
}

static const char *read_digits(const char *at, money *value) {
    for (; is_digit(*at); at++) {
        *value = money_add(money_multiply(*value, 10), *at - '0');
    }
    return at;
}

static const char *read_size(const char *at, written_amount *amount) {
    if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '+')])) {
        money power = 0;
        at = read_digits(at + 1 + (at[1] == '+'), &power);
        amount->power += (int)MIN(power, 99);
        return at;
    }
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        size_t length = strlen(sizes[i].suffix);
        if (strncasecmp(at, sizes[i].suffix, length) == 0 && !is_letter(at[length])) {
            amount->power += 3 * (i + 1);
            amount->size = sizes[i].name;
            amount->size_length = (int)length;
            return at + length;
        }
    }
    return at;
}

written_amount amount_read(const char *text) {
    written_amount amount = {0};
    const char *at = read_digits(text, &amount.digits);
    if (at == text) {
        return amount;
    }
    while (*at == ',' && strspn(at + 1, "0123456789") == 3) {
        at = read_digits(at + 1, &amount.digits);
    }
    if (*at == '.' && is_digit(at[1])) {
        for (at++; is_digit(*at); at++) {
            if (amount.digits < MONEY_MAX / 10) {
                amount.digits = 10 * amount.digits + (*at - '0');
                amount.power--;
            }
        }
    }
    amount.length = (int)(read_size(at, &amount) - text);
    return amount;
}

formatted amount_scientific(written_amount amount) {
    formatted digits = format_digits(amount.digits);
    int decimals = (int)strlen(digits.text) - 1;
    int power = amount.power + decimals;
    while (decimals > 0 && decimals < SHOWN_DIGITS - 1 && digits.text[decimals] == '0') {
        decimals--; // 600M is 6e8, but 600.0M is ticking
    }
    formatted out;
    text_format(out.text, sizeof out.text, "%c%s%.*se%d", digits.text[0], decimals ? "." : "",
                decimals, digits.text + 1, power);
    return out;
}

bool amount_parse(const char *text, money *out) {
    text += strspn(text, " ");
    text += *text == '$';
    written_amount amount = amount_read(text);
    if (amount.length == 0 || text[amount.length + (int)strspn(text + amount.length, " ")]) {
        return false;
    }
    *out = amount.digits;
    for (int i = 0; i < abs(amount.power); i++) {
        *out = amount.power > 0 ? money_multiply(*out, 10) : *out / 10;
    }
    return true;
}

bool amount_parse_begun(const char *text, money *least) {
    bool begun = amount_parse(text, least);
    for (int i = 0; i < COUNT_OF(sizes) && !begun; i++) {
        formatted longer;
        text_format(longer.text, sizeof longer.text, "%s%s", text,
                    sizes[i].suffix[1] ? sizes[i].suffix + 1 : "0");
        begun = amount_parse(longer.text, least);
    }
    return begun;
}
