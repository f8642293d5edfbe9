#include "challenge/standards.h"

enum { MOST_PARS = 16, MOST_COUNTED = 100000000 };
#define MOST_SCORE INT64_C(1000000000000)

static const char *const medal_names[MEDAL_COUNT] = {NULL, "bronze", "silver", "gold"};

// Scores are kept as exact fractions, so that a par is met by equalling it.
static json_t *card_to_json(const score_card *card) {
    json_t *scores = json_object();
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        json_object_set_new(scores, score_name(kind),
                            json_string(fraction_exact(card->of[kind]).text));
    }
    return scores;
}

static json_t *spread_to_json(const score_histogram *spread) {
    json_t *counts = json_array();
    for (int bin = 0; bin < spread->bin_count; bin++) {
        json_array_append_new(counts, json_integer(spread->counts[bin]));
    }
    return json_pack("{ss ss so}", "low", fraction_exact(spread->low).text, "width",
                     fraction_exact(spread->width).text, "counts", counts);
}

json_t *standards_to_json(const puzzle_def *puzzle) {
    json_t *pars = json_array(), *medals = json_object(), *spreads = json_object();
    for (int i = 0; i < puzzle->par_count; i++) {
        const puzzle_par *par = &puzzle->pars[i];
        json_array_append_new(pars, json_pack("{ss so ss*}", "name", par->name, "scores",
                                              card_to_json(&par->scores), "code", par->code));
    }
    for (medal_kind medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        json_object_set_new(medals, medal_names[medal], card_to_json(&puzzle->medals[medal]));
    }
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        if (puzzle->spreads[kind].bin_count) {
            json_object_set_new(spreads, score_name(kind), spread_to_json(&puzzle->spreads[kind]));
        }
    }
    return json_pack("{so so so}", "pars", pars, "medals", medals, "spreads", spreads);
}

static bool read_exact(const json_t *object, const char *key, fraction *out, reason *why) {
    const char *text = json_string_value(json_object_get(object, key));
    char *end = NULL;
    int64_t numerator = text ? strtoll(text, &end, 10) : NO_ID, denominator = 1;
    if (end && *end == '/') {
        denominator = strtoll(end + 1, &end, 10);
    }
    if (!end || end == text || *end || numerator < 0 || denominator < 1 ||
        MAX(numerator, denominator) > MOST_SCORE) {
        return REFUSE(why, "Each '%s' must be a number in quotes, such as \"45/2\".", key);
    }
    *out = fraction_of(numerator, denominator);
    return true;
}

static bool read_card(const json_t *scores, score_card *card, reason *why) {
    bool sound = true;
    for (score_kind kind = 0; sound && kind < SCORE_COUNT; kind++) {
        sound = read_exact(scores, score_name(kind), &card->of[kind], why);
    }
    return sound;
}

static const char *keep_text(const json_t *value, arena *pool) {
    return json_is_string(value)
               ? arena_text(pool, json_string_value(value), json_string_length(value))
               : NULL;
}

static bool read_pars(const json_t *list, arena *pool, puzzle_def *puzzle, reason *why) {
    if (json_array_size(list) < 1 || json_array_size(list) > MOST_PARS) {
        return REFUSE(why, "It must have from 1 to %d 'pars'.", MOST_PARS);
    }
    puzzle->par_count = (int)json_array_size(list);
    puzzle_par *pars = ARENA_ARRAY(pool, puzzle_par, puzzle->par_count);
    puzzle->pars = pars;
    for (int i = 0; i < puzzle->par_count; i++) {
        const json_t *par = json_array_get(list, (size_t)i);
        pars[i].name = keep_text(json_object_get(par, "name"), pool);
        pars[i].code = keep_text(json_object_get(par, "code"), pool);
        if (!pars[i].name) {
            return REFUSE(why, "Par %d has no 'name'.", i + 1);
        }
        if (!read_card(json_object_get(par, "scores"), &pars[i].scores, why)) {
            return false;
        }
    }
    return true;
}

static bool read_spread(const json_t *given, score_histogram *spread, reason *why) {
    *spread = (score_histogram){0};
    if (!given) {
        return true;
    }
    if (!read_exact(given, "low", &spread->low, why) ||
        !read_exact(given, "width", &spread->width, why)) {
        return false;
    }
    const json_t *counts = json_object_get(given, "counts");
    bool sound = spread->width.numerator && json_array_size(counts) <= SCORE_MAX_BINS;
    for (size_t bin = 0; sound && bin < json_array_size(counts); bin++) {
        json_int_t count = json_integer_value(json_array_get(counts, bin));
        sound = count >= 0 && count <= MOST_COUNTED;
        spread->counts[spread->bin_count++] = sound ? (int)count : 0;
    }
    return sound || REFUSE(why, "A spread needs a 'width' over 0, and up to %d 'counts' from 0.",
                           SCORE_MAX_BINS);
}

bool standards_from_json(const json_t *root, arena *pool, puzzle_def *puzzle, reason *why) {
    puzzle_def read = *puzzle;
    bool sound = read_pars(json_object_get(root, "pars"), pool, &read, why);
    for (medal_kind medal = MEDAL_BRONZE; sound && medal < MEDAL_COUNT; medal++) {
        const json_t *marks = json_object_get(json_object_get(root, "medals"), medal_names[medal]);
        sound = read_card(marks, &read.medals[medal], why);
    }
    for (score_kind kind = 0; sound && kind < SCORE_COUNT; kind++) {
        const json_t *spread = json_object_get(json_object_get(root, "spreads"), score_name(kind));
        sound = read_spread(spread, &read.spreads[kind], why);
    }
    read.has_medals = true;
    *puzzle = sound ? read : *puzzle;
    return sound;
}
