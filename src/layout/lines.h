// Lays out whole lines for a good on one plot, from its deposits to a chest, with their power.
#pragma once

#include "layout/ground.h"

typedef struct {
    item_id item;
    double rate; // a minute
} item_flow;

typedef struct {
    item_id product;
    double rate;
    const bool
        *brought; // by item: better drawn from the warehouse than made, unless it is dug here
    int64_t spare_power; // negative if the plot is short already
} line_request;

// Adds the parts to `site->parts`, and what their supplies draw to the growable array `inputs`.
// Gives the rate that they make, which is less than was asked where the ground runs out.
double lines_add(ground *site, const part_catalog *parts, line_request wanted, item_flow **inputs);

// Solar panels for so much power. After a failure the ground is of no further use.
bool lines_add_power(ground *site, const part_catalog *parts, int64_t power);

// What would make the item there, or NO_ID. A by-product would jam the next row, so it has none.
// Rows know nothing of world rules, so nothing is made on a plot that has one.
recipe_id lines_recipe(const part_catalog *parts, const plot_def *land, item_id item);
// Whether the plot has a deposit that goes into the item, at any step.
bool lines_use_deposits(const part_catalog *parts, const plot_def *land, item_id item);
