#include "protocol/standings.h"

#include "protocol/wire.h"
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

json_t *standings_describe_one(const world *game, const standing *row) {
    const player *captain = &game->players[row->player];
    json_t *entry = json_object();
    wire_put_int(entry, "rank", row->rank);
    wire_put_text(entry, "username", player_name(captain));
    wire_put_money(entry, "wealth", row->wealth);
    wire_put_int(entry, "tier", captain->kitchen.tier + 1);
    wire_put_int(entry, "plots", LENGTH(captain->plots));
    wire_put_bool(entry, "online", row->online);
    return entry;
}

json_t *standings_describe_top(const world *game, const standing *ranked) {
    json_t *entries = json_array();
    for (int i = 0; i < MIN(LENGTH(ranked), STANDINGS_SHOWN); i++) {
        json_array_append_new(entries, standings_describe_one(game, &ranked[i]));
    }
    return entries;
}
