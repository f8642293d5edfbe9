// The five scores of a solution, and how solutions compare. Whoever holds scores may use this:
// a player's records, or a server's boards.
#pragma once

#include "factory/fraction.h"

#include <jansson.h>

typedef enum {
    SCORE_THROUGHPUT,
    SCORE_COST,
    SCORE_FOOTPRINT,
    SCORE_POWER,
    SCORE_BALANCED, // follows from the four measures before it
    SCORE_COUNT
} score_kind;

enum { SCORE_MAX_BINS = 16 };

typedef struct {
    fraction of[SCORE_COUNT];
} score_card;

const char *score_name(score_kind kind);                 // throughput
const char *score_title(score_kind kind);                // Throughput
formatted score_format(score_kind kind, fraction value); // 22.5  $1,240  38  1.275
// As commands and the server write them.
json_t *score_to_json(score_kind kind, fraction value);
json_t *scores_to_json(const score_card *scores);
// To a thousandth, from a number or from text such as "45/2". What makes no sense gives 0.
fraction score_from_text(const char *text);
fraction score_from_json(const json_t *value);
score_card scores_from_json(const json_t *scores);

// Positive if `a` is the better, 0 if they are equal.
int score_compare(score_kind kind, fraction a, fraction b);

// Whether `a` equals or beats `b` on all four measures, and beats it on one.
bool score_dominates(const score_card *a, const score_card *b);
// Marks each card that no other dominates.
void score_front(const score_card *cards, int count, bool *on_front);

// Bins of one round width, from low values to high. Bin i starts at low + i × width.
typedef struct {
    fraction low, width;
    int bin_count; // 0 if there are no cards
    int counts[SCORE_MAX_BINS];
} score_histogram;

// `most_bins` is from 2 to SCORE_MAX_BINS.
score_histogram score_histogram_of(const score_card *cards, int count, score_kind kind,
                                   int most_bins);
// A value beyond either end falls in the bin at that end.
int score_bin(const score_histogram *histogram, fraction value);
