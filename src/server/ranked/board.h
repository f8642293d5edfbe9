// The wealth board, and the boards of the quickest to each tier.
#pragma once

#include "server/server.h"

#include <jansson.h>

enum { WEALTH_USUAL_PAGE = 50, WEALTH_MAX_PAGE = 200 };

// As GET /api/v1/wealth answers, or NULL if the database failed. A `tier` of 0 ranks by wealth,
// and a NULL `board` is today's.
json_t *wealth_board_read(server *host, int64_t tier, const char *board, int64_t offset,
                          int64_t limit);
// The account's row on that board, or NULL.
json_t *wealth_board_entry(server *host, int64_t tier, const char *board, int64_t account_id);
