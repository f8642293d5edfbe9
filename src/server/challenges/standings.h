// One challenge's players in order of each metric, and its front. No I/O, and no locks.
#pragma once

#include "server/challenges/challenges.h"

typedef struct {
    int64_t id, votes;
    score_card scores;
    struct written_entry *written; // as JSON, once someone has asked for it
} ranked_entry;

typedef struct {
    int64_t account;
    char *username, *display_name;
    char *search_name; // the display name as shown, folded as a search is
    ranked_entry *entries;
    int entry_count;
    const ranked_entry *best[METRIC_COUNT]; // NULL where the player is not on the board
} ranked_player;

typedef struct {
    const ranked_player *player;
    const ranked_entry *entry;
} front_place;

// Zeroed, it is empty. Lists are stb_ds arrays.
typedef struct {
    struct {
        int64_t key;
        ranked_player *value;
    } *players;
    ranked_player **order[METRIC_COUNT]; // best first; of equals, the earlier entry
    int entry_count;
    front_place *front;
    bool front_known;
} board_standings;

// Its entries are for the caller to fill in.
ranked_player *ranked_player_new(int64_t account_id, const char *username, const char *display_name,
                                 int entry_count);
board_row ranked_row(const ranked_player *player, const ranked_entry *kept, int rank);

// Takes each player in place of what was known of that account. One with no entries leaves.
void standings_update(board_standings *board, ranked_player **players, int count);
void standings_clear(board_standings *board);

ranked_player *standings_find(board_standings *board, int64_t account_id);
void standings_sort(ranked_player **players, int count, int metric);
// One more than the number of players in `order` whose score is better than this one's.
int standings_place(ranked_player *const *order, int metric, const ranked_player *player);
bool standings_tied(const ranked_player *a, const ranked_player *b, int metric);
score_histogram standings_histogram(const board_standings *board, score_kind kind);
// Cheapest first. It is the board's own array.
const front_place *standings_front(board_standings *board);
