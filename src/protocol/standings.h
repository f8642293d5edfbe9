// The players of one world, ranked by wealth.
#pragma once

#include "protocol/schema.h"
#include "world/world.h"

enum { STANDINGS_SHOWN = 100 };

typedef struct {
    player_id player;
    money wealth;
    int rank;    // from 1; equals share one
    bool online; // for the host to fill in
} standing;

// Sorts a growable array, the richest first, and fills in the ranks.
void standings_rank(standing *ranked);
// Everyone, ranked. The caller frees it.
standing *standings_of(const world *game);

standing_row standings_row(const world *game, const standing *row);
standing_row_list standings_top(arena *pool, const world *game, const standing *ranked);
