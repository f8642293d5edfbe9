// Screens that show every widget and canvas, with made-up figures and no game behind them.
#pragma once

#include "scenes/floor_scene.h"
#include "scenes/jar_scene.h"
#include "widgets/widgets.h"

enum { GALLERY_MAX_PARTS = 256 };

typedef enum {
    GALLERY_KITCHEN,
    GALLERY_MARKET,
    GALLERY_MAP,
    GALLERY_FACTORY,
    GALLERY_PARTS,
    GALLERY_TITLE,
    GALLERY_PAGE_COUNT
} gallery_page;

typedef struct {
    scene_part parts[GALLERY_MAX_PARTS];
    int part_count;
    floor_camera camera;
    ui_point cursor;
    int tool; // a place in the hotbar, counted from 1
    part_dir facing;
} gallery_floor;

// Zeroed, it is at its start.
typedef struct {
    gallery_page page;

    jar_motion jar;
    int jars;
    bool reading;
    int story_line;

    ui_table_state goods;
    bool ordering;
    int side;
    int64_t quantity;

    ui_table_state ports;
    bool flying;

    gallery_floor factory, parts;
    ui_field name;
} gallery;

extern const jar_look gallery_jar;

void gallery_frame(ui_context *ui, void *context);

void gallery_kitchen(ui_context *ui, ui_rect area, gallery *state);
void gallery_market(ui_context *ui, ui_rect area, gallery *state);
void gallery_map(ui_context *ui, ui_rect area, gallery *state);
void gallery_factory(ui_context *ui, ui_rect area, gallery_floor *floor);
void gallery_parts(ui_context *ui, ui_rect area, gallery_floor *floor);
