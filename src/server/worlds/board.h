// A running world's wealth board. Valuing a player looks at every part of their factories, so a
// few are valued at a time, and each about once a second.
#pragma once

#include "protocol/standings.h"
#include "server/worlds/realm.h"

// A zeroed board is ready to use.
typedef struct {
    standing *by_player;
    standing *ranked; // NULL once it is out of date
    int64_t *left_off;
    int64_t turn;
} wealth_board;

typedef bool online_test(const void *context, player_id id);

void wealth_board_update(wealth_board *self, const realm *state, int64_t now_ms,
                         online_test *is_online, const void *context);
const standing *wealth_board_ranked(wealth_board *self, const realm *state);
// At once, for a place that has changed hands.
void wealth_board_revalue(wealth_board *self, const realm *state, player_id id);
// Takes a growable array of accounts' ids, in place of the last.
void wealth_board_leave_off(wealth_board *self, int64_t *accounts);
bool wealth_board_leaves_off(const wealth_board *self, const json_t *member);
void wealth_board_free(wealth_board *self);
