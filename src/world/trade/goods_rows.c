#include "world/trade/goods_rows.h"

#include "base/array.h"

int goods_compare(const void *row, const void *other) {
    const good_at *a = row;
    const good_at *b = other;
    return a->place != b->place ? a->place - b->place : a->item - b->item;
}

static char *row_at(const void *rows, int index, size_t row_size) {
    return (char *)rows + (size_t)index * row_size;
}

int goods_lower_bound(const void *rows, int count, size_t row_size, good_at key) {
    return BISECT(i, count, goods_compare(row_at(rows, i, row_size), &key) < 0);
}

void *goods_find(const void *rows, int count, size_t row_size, good_at key) {
    return count ? (void *)bsearch(&key, rows, (size_t)count, row_size, goods_compare) : NULL;
}

void *goods_open_row(void *rows, int old_count, size_t row_size, good_at key) {
    int index = goods_lower_bound(rows, old_count, row_size, key);
    char *row = row_at(rows, index, row_size);
    memmove(row + row_size, row, (size_t)(old_count - index) * row_size);
    memset(row, 0, row_size);
    return memcpy(row, &key, sizeof key);
}
