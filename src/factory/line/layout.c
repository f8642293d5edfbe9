#include "factory/line/layout.h"

#include "base/array.h"
#include "base/hash.h"

static size_t array_bytes(const layout_sizes *size) {
    return (size_t)size->node_count * sizeof(line_node) +
           (size_t)size->link_count * sizeof(line_link) +
           (size_t)size->craft_count * sizeof(line_craft) +
           (size_t)size->tap_count * sizeof(line_tap);
}

static const void *append(char **end, const void *array, int count, size_t size) {
    void *start = *end;
    if (count) {
        memcpy(start, array, (size_t)count * size);
    }
    *end += (size_t)count * size;
    return start;
}

// One block, with the arrays straight after the header.
static line_layout *pack(const line_layout *wanted) {
    const layout_sizes *size = &wanted->size;
    line_layout *layout = memory_zeroed(1, sizeof *layout + array_bytes(size));
    char *end = (char *)(layout + 1);
    layout->size = *size;
    layout->items = wanted->items;
    layout->nodes = append(&end, wanted->nodes, size->node_count, sizeof(line_node));
    layout->links = append(&end, wanted->links, size->link_count, sizeof(line_link));
    layout->crafts = append(&end, wanted->crafts, size->craft_count, sizeof(line_craft));
    layout->taps = append(&end, wanted->taps, size->tap_count, sizeof(line_tap));
    return layout;
}

line_layout *layout_share(layout_pool *pool, const line_layout *wanted) {
    line_layout *layout = pack(wanted);
    size_t bytes = array_bytes(&layout->size);
    uint64_t hash = hash_bytes((uint64_t)layout->size.power, layout + 1, bytes);
    for (table_entry *entry = table_chain(&pool->layouts, hash); entry; entry = entry->next) {
        line_layout *known = (line_layout *)entry;
        if (entry->hash == hash && !memcmp(&known->size, &layout->size, sizeof layout->size) &&
            !memcmp((char *)(known + 1), (char *)(layout + 1), bytes)) {
            free(layout);
            known->users++;
            return known;
        }
    }
    layout->serial = ++pool->serials;
    layout->users = 1;
    table_add(&pool->layouts, &layout->entry, hash);
    return layout;
}

void layout_release(layout_pool *pool, line_layout *layout) {
    if (--layout->users == 0) {
        table_remove(&pool->layouts, &layout->entry);
        free(layout->actors);
        free(layout);
    }
}

const line_node *layout_node_of(const line_layout *layout, int part) {
    const line_node *nodes = layout->nodes;
    return &nodes[BISECT(i, layout->size.node_count - 1, (int)nodes[i + 1].first_part <= part)];
}
