// What other areas may know of the challenges.
#pragma once

#include "server/http/request.h"

// Boards, histograms and fronts are kept in memory, and each call first takes in whatever any
// server has changed. Each gives false if the database failed.

// A board ranks by a score_kind, or by votes.
enum { METRIC_VOTES = SCORE_COUNT, METRIC_COUNT };
enum { BOARD_USUAL_PAGE = 50, BOARD_MAX_PAGE = 200, BOARD_MAX_FRONT = 500 };

const char *metric_name(int metric);
int metric_named(const char *name); // or NO_ID

// The book in which to look up any id. To the server's own, it adds the players' challenges that
// are in the gallery. It and they live in `pool`.
const puzzle_book *board_book(server *host, arena *pool);
// NULL unless it is a challenge, shipped or not: the academy's stages have no boards.
const puzzle_def *board_challenge(server *host, const char *id, arena *pool);

// A day's puzzle is a challenge once that day has come, in UTC.
int board_today(void);
bool board_day_named(const char *id, int *day, reason *why);
// Whether board_challenge would have to make the puzzle, which is work for the slow lane.
bool board_needs_making(const server *host, const char *id);
// 0 if the request may call board_challenge, or else the milliseconds until it may.
int64_t board_wait_to_make(request *asked, const char *id, reason *why);

// Each version of the workshop has boards of its own. Only the present one's take entries.
typedef struct {
    const char *challenge; // its id, as the puzzle itself spells it
    int version;
} board_key;

board_key board_open_for(const server *host, const puzzle_def *puzzle);

typedef LIST_OF(int) board_versions;
// Those before the present one in which the challenge had an entry, newest first.
bool board_earlier_versions(request *asked, const char *challenge, board_versions *out);

typedef struct {
    int rank; // equal scores share one; 0 on a front
    int64_t entry, account, votes;
    char username[NAME_SIZE], display_name[NAME_SIZE];
    score_card scores;
} board_row;

formatted board_score_text(const board_row *row, int metric); // $1,240

typedef struct {
    int total;                  // players on the board, or entries on the front
    LIST_OF(board_row) entries; // in the request's pool
} board_page;

// Each player's best. Only entries with a vote are on the board of votes.
bool board_read(request *asked, board_key key, int metric, int offset, int limit, board_page *out);
// The entries that no other dominates, cheapest first. The earliest stands for its equals.
bool board_front(request *asked, board_key key, board_page *out);

enum { BOARD_MAX_NAMESAKES = 10 };

// The players who go by a name, which has been through wording_folded: the account `owner` first,
// and then the best of those with that display name. Failing those, the best whose names contain
// it. A row's rank is 0 if the player is not on this metric's board.
bool board_find(request *asked, board_key key, int metric, int64_t owner, const char *wanted,
                board_page *out);

typedef struct {
    int players, entries;
    score_histogram histograms[SCORE_COUNT]; // of each player's best
    bool placed;                             // the viewer is on the board, and the rest is set
    score_card best;
    int ranks[SCORE_COUNT];
    int percentiles[SCORE_COUNT]; // the share of players that the viewer equals or beats
} board_spread;

// `viewer` is an account's id, or 0.
bool board_spread_of(server *host, board_key key, int64_t viewer, board_spread *out);

// Solutions as they are stored.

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
const char *entry_share_code(server *host, const board_entry *kept, arena *pool);

enum { LAYOUT_DIGEST_BYTES = 16 };
// The same for the same parts, whatever their order and the design's name.
void solution_digest(const content *data, const factory_design *design,
                     uint8_t digest[LAYOUT_DIGEST_BYTES]);
// Whether any player's accepted entry has this digest.
bool solution_is_on_board(server *host, const puzzle_def *puzzle, const uint8_t *digest);
