// The challenges' boards, histograms and fronts. They are kept in memory, and each call first takes
// in whatever any server has changed. Each gives false if the database failed.
#pragma once

#include "server/http/request.h"

// A board ranks by a score_kind, or by votes.
enum { METRIC_VOTES = SCORE_COUNT, METRIC_COUNT };
enum { BOARD_USUAL_PAGE = 50, BOARD_MAX_PAGE = 200, BOARD_MAX_FRONT = 500 };

const char *metric_name(int metric);
int metric_named(const char *name); // or NO_ID

// NULL unless it is a challenge: the academy's stages have no boards.
const puzzle_def *board_challenge(const server *host, const char *id);

typedef struct {
    int rank; // equal scores share one; 0 on a front
    int64_t entry, account, votes;
    char username[NAME_SIZE], display_name[NAME_SIZE];
    score_card scores;
} board_row;

formatted board_score_text(const board_row *row, int metric); // $1,240

typedef struct {
    int total;       // players on the board, or entries on the front
    board_row *rows; // an stb_ds array, for the caller to free
} board_page;

// Each player's best. Only entries with a vote are on the board of votes.
bool board_read(server *host, const puzzle_def *puzzle, int metric, int offset, int limit,
                board_page *out);
// The entries that no other dominates, cheapest first. The earliest stands for its equals.
bool board_front(server *host, const puzzle_def *puzzle, board_page *out);

enum { BOARD_MAX_NAMESAKES = 10 };

// The players who go by a name, which has been through wording_folded: the account `owner` first,
// and then the best of those with that display name. Failing those, the best whose names contain
// it. A row's rank is 0 if the player is not on this metric's board.
bool board_find(server *host, const puzzle_def *puzzle, int metric, int64_t owner,
                const char *wanted, board_page *out);

typedef struct {
    int players, entries;
    score_histogram histograms[SCORE_COUNT]; // of each player's best
    bool placed;                             // the viewer is on the board, and the rest is set
    score_card best;
    int ranks[SCORE_COUNT];
    int percentiles[SCORE_COUNT]; // the share of players that the viewer equals or beats
} board_spread;

// `viewer` is an account's id, or 0.
bool board_spread_of(server *host, const puzzle_def *puzzle, int64_t viewer, board_spread *out);
