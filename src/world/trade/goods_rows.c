#include "world/trade/goods_rows.h"

int goods_compare(const void *row, const void *other) {
    return compare_numbers(goods_rank(row), goods_rank(other));
}

void *goods_find_near(const void *rows, int count, size_t row_size, good_at key, int32_t *hint) {
    int64_t rank = goods_rank(&key);
    int index = MIN(*hint, count);
    while (index > 0 && goods_rank(goods_row_at(rows, index - 1, row_size)) >= rank) {
        index--;
    }
    while (index < count && goods_rank(goods_row_at(rows, index, row_size)) < rank) {
        index++;
    }
    *hint = index;
    return goods_row_if(rows, count, row_size, key, index);
}

void *goods_open_row(void *rows, int old_count, size_t row_size, good_at key) {
    int index = goods_lower_bound(rows, old_count, row_size, key);
    char *row = goods_row_at(rows, index, row_size);
    memmove(row + row_size, row, (size_t)(old_count - index) * row_size);
    memset(row, 0, row_size);
    return memcpy(row, &key, sizeof key);
}
