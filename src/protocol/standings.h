// The players of one world, ranked by wealth.
#pragma once

#include "world/world.h"

#include <jansson.h>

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

json_t *standings_describe_one(const world *game, const standing *row);
json_t *standings_describe_top(const world *game, const standing *ranked);
