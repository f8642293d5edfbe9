// Growable arrays of rows that start with a good_at, kept sorted so that the state does not depend
// on the order in which rows were first needed.
#pragma once

#include "world/world.h"

int goods_compare(const void *row, const void *other);

// Rows are in the order of this.
static inline int64_t goods_rank(const void *row) {
    const good_at *key = row;
    return key->place * (INT64_C(1) << 32) + key->item;
}

static inline void *goods_row_at(const void *rows, int index, size_t row_size) {
    return (char *)rows + (size_t)index * row_size;
}

// The index of the first row at or after `key`. It has no branch that depends on the keys, since a
// wrong guess costs more than the whole search.
static inline int goods_lower_bound(const void *rows, int count, size_t row_size, good_at key) {
    int64_t rank = goods_rank(&key);
    int first = 0;
    for (; count > 1; count -= count / 2) {
        int middle = first + count / 2;
        first = goods_rank(goods_row_at(rows, middle, row_size)) < rank ? middle : first;
    }
    return first + (count && goods_rank(goods_row_at(rows, first, row_size)) < rank);
}

static inline void *goods_row_if(const void *rows, int count, size_t row_size, good_at key,
                                 int index) {
    bool is_it = index < count && !memcmp(goods_row_at(rows, index, row_size), &key, sizeof key);
    return is_it ? goods_row_at(rows, index, row_size) : NULL;
}

static inline void *goods_find(const void *rows, int count, size_t row_size, good_at key) {
    return goods_row_if(rows, count, row_size, key, goods_lower_bound(rows, count, row_size, key));
}

// The same from `*hint`, where the row was or would have been last time. Rows come and go, so it is
// often out by one or two.
void *goods_find_near(const void *rows, int count, size_t row_size, good_at key, int32_t *hint);

static inline void *goods_find_again(const void *rows, int count, size_t row_size, good_at key,
                                     int32_t *hint) {
    return goods_row_if(rows, count, row_size, key, *hint)
               ?: goods_find_near(rows, count, row_size, key, hint);
}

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

// The same two, for rows that a catch-up looks for every minute.
#define GOODS_FIND_AGAIN(rows, key, hint) \
    ((__typeof__(rows))goods_find_again(rows, LENGTH(rows), sizeof *(rows), key, hint))
#define GOODS_OBTAIN_AGAIN(rows, key, hint) \
    (GOODS_FIND_AGAIN(rows, key, hint) ?: GOODS_OBTAIN(rows, key))

#define GOODS_REMOVE(rows, row) arrdel(rows, (size_t)((row) - (rows)))
