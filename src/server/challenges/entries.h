// Solutions as they are stored.
#pragma once

#include "server/challenges/boards.h"

typedef enum { ENTRY_WAITING, ENTRY_ACCEPTED, ENTRY_REFUSED, ENTRY_REMOVED } entry_status;

typedef struct {
    board_row row; // without a rank
    entry_status status;
    const char *challenge, *name;
    const char *code;    // as it was sent, in the workshop's parts
    const char *reasons; // why it was refused, a line each
    int version;
    int64_t created_at;
} board_entry;

// 1 if it was found, 0 if not, -1 if the database failed. Only an accepted entry is shown to anyone
// but its sender; `viewer` is an account's id, or 0. Its texts live in `pool`.
int entry_read(server *host, int64_t id, int64_t viewer, arena *pool, board_entry *out);
// Its share code, naming its challenge whatever was sent.
const char *entry_share_code(const server *host, const board_entry *kept, arena *pool);

enum { LAYOUT_DIGEST_BYTES = 16 };
// The same for the same parts, whatever their order and the design's name.
void solution_digest(const content *data, const factory_design *design,
                     uint8_t digest[LAYOUT_DIGEST_BYTES]);
// Whether any player's accepted entry has this digest.
bool solution_is_on_board(server *host, const puzzle_def *puzzle, const uint8_t *digest);
