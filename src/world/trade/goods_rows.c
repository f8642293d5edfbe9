#include "world/trade/goods_rows.h"

int goods_compare(const void *row, const void *other) {
    return compare_numbers(goods_rank(row), goods_rank(other));
}

void *goods_open_row(void *rows, int old_count, size_t row_size, good_at key) {
    int index = goods_lower_bound(rows, old_count, row_size, key);
    char *row = goods_row_at(rows, index, row_size);
    memmove(row + row_size, row, (size_t)(old_count - index) * row_size);
    memset(row, 0, row_size);
    return memcpy(row, &key, sizeof key);
}
