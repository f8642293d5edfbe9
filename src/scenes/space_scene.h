// The pieces that the map, fights and the fleet's pages are made of, in the window. Each is a draw
// command of its own, so that only what has moved is painted again.
#pragma once

#include "scenes/portraits.h"

// These two have no padding or pointers, so that they can be hashed as bytes.

typedef enum { VIEW_OPEN, VIEW_OVER_WORLD, VIEW_FROM_HANGAR } space_view;

typedef struct {
    world_picture world; // its colour tints the sky
    space_view view;
    int corner;
} space_picture;

// A curve that is pulled toward `via`: a ribbon, a course or a shot.
typedef struct {
    ui_point from, via, to;
    int width;
    uint32_t color;
    int rim_width;
    uint32_t rim;
    int dotted;
} space_lane;

enum { LANE_STEP_MS = 50 }; // in which a good moves one pixel

void ui_space(ui_context *ui, ui_rect box, world_picture world, space_view view);

// Its middle lies `bow` pixels to the left of the straight way, as one who flies it sees that.
space_lane lane_between(ui_point from, ui_point to, double bow);
ui_point lane_point(const space_lane *lane, double progress);
space_lane lane_part(space_lane lane, double start, double end);
void ui_lane(ui_context *ui, space_lane lane);
// The same in a good's hue, with the good travelling along it unless motion is reduced.
void ui_lane_ribbon(ui_context *ui, space_lane lane, ui_icon good, bool is_limit);
void ui_lane_goods(ui_context *ui, const space_lane *lane, ui_icon good, const char *tip);

ui_rect box_around(ui_point at, int width, int height);
// The ship, turned to follow the lane there.
ship_picture ship_on_lane(ship_picture ship, const space_lane *lane, double progress);
void ui_ship_at(ui_context *ui, ui_point at, int length, ship_picture ship);
void ui_world_at(ui_context *ui, ui_point at, int radius, world_picture world);
// A name on a plate, to be read over anything. The size is what it needs.
ui_point ui_nameplate_size(const ui_context *ui, const char *text);
void ui_nameplate(ui_context *ui, ui_rect box, ui_style tone, const char *text);
