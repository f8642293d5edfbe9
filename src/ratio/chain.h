// How recipes link items, whatever the rates.
#pragma once

#include "ratio/book.h"

// Whether one craft gains (1), uses up (-1) or leaves alone (0) the stock of an item. Productivity
// never changes this.
int chain_sign(const ratio_amount *amount);
// How many items a recipe gains or uses up.
int chain_count(const ratio_recipe *recipe, int sign);
// Whether a recipe gains or uses up any of the marked items.
bool chain_changes_any(const ratio_recipe *recipe, const bool *items, int sign);

typedef struct {
    const ratio_book *book;
    int **makers, **users; // by item, the recipes that gain it and use it up, as growable arrays
} chain_index;

// Of the marked recipes, or of all for NULL.
chain_index chain_index_new(const ratio_book *book, const bool *recipes);
void chain_index_free(chain_index *index);

typedef enum { CHAIN_TO_INGREDIENTS = -1, CHAIN_TO_PRODUCTS = 1 } chain_direction;

typedef struct {
    bool *items; // by item
    int *order;  // the same items, nearest first, in a growable array
} chain;

// The item, and all that it leads to through the marked items, or through any for NULL.
chain chain_follow(const chain_index *index, int item, chain_direction direction, const bool *only);
void chain_free(chain *found);

// For each item, whether it is at hand or recipes lead to it from what is, with no loop to prime.
// The caller frees the result.
bool *chain_reach(const chain_index *index, const bool *at_hand);
