// Every player's best on every board of ranked careers, in memory and in order.
#pragma once

#include "base/format.h"

typedef struct {
    formatted board;
    int64_t goal;    // a tier, or 0 for wealth
    formatted score; // digits of one width, and lower is better
    int64_t career;
    char *text; // its row as a JSON object, without a rank
} placing;

// A zeroed one is empty.
typedef struct {
    placing **order; // by board, goal, score and career
    bool unsorted;
    struct {
        int64_t key;
        placing *value;
    } *accounts;
} placing_table;

// Takes over `fresh`, an stb_ds array, in place of what the account had.
void placings_replace(placing_table *self, int64_t account_id, placing *fresh);
// Many replacements are quicker between these two, when nothing else may be asked.
void placings_suspend(placing_table *self);
void placings_resume(placing_table *self);
void placings_clear(placing_table *self);

typedef struct {
    placing *const *rows;
    int count;
} placing_span;

placing_span placings_on(const placing_table *self, const char *board, int64_t goal);
// NULL if the account is not on that board.
const placing *placings_find(placing_table *self, int64_t account_id, const char *board,
                             int64_t goal);
int placings_rank(placing_span board, const placing *row); // equal scores share one
