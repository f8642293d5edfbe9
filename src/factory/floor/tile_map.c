#include "factory/floor/tile_map.h"

#include "base/memory.h"

struct tile_slot {
    uint32_t key; // 0 if free
    int32_t value;
};

static struct tile_slot *slot_for(const tile_map *map, uint32_t key) {
    uint64_t mixed = key * UINT64_C(0x9e3779b97f4a7c15);
    uint64_t index = (mixed ^ mixed >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> (64 - map->bits);
    while (map->slots[index].key && map->slots[index].key != key) {
        index = (index + 1) & ((UINT64_C(1) << map->bits) - 1);
    }
    return &map->slots[index];
}

static void grow(tile_map *map) {
    tile_map old = *map;
    map->bits = MAX(7, old.bits + 2);
    map->slots = NEW_ARRAY(struct tile_slot, 1 << map->bits);
    for (int i = 0; old.slots && i < 1 << old.bits; i++) {
        if (old.slots[i].key) {
            *slot_for(map, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

int tile_map_get(const tile_map *map, floor_tile tile) {
    const struct tile_slot *slot = map->slots ? slot_for(map, tile_key(tile)) : NULL;
    return slot && slot->key ? slot->value : NO_ID;
}

void tile_map_set(tile_map *map, floor_tile tile, int value) {
    if (!map->slots || 2 * map->count >= 1 << map->bits) {
        grow(map);
    }
    struct tile_slot *slot = slot_for(map, tile_key(tile));
    map->count += !slot->key;
    *slot = (struct tile_slot){tile_key(tile), value};
}

void tile_map_free(tile_map *map) {
    free(map->slots);
    *map = (tile_map){0};
}
