// The one next step that the game suggests, and which screens are of use yet. Both are worked out
// afresh from the player's state, so there is nothing to save and no order that must be followed.
#pragma once

#include "protocol/screens.h"
#include "world/world.h"

typedef struct {
    const char *step; // a fixed name, for programs
    game_screen screen;
    // Both name keys by placeholder. The text is one line that starts with the screen and its key.
    char text[512], detail[512];

    // What the screen should show, where it matters.
    const char *page, *subject; // the subject is a good, a ship, a fleet or research, by name
    place_id place;
    int32_t plot;
    item_id product; // what the subject goes into
} advice;

advice guide_next_step(const world *game, const player *captain);

bool guide_screen_is_useful(const world *game, const player *captain, game_screen screen);
