// Finds a tile of the floor that a headless screen shows.
#pragma once

#include "scenes/picture.h"
#include "support/headless.h"

static inline ui_point headless_floor_tile(const headless *screen, int x, int y) {
    const draw_command *found = headless_find(screen, "[floor]");
    assert(found && drawn_floor(found));
    return ui_middle(floor_screen_box(&drawn_floor(found)->view, (ui_rect){x, y, 1, 1}));
}
