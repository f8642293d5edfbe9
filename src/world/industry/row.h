// Lays out one straight row that ends in a chest, with solar panels where the plot is short of
// power. A whole row starts at a miner, and has a machine for each step from there. Any other has
// one machine. Whatever else a machine takes comes from a supply beside it.
// Rows know nothing of world rules.
#pragma once

#include "factory/edit.h"
#include "world/world.h"

enum { ROW_MOST_STEPS = 6 };

typedef struct {
    recipe_id recipes[ROW_MOST_STEPS]; // each feeds the next
    int count;
} row_steps;

// From a deposit of that plot to the good. There are none if it has no deposit that leads there.
row_steps row_steps_to(const content *data, const plot_def *land, item_id item);
bool row_is_mined(const content *data, recipe_id recipe);

typedef struct {
    const content *data;
    const player *captain;
    item_id item;
    bool whole;
    part_condition runs_while;
    const plot_def *land;
    const factory_floor *floor; // NULL on a plot yet to be leased
} row_request;

// Whether the player may build a belt, a supply and a chest.
bool row_has_its_parts(const row_request *wanted);
// Each gives an stb_ds array, or NULL if there is no room. A whole row has the best machines that
// fit.
floor_edit *row_plan(const row_request *wanted, int64_t *rate, int64_t *plainest_rate);
floor_edit *row_plan_panels(const row_request *wanted);
