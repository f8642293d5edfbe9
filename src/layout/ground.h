// Fits a chain of rows onto a plot, joins them with belts, and powers them.
#pragma once

#include "layout/rows.h"

// A plot as the builder sees it: which tiles are taken, and which must be left clear so that a
// machine or splitter doesn't hand items to another line's belt.
typedef struct {
    const content *rules;
    const plot_def *land;
    uint8_t *uses;       // by tile
    factory_part *parts; // those added since it was made or copied
} ground;

ground ground_new(const content *rules, const plot_def *land);
ground ground_copy(const ground *from);
void ground_free(ground *self);
// From a growable array, in which a tunnel's exit comes after its entrance.
void ground_add_all(ground *self, const factory_part *parts);

enum { CHAIN_MAX_ROWS = 16 };

// Each row comes after those that feed it, so the last makes the product.
typedef struct {
    row_spec rows[CHAIN_MAX_ROWS];
    int count;
} chain;

// After a failure the ground is of no further use. No chain fits a plot that has a world rule.
bool ground_add_chain(ground *site, const part_catalog *parts, const chain *rows);
bool ground_add_panels(ground *site, machine_id panel, int count);
