// How recipes link items, whatever the rates.
#pragma once

#include "ratio/book.h"

#include <gmp.h>

// What one craft adds to the stock of an item.
void chain_gain(mpq_t out, const ratio_amount *amount);

// For each item, whether some recipe makes it. The rest are raw. The caller frees the result.
bool *chain_made_items(const ratio_book *book);

// Whether a recipe gains (1) or uses up (-1) any of the marked items.
bool chain_changes_any(const ratio_recipe *recipe, const bool *items, int sign);

typedef enum { CHAIN_TO_INGREDIENTS = -1, CHAIN_TO_PRODUCTS = 1 } chain_direction;

typedef struct {
    const bool *items, *recipes; // those that may be passed through; NULL for all
} chain_limits;

typedef struct {
    bool *items; // by item
    int *order;  // the same items as they were found, in a growable array
} chain;

// The item, and all that it leads to.
chain chain_follow(const ratio_book *book, int item, chain_direction direction, chain_limits only);
void chain_free(chain *found);
