// The store that a world's floors share. Its owner may change any of it between calls.
#pragma once

#include "content/content.h"

typedef struct {
    int64_t capacity, used; // in units of item_def.space
    int64_t stock[CONTENT_MAX_ITEMS];

    // Running totals by item. The floors only ever add to them.
    int64_t delivered[CONTENT_MAX_ITEMS]; // by chests, whether or not there was room
    int64_t returned[CONTENT_MAX_ITEMS];  // from parts removed or reset, likewise
    int64_t taken[CONTENT_MAX_ITEMS];     // by supplies
    int64_t scrapped[CONTENT_MAX_ITEMS];  // delivered or returned with no room left
} factory_warehouse;

// Adds what fits to the stock, and scraps the rest.
void warehouse_store(factory_warehouse *store, const content *data, item_id item, int64_t count);
