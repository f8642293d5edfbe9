// Fits a chain of rows onto a plot, joins them with belts, and powers them.
#pragma once

#include "bot/works/ground.h"
#include "bot/works/row.h"

enum { CHAIN_MAX_ROWS = 16 };

// Each row comes after those that feed it, so the last makes the product.
typedef struct {
    row_spec rows[CHAIN_MAX_ROWS];
    int count;
} chain;

// These add to the ground's parts. After a failure the ground is of no further use.
bool layout_chain(ground *site, const kit *parts, const chain *rows);
bool layout_panels(ground *site, machine_id panel, int count);
