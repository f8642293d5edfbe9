#include "factory/warehouse.h"

void warehouse_store(factory_warehouse *store, const content *data, item_id item, int64_t count) {
    int64_t space = data->items[item].space, room = MAX(0, store->capacity - store->used);
    int64_t fits = count * space <= room ? count : room / space;
    store->stock[item] += fits;
    store->used += fits * space;
    store->scrapped[item] += count - fits;
}
