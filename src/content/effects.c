#include "content/effects.h"

#include "base/amount.h"
#include "base/text.h"

#define TRAITS(id, key, ...) {__VA_ARGS__},
const effect_traits effect_table[EFFECT_COUNT] = {EFFECTS(TRAITS)};

#define NAME(id, key, ...) key,
const char *const effect_names[] = {EFFECTS(NAME) NULL};

money effect_scale(const effect_set *set, effect_kind kind, money value) {
    return set->of[kind] ? money_scale_down(value, 100 + set->of[kind], 100) : value;
}

// Dollars and seconds are written as they are everywhere else.
static void append_amount(effect_words *words, int32_t amount, const char *unit) {
    if (amount > 0 && text_equal(unit, " dollars")) {
        text_append(words->text, sizeof words->text, "+%s", format_price(amount).text);
    } else if (amount > 0 && text_equal(unit, " s")) {
        text_append(words->text, sizeof words->text, "+%s", format_duration(amount).text);
    } else {
        text_append(words->text, sizeof words->text, "%+d%s", amount, unit);
    }
}

effect_words effects_describe(const effect_set *set) {
    effect_words words = {""};
    for (int kind = 0; kind < EFFECT_COUNT; kind++) {
        const effect_traits *traits = &effect_table[kind];
        if (!set->of[kind]) {
            continue;
        }
        text_append(words.text, sizeof words.text, "%s%s", *words.text ? ". " : "", traits->before);
        if (traits->most > 1) {
            append_amount(&words, set->of[kind], traits->after);
        }
    }
    return words;
}
