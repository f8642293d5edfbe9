#include "server/worlds/board.h"

#include "protocol/wire.h"
#include "world/wealth.h"

enum { TURN_MS = 25, TURNS_FOR_ALL = 40 };

void wealth_board_update(wealth_board *self, const realm *state, int64_t now_ms,
                         online_test *is_online, const void *context) {
    const world *game = state->game;
    int known = LENGTH(self->by_player);
    int64_t turns = MIN(now_ms / TURN_MS - self->turn, TURNS_FOR_ALL);
    if (turns == 0 && known == LENGTH(game->players)) {
        return;
    }
    self->turn = now_ms / TURN_MS;
    arrsetlen(self->by_player, arrlenu(game->players));
    arrfree(self->ranked);
    for (player_id id = 0; id < LENGTH(self->by_player); id++) {
        if (id >= known || (self->turn + id) % TURNS_FOR_ALL < turns) {
            self->by_player[id] = (standing){id, wealth_of(game, &game->players[id])};
        }
        self->by_player[id].online = is_online(context, id);
    }
}

bool wealth_board_leaves_off(const wealth_board *self, const json_t *member) {
    for (int i = 0; i < LENGTH(self->left_off); i++) {
        if (self->left_off[i] == wire_int(member, "account")) {
            return true;
        }
    }
    return false;
}

const standing *wealth_board_ranked(wealth_board *self, const realm *state) {
    if (!self->ranked) {
        for (player_id id = 0; id < LENGTH(self->by_player); id++) {
            if (!wealth_board_leaves_off(self, json_array_get(state->members, (size_t)id))) {
                arrput(self->ranked, self->by_player[id]);
            }
        }
        standings_rank(self->ranked);
    }
    return self->ranked;
}

void wealth_board_revalue(wealth_board *self, const realm *state, player_id id) {
    if (id < LENGTH(self->by_player)) {
        self->by_player[id] = (standing){id, wealth_of(state->game, &state->game->players[id])};
        arrfree(self->ranked);
    }
}

void wealth_board_leave_off(wealth_board *self, int64_t *accounts) {
    arrfree(self->ranked);
    arrfree(self->left_off);
    self->left_off = accounts;
}

void wealth_board_free(wealth_board *self) {
    wealth_board_leave_off(self, NULL);
    arrfree(self->by_player);
}
