// A ruled plot's own layouts, as proof of what its ground can make.
#pragma once

#include "factory/plot_layout.h"
#include "world/world.h"

// Of those that the player could build, the first that makes so much of the product, or else the
// one that makes most; or NULL.
const plot_layout *layout_making(const world *game, const player *captain, const plot_def *land,
                                 item_id product, double rate);
// What the best of them makes, a minute; or 0.
int64_t layout_best_rate(const world *game, const player *captain, const plot_def *land,
                         item_id product);
