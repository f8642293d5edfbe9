// What the files of this folder share.
#pragma once

#include "server/area.h"
#include "server/challenges/challenges.h"
#include "server/challenges/standings.h"
#include "server/db/mirror.h"

extern const server_area server_area_challenges;

enum {
    SOLUTION_MAX_BODY = 1 << 20,
    SOLUTION_MAX_JSON = 2 << 20, // once inflated
    SOLUTION_MAX_PARTS = 20000,
    SOLUTION_MAX_WAITING = 16, // of one account
    SOLUTION_MAX_KEPT = 1000,  // of one account for one challenge, but for new bests
};

#define SOLUTION_JOB "solution"
#define SCORE_COLUMNS "throughput, throughput_per, cost, footprint, power, balanced, balanced_per"

typedef struct {
    mirror guard;
    board_standings standings;
    int64_t changed; // how many of the board's changes it has taken in
} cached_board;

typedef struct {
    pthread_mutex_t making;
    limiter *by_address, *in_all;
    atomic_llong made;
} day_limits;

void days_start(server *host, day_limits *self);
void days_stop(day_limits *self);
const puzzle_def *days_fetch(day_limits *self, const puzzle_book *book, const char *id,
                             reason *why);

typedef struct {
    const puzzle_def *puzzle; // or NULL
    arena pool;
} recent_challenge;

enum { RECENT_CHALLENGES = 128 };

typedef struct {
    pthread_mutex_t lock;
    recent_challenge slots[RECENT_CHALLENGES]; // by a hash of the id
} recent_challenges;

void recent_challenges_start(recent_challenges *self);
void recent_challenges_stop(recent_challenges *self);
// A player's challenge, without pars and in `pool`, while it is in the gallery. Otherwise NULL.
const puzzle_def *recent_challenges_fetch(recent_challenges *self, server *host, const char *id,
                                          arena *pool, reason *why);

typedef struct {
    // By key. Only a board that has had an entry is kept, and `empty` stands for the rest, so
    // asking for boards takes no memory.
    struct {
        char *key;
        cached_board *value;
    } *boards;
    pthread_mutex_t boards_lock; // of the map; each board has its own
    cached_board empty;
    day_limits days;
    recent_challenges recent;
    limiter *submissions;
    atomic_llong accepted, refused, queued, checking_ms;
} challenges_state;

// Brings a board up to date and locks it, or gives NULL if the database failed.
cached_board *board_lock(server *host, board_key key);
void board_unlock(cached_board *board);
// Tells every server to read these players' entries again, and locks their boards until the commit.
// It takes rows of version, challenge and account, and gives how many there were.
int boards_touch(database *tx, db_rows rows);

score_card scores_from_row(const db_rows *rows, int row, int first_column);

// The challenge that the path names. If there is none, it answers.
const puzzle_def *asked_challenge(request *asked);
// The same for its id alone, for which no day's puzzle is made.
const char *asked_challenge_id(request *asked);

void handle_solution(request *asked);
void handle_own_entries(request *asked);
void handle_entry(request *asked);
void handle_vote(request *asked);
void handle_unvote(request *asked);

void solution_job_run(job *taken);
void solution_job_give_up(job *taken, database *tx);

bool entry_remove(server *host, database *tx, const char *id, reason *why);
void entries_follow_account(server *host, database *tx, int64_t account_id);
