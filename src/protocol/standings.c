#include "protocol/standings.h"

#include "world/player.h"
#include "world/wealth.h"

static int richer_first(const void *left, const void *right) {
    const standing *a = left;
    const standing *b = right;
    if (a->wealth != b->wealth) {
        return a->wealth > b->wealth ? -1 : 1;
    }
    return a->player - b->player;
}

void standings_rank(standing *ranked) {
    if (ranked) {
        qsort(ranked, (size_t)LENGTH(ranked), sizeof *ranked, richer_first);
    }
    for (int i = 0; i < LENGTH(ranked); i++) {
        bool tied = i && ranked[i].wealth == ranked[i - 1].wealth;
        ranked[i].rank = tied ? ranked[i - 1].rank : i + 1;
    }
}

standing *standings_of(const world *game) {
    standing *ranked = NULL;
    for (player_id id = 0; id < LENGTH(game->players); id++) {
        arrput(ranked, ((standing){id, wealth_of(game, &game->players[id])}));
    }
    standings_rank(ranked);
    return ranked;
}

standing_row standings_row(const world *game, const standing *row) {
    const player *captain = &game->players[row->player];
    return (standing_row){
        .rank = row->rank,
        .username = player_name(captain),
        .wealth = row->wealth,
        .tier = captain->kitchen.tier + 1,
        .plots = LENGTH(captain->plots),
        .online = row->online,
    };
}

standing_row_list standings_top(arena *pool, const world *game, const standing *ranked) {
    standing_row_list entries = {0};
    for (int i = 0; i < MIN(LENGTH(ranked), STANDINGS_SHOWN); i++) {
        *ADD_ROW(pool, entries) = standings_row(game, &ranked[i]);
    }
    return entries;
}
