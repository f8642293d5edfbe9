// A page of a board as JSON. It is the most asked for of all answers, so it is pieced together from
// text that is written once for each entry.
#pragma once

#include "server/challenges/standings.h"

json_t *board_row_to_json(const board_row *row);

typedef struct {
    const char *challenge;
    int version, metric, offset, limit;
    ranked_player *const *order; // an stb_ds array
    const ranked_player *viewer; // may be NULL
} board_excerpt;

// The board must be locked. The caller frees the text, which has no NUL.
char *board_text(const board_excerpt *page, size_t *size);
