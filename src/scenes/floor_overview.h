// A small map of a whole floor. It is for the window, and shows nothing in cells.
#pragma once

#include "scenes/floor_picture.h"

// A part, as far as it shows from far away. It can be hashed as bytes.
typedef struct {
    ui_rect tiles;
    uint32_t color;
} floor_mark;

floor_mark floor_mark_of(const scene_part *part);
uint32_t floor_far_color(part_kind kind, uint32_t product_color); // the second may be 0

// Nothing in it needs to outlive the call to ui_floor_overview.
typedef struct {
    floor_ground ground;
    ui_point size; // of the floor, in tiles
    const scene_deposit *deposits;
    int deposit_count;
    const floor_mark *marks;
    int mark_count;
    ui_rect frame, limit; // the tiles in view, and the bottleneck's; either may be empty
} floor_overview;

// Gives where the tiles lie within the box, for floor_screen_box.
floor_view ui_floor_overview(ui_context *ui, ui_rect box, const floor_overview *overview);

typedef struct {
    floor_picture floor; // only its ground and deposits, seen from the box's top left
    const floor_mark *marks;
    int mark_count;
    uint64_t stamp;       // a hash of the above
    ui_rect frame, limit; // on the screen
} overview_picture;
