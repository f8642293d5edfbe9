// How parts, items and rates appear on screen.
#pragma once

#include "factory/analysis.h"
#include "scenes/floor_scene.h"

ui_icon item_icon(const content *data, item_id item); // NO_ID has none
// What it makes, burns, supplies or sorts out, or NO_ID.
item_id part_product(const content *data, const factory_part *part);
// With no status.
scene_part scene_part_of(const content *data, const factory_part *part);
// Of a running floor, where a train's part is the track that it started on.
scene_part scene_live_part_of(const content *data, const part_view *live);
scene_part scene_train_of(const content *data, const train_view *train);
// False if no item is to be seen on the part.
bool scene_item_of(const content *data, const part_view *live, scene_item *out);
// Gives a part that runs a recipe its steady status and its percentage.
void scene_show_report(scene_part *part, const part_report *report);
scene_season scene_season_of(const content *data, const factory_floor *floor);
// `out` has room for the plot's deposits.
void scene_deposits_of(const content *data, const plot_def *plot, scene_deposit *out);

double rate_value(fraction rate);
int percent_of(fraction share);

// Text that lasts for the frame.
const char *rate_text(ui_context *ui, fraction rate);                       // 20  13.3
const char *recipe_text(ui_context *ui, const content *data, recipe_id id); // 2 Iron plate → Gear
