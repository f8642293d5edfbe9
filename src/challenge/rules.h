// The rules that a design was made under: those of the puzzle that it names, or else the career's.
// Whatever scores or draws a design reads and measures it here, so that all give the same figures.
#pragma once

#include "challenge/judge.h"
#include "factory/blueprint.h"
#include "factory/scores.h"

typedef struct puzzle_book puzzle_book; // in book.h

typedef struct {
    const content *data;      // which the ids in the design's parts refer to
    const puzzle_def *puzzle; // or NULL, for the test bench
} design_rules;

#define RULES_BALANCED_EXPLAINED                                                                \
    "Balanced weighs all four scores: 0.4 × throughput ÷ target, plus 0.2 × limit ÷ used for "  \
    "each of cost, footprint and power that the puzzle limits. Just meeting the target scores " \
    "0.4, and just meeting a limit adds 0.2. Higher is better."

#define RULES_BALANCED_IN_SHORT                                                              \
    "Balanced rolls the other four scores into one, and higher is better. Just meeting the " \
    "target and every limit scores 1."

// The rules that a blueprint's `challenge` stands for. `career` is the content for "".
bool rules_named(const puzzle_book *book, const content *career, const char *challenge,
                 design_rules *out, reason *why);

// The same, for whoever has no book. It is loaded when a design first names a puzzle.
typedef struct {
    const content *career;
    puzzle_book *book;
    struct daily_maker *making;
} rules_cache;
// As daily_prepare, so that rules_cache_find need not wait for a day's puzzle.
bool rules_cache_prepare(rules_cache *cache, const char *challenge);
bool rules_cache_find(rules_cache *cache, const char *challenge, design_rules *out, reason *why);
void rules_cache_free(rules_cache *cache);

// Reads a design under the rules that it names. Free it with design_free, unless this fails.
bool rules_read(const puzzle_book *book, const content *career, const char *text, size_t max_bytes,
                blueprint *out, design_rules *rules, reason *why);

// The same parts, by name, in other content. Free it with design_free, unless this fails.
bool rules_convert(const content *from, const factory_design *design, const content *to,
                   factory_design *out, reason *why);

// As judge_design. Without a puzzle only the verdict's analysis is set.
bool rules_measure(design_rules rules, const factory_design *design, analysis_options options,
                   puzzle_verdict *out);
// The same, with a call of `before_step` before each short step, unless that is NULL.
bool rules_measure_in_steps(design_rules rules, const factory_design *design,
                            analysis_options options, void (*before_step)(void *context),
                            void *context, puzzle_verdict *out);
// The rate of a solution is its throughput, as on the boards. The verdict must have an analysis.
design_scores rules_scores(design_rules rules, const factory_design *design,
                           const puzzle_verdict *verdict);

// What a solution of this throughput makes in a minute: 60 Circuit, 20 Gas.
reason rules_describe_output(design_rules rules, fraction throughput);

// For a design in the book's content that names no puzzle: the challenge that it solves once it is
// moved onto that map's fixed parts, or NULL. If there is one, the design is left moved.
const puzzle_def *rules_recognise(const puzzle_book *book, factory_design *design,
                                  analysis_options options);
