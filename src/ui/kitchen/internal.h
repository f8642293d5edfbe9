// The parts of the kitchen's screen. kitchen_tab.c lays them out.
#pragma once

#include "scenes/kitchen_scene.h"
#include "ui/core/stage.h"

// The kitchen at this moment: the last answer, with the time since and the likely result of what
// was just done.
typedef struct {
    stage *on;
    ui_context *ui;
    const kitchen_info *info;
    money jars, jars_value;
    bool till, hands, buyers;
} kitchen_view;

// counter.c: making and selling jars.

enum { CLICKS_TIMED = 128 };

typedef struct {
    jar_motion motion;
    int64_t click_times[CLICKS_TIMED]; // a ring, in milliseconds
    int64_t click_count;
} counter_state;

kitchen_view kitchen_view_of(stage *on, const kitchen_info *info);
money kitchen_expected(const kitchen_view *view, expected_value what);
void counter_click(counter_state *self, const kitchen_view *view);
bool counter_is_hurried(const counter_state *self, int64_t now); // by quick clicks
void counter_draw_clicks(const counter_state *self, const kitchen_view *view, ui_rect box);
// The jars in stock and the Sell button, off the bottom.
void counter_draw_stock(const kitchen_view *view, ui_rect *area);
void counter_draw_till(const kitchen_view *view, ui_rect box);
void counter_draw_boost(const kitchen_view *view, ui_rect box);

// upgrades.c

// `share` gives each card its part of the area: ui_grid_row or ui_grid_column.
void upgrades_draw(const kitchen_view *view, ui_rect area,
                   ui_rect (*share)(const ui_context *, ui_rect, int, int));

// next_recipe.c

int next_recipe_height(const kitchen_view *view);
void next_recipe_draw_strip(const kitchen_view *view, ui_rect box); // for the compact layout
void next_recipe_draw(const kitchen_view *view, ui_rect box);

// shelves.c

typedef struct {
    bool open;
    int shelf;
} shelf_details;

// With as many rows as `room` holds, or with all of them if it holds none.
int shelves_compact_height(const kitchen_view *view, int room);
// As much as they need, off the top.
void shelves_draw(shelf_details *details, const kitchen_view *view, ui_rect *column);
void shelves_draw_details(shelf_details *self, const kitchen_view *view);
