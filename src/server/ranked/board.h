// The wealth board, and the boards of the quickest to each tier. Each server keeps them in memory.
#pragma once

#include "server/http/request.h"

enum { WEALTH_USUAL_PAGE = 50, WEALTH_MAX_PAGE = 200 };

enum { RANKED_GOAL_RUN = -1 }; // in place of a tier: the quickest run after the first

typedef struct ranked_boards ranked_boards;
ranked_boards *ranked_boards_new(void);
void ranked_boards_free(ranked_boards *self);

typedef struct {
    int64_t tier;      // 0 ranks by wealth
    const char *board; // NULL for today's
    int64_t offset, limit;
    int64_t viewer; // an account whose own row is wanted too, or 0
} ranked_excerpt;

// As GET /api/v1/wealth answers, or NULL if the database failed.
char *ranked_board_text(server *host, ranked_excerpt wanted, size_t *size);
const api_wealth *ranked_board_read(request *asked, ranked_excerpt wanted);
