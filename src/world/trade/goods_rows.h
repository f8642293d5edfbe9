// Growable arrays of rows that start with a good_at, kept sorted so that the state does not depend
// on the order in which rows were first needed.
#pragma once

#include "world/world.h"

int goods_compare(const void *row, const void *other);

// The index of the first row at or after `key`.
int goods_lower_bound(const void *rows, int count, size_t row_size, good_at key);

void *goods_find(const void *rows, int count, size_t row_size, good_at key);

// For an array that has just grown by one row: opens a zeroed row for `key` in its place.
void *goods_open_row(void *rows, int old_count, size_t row_size, good_at key);

// The row, or NULL.
#define GOODS_FIND(rows, key) \
    ((__typeof__(rows))goods_find(rows, LENGTH(rows), sizeof *(rows), key))

// The row, added if need be, which moves the others.
#define GOODS_OBTAIN(rows, key)         \
    (GOODS_FIND(rows, key)              \
         ?: ((void)arraddnptr(rows, 1), \
             (__typeof__(rows))goods_open_row(rows, LENGTH(rows) - 1, sizeof *(rows), key)))

#define GOODS_REMOVE(rows, row) arrdel(rows, (size_t)((row) - (rows)))
