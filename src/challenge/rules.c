#include "challenge/rules.h"

#include "base/memory.h"
#include "base/text.h"
#include "challenge/daily/daily.h"
#include "factory/fields.h"

bool rules_named(const puzzle_book *book, const content *career, const char *challenge,
                 design_rules *out, reason *why) {
    if (!*challenge) {
        *out = (design_rules){career};
        return true;
    }
    reason cause;
    *out = (design_rules){book->data, puzzle_book_find(book, challenge, &cause)};
    return out->puzzle ||
           REFUSE(why, "The design's \"challenge\" is not one of this game's. %s", cause.text);
}

bool rules_cache_find(rules_cache *cache, const char *challenge, design_rules *out, reason *why) {
    if (*challenge && !cache->book) {
        cache->book = puzzle_book_load(NULL, why);
    }
    return (!*challenge || cache->book) &&
           rules_named(cache->book, cache->career, challenge, out, why);
}

bool rules_cache_prepare(rules_cache *cache, const char *challenge) {
    if (day_is_meant(challenge) && !cache->book) {
        cache->book = puzzle_book_load(NULL, NULL);
    }
    return cache->book && daily_prepare(cache->book, challenge, &cache->making);
}

void rules_cache_free(rules_cache *cache) {
    daily_free(cache->making);
    puzzle_book_free(cache->book);
}

bool rules_read(const puzzle_book *book, const content *career, const char *text, size_t max_bytes,
                blueprint *out, design_rules *rules, reason *why) {
    *out = (blueprint){0};
    const char *challenge = "";
    json_t *root = blueprint_parse(text, max_bytes, why);
    bool read = root && field_text(root, "challenge", &challenge, why) &&
                rules_named(book, career, challenge, rules, why) &&
                blueprint_from_json(rules->data, root, out, why);
    json_decref(root);
    return read;
}

bool rules_convert(const content *from, const factory_design *design, const content *to,
                   factory_design *out, reason *why) {
    json_t *root = design_to_json(from, design);
    bool read = design_from_json(to, root, out, why);
    json_decref(root);
    return read;
}

bool rules_measure_in_steps(design_rules rules, const factory_design *design,
                            analysis_options options, void (*before_step)(void *context),
                            void *context, puzzle_verdict *out) {
    puzzle_trial *trial =
        rules.puzzle ? judge_start(rules.data, rules.puzzle, design, options, out) : NULL;
    design_study *study = rules.puzzle ? NULL : analysis_start(rules.data, design, options);
    do {
        if (before_step) {
            before_step(context);
        }
    } while (trial ? judge_step(trial) : analysis_step(study));
    if (trial) {
        return judge_finish(trial);
    }
    *out = (puzzle_verdict){.analysis = analysis_finish(study)};
    return out->analysis != NULL;
}

bool rules_measure(design_rules rules, const factory_design *design, analysis_options options,
                   puzzle_verdict *out) {
    return rules_measure_in_steps(rules, design, options, NULL, NULL, out);
}

design_scores rules_scores(design_rules rules, const factory_design *design,
                           const puzzle_verdict *verdict) {
    factory_design run = *design;
    run.caps = rules.puzzle ? rules.puzzle->caps : design->caps;
    design_scores scores = scores_of(rules.data, &run, verdict->analysis);
    scores.rate = verdict->valid ? verdict->scores.of[SCORE_THROUGHPUT] : scores.rate;
    return scores;
}

reason rules_describe_output(design_rules rules, fraction throughput) {
    const puzzle_def *puzzle = rules.puzzle;
    reason words = {""};
    for (int i = 0; i < puzzle->target_count; i++) {
        fraction share = fraction_of(puzzle->targets[i].count, puzzle_total_target(puzzle));
        text_append(words.text, sizeof words.text, "%s%s %s", i ? ", " : "",
                    score_format(SCORE_THROUGHPUT, fraction_multiply(throughput, share)).text,
                    rules.data->items[puzzle->targets[i].item].title);
    }
    return words;
}

// Each part is checked first, which rules out nearly every design without running it.
static bool solves(const content *data, const puzzle_def *puzzle, const factory_design *design,
                   analysis_options options) {
    for (int i = 0; i < LENGTH(design->parts); i++) {
        if (!judge_part(data, puzzle, &design->parts[i], NULL)) {
            return false;
        }
    }
    puzzle_verdict verdict;
    if (!judge_design(data, puzzle, design, options, &verdict)) {
        return false;
    }
    bool valid = verdict.valid;
    verdict_free(&verdict);
    return valid;
}

const puzzle_def *rules_recognise(const puzzle_book *book, factory_design *design,
                                  analysis_options options) {
    for (int n = 0; n < LENGTH(book->challenges); n++) {
        const puzzle_def *puzzle = &book->challenges[n];
        for (int i = 0; puzzle->fixed_count && i < LENGTH(design->parts); i++) {
            const factory_part *part = &design->parts[i], *anchor = &puzzle->fixed[0];
            if (part->type != anchor->type || (options.cancel && *options.cancel)) {
                continue;
            }
            int east = anchor->x - part->x, south = anchor->y - part->y;
            design_move(design, east, south);
            if (solves(book->data, puzzle, design, options)) {
                return puzzle;
            }
            design_move(design, -east, -south);
        }
    }
    return NULL;
}
