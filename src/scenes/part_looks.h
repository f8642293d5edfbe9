// How parts, items and rates appear on screen.
#pragma once

#include "factory/fraction.h"
#include "factory/part.h"
#include "scenes/floor_scene.h"

ui_icon item_icon(const content *data, item_id item); // NO_ID has none
// What it makes, burns, supplies or sorts out, or NO_ID.
item_id part_product(const content *data, const factory_part *part);
// With no status.
scene_part scene_part_of(const content *data, const factory_part *part);
// `out` has room for the plot's deposits.
void scene_deposits_of(const content *data, const plot_def *plot, scene_deposit *out);

double rate_value(fraction rate);
int percent_of(fraction share);

// Text that lasts for the frame.
const char *rate_text(ui_context *ui, fraction rate);                       // 20  13.3
const char *recipe_text(ui_context *ui, const content *data, recipe_id id); // 2 Iron plate → Gear
