// The one next step that the game suggests, and which screens are of use yet. Both are worked out
// afresh from the player's state, so there is nothing to save and no order that must be followed.
#pragma once

#include "world/world.h"

// In the order of their function keys.
typedef enum {
    SCREEN_KITCHEN,
    SCREEN_MARKET,
    SCREEN_MAP,
    SCREEN_FACTORY,
    SCREEN_FLEET,
    SCREEN_BANK,
    SCREEN_CAREER,
    SCREEN_COUNT
} game_screen;

typedef struct {
    const char *step; // a fixed name, for programs
    game_screen screen;
    const char *detail;
    char text[256]; // one line that starts with the screen and its key

    // What the screen should show, where it matters.
    const char *page, *subject; // the subject is a good, a ship, a fleet or research, by name
    place_id place;
    int32_t plot;
    item_id product; // what the subject goes into
} advice;

advice guide_next_step(const world *game, const player *captain);

const char *guide_screen_name(game_screen screen);
const char *guide_screen_note(game_screen screen); // what it is for
bool guide_screen_is_useful(const world *game, const player *captain, game_screen screen);
