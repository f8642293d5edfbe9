#include "server/gallery/measuring.h"

#include "server/gallery/gallery.h"
#include "server/pictures/pictures.h"

enum { MAX_JSON_BYTES = 2 << 20 };

static analysis_options options_within(const budget *work) {
    return (analysis_options){ENGINE_FAST, true, PICTURES_EFFORT, &work->spent};
}

bool measuring_read(server *host, const char *code, measured_design *out, reason *why) {
    *out = (measured_design){0};
    bool read = rules_read(host->book, pictures_content(host), code, MAX_JSON_BYTES, &out->plan,
                           &out->rules, why);
    if (read && out->rules.puzzle) {
        text_copy(out->plan.challenge, sizeof out->plan.challenge, out->rules.puzzle->id);
    }
    return read;
}

bool measuring_as_solution(server *host, const measured_design *design, const budget *work,
                           measured_design *out) {
    *out = (measured_design){design->plan, {host->book->data}};
    if (design->rules.puzzle || !rules_convert(design->rules.data, &design->plan.design,
                                               out->rules.data, &out->plan.design, NULL)) {
        return false;
    }
    out->rules.puzzle = rules_recognise(host->book, &out->plan.design, options_within(work));
    if (!out->rules.puzzle) {
        design_free(&out->plan.design);
        return false;
    }
    text_copy(out->plan.challenge, sizeof out->plan.challenge, out->rules.puzzle->id);
    return true;
}

bool measuring_run(measured_design *design, const budget *work, arena *pool) {
    puzzle_verdict verdict;
    if (!rules_measure(design->rules, &design->plan.design, options_within(work), &verdict)) {
        return false;
    }
    design->scores = rules_scores(design->rules, &design->plan.design, &verdict);
    design->balanced = verdict.valid ? verdict.scores.of[SCORE_BALANCED] : FRACTION_ZERO;
    verdict_free(&verdict);
    char *code = blueprint_to_code(design->rules.data, &design->plan);
    design->code = arena_format(pool, "%s", code);
    free(code);
    return true;
}

const char *measuring_tags(arena *pool, const measured_design *design) {
    const char *tags = "";
    char *rest = arena_format(pool, "%s,%s", design->scores.tags, design->plan.challenge);
    for (const char *word; (word = strsep(&rest, ","));) {
        tags = wording_add_tag(pool, tags, wording_tag(pool, word, NULL));
    }
    return tags;
}

static const char *store_tags(database *tx, arena *pool, int64_t row, const char *wanted) {
    const char *tags = "";
    char *rest = arena_format(pool, "%s", wanted);
    db_run(tx, "DELETE FROM gallery_tags WHERE design = $1", DB_INT(row));
    for (const char *tag; (tag = strsep(&rest, "\n"));) {
        if (*tag && !wording_has_tag(pool, tags, tag)) {
            tags = wording_add_tag(pool, tags, tag);
            db_run(tx, "INSERT INTO gallery_tags (design, tag) VALUES ($1, $2)", DB_INT(row),
                   DB_TEXT(tag));
        }
    }
    return tags;
}

void measuring_store(database *tx, arena *pool, int64_t row, const measured_design *design,
                     const char *own_tags) {
    const design_scores *scores = &design->scores;
    const content *data = design->rules.data;
    const char *product = scores->product == NO_ID ? "" : data->items[scores->product].title;
    const char *tags = store_tags(
        tx, pool, row, arena_format(pool, "%s%s", own_tags, measuring_tags(pool, design)));
    db_run(tx,
           "UPDATE gallery_designs SET tags = $2, challenge = $3, makes = $4, balanced = $5,"
           " settled = $6, rate_numerator = $7, rate_denominator = $8, rate_order = $9, cost = $10,"
           " footprint = $11, power = $12, product = $13, code = $14 WHERE id = $1",
           DB_INT(row), DB_TEXT(tags), DB_TEXT(design->plan.challenge), DB_TEXT(scores->makes),
           DB_INT(fraction_scaled(design->balanced, GALLERY_BALANCED_SCALE)),
           DB_INT(scores->settled), DB_INT(scores->rate.numerator),
           DB_INT(scores->rate.denominator), DB_INT(fraction_scaled(scores->rate, 1000000)),
           DB_INT(scores->cost), DB_INT(scores->footprint), DB_INT(scores->power), DB_TEXT(product),
           DB_TEXT(design->code));
    gallery_index(tx, row, 0);
}
