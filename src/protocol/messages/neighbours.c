// The other players of a world: the wealth board, and a look at their factories.
#include "protocol/messages/shared.h"
#include "world/effects.h"
#include "world/industry/plots.h"
#include "world/player.h"

static void answer_board(session *self) {
    standing *own = self->host.standings ? NULL : standings_of(self->game);
    const standing *ranked = self->host.standings ? self->host.standings(self->host.context) : own;
    world_board board = {.players = LENGTH(ranked),
                         .entries = standings_top(self->scratch, self->game, ranked)};
    for (int i = 0; i < LENGTH(ranked); i++) {
        if (ranked[i].player == self->player) {
            board.you = standings_row(self->game, &ranked[i]);
            board.has_you = true;
        }
    }
    EMIT(self, world_board, board);
    arrfree(own);
}

static const player *find_owner(const world *game, const char *name, reason *why) {
    player_id id = world_find_player(game, name);
    if (id == NO_ID) {
        reason_set(why, "Nobody in this world is called %.100s.", name);
        return NULL;
    }
    return &game->players[id];
}

static bool answer_plots(session *self, const request *asked, reason *why) {
    const player *owner = find_owner(self->game, asked->text, why);
    if (!owner) {
        return false;
    }
    visit_plots theirs = {.username = player_name(owner)};
    for (int i = 0; i < LENGTH(owner->plots); i++) {
        *ADD_ROW(self->scratch, theirs.plots) =
            plot_outline_of(self, owner, owner->plots[i].place, owner->plots[i].number);
    }
    EMIT(self, visit_plots, theirs);
    return true;
}

// The warehouse and the bots' plans stay private.
static bool answer_floor(session *self, const request *asked, reason *why) {
    const player *owner = find_owner(self->game, asked->text, why);
    if (!owner) {
        return false;
    }
    const char *location = place_name(self->game->content, asked->command.plot.place);
    int64_t number = asked->command.plot.number;
    const plot *leased = plots_find(self->game, owner, asked->command.plot.place, number, NULL);
    if (!leased) {
        return REFUSE(why, "%s has not leased plot %" PRId64 " on %s.", player_name(owner), number,
                      location);
    }
    EMIT(self, visit_floor,
         {.username = player_name(owner),
          .location = location,
          .plot = number,
          .state = floor_to_json(leased->floor),
          .free_power = effects_free_power(self->game->content, owner)});
    return true;
}

#define MESSAGE_LIST "protocol/messages/neighbours.def"
#include "protocol/message_group.inc"
const message_group neighbour_messages = {"Other players", messages, events};
