#include "bot/works/ground.h"

static size_t area_of(const plot_def *land) {
    return (size_t)land->width * (size_t)land->height;
}

ground ground_new(const content *rules, const plot_def *land) {
    return (ground){rules, land, NEW_ARRAY(uint8_t, area_of(land))};
}

ground ground_copy(const ground *from) {
    return (ground){from->rules, from->land, memory_copy(from->uses, area_of(from->land))};
}

void ground_free(ground *self) {
    free(self->uses);
    arrfree(self->parts);
    *self = (ground){0};
}

static bool ground_contains(const ground *self, floor_tile tile) {
    return tile.x >= 0 && tile.y >= 0 && tile.x < self->land->width && tile.y < self->land->height;
}

int ground_index(const ground *self, floor_tile tile) {
    return tile.y * self->land->width + tile.x;
}

ground_use ground_at(const ground *self, floor_tile tile) {
    return ground_contains(self, tile) ? self->uses[ground_index(self, tile)] : GROUND_MARGIN;
}

item_id ground_deposit(const ground *self, floor_tile tile) {
    for (int i = 0; i < self->land->deposit_count; i++) {
        const deposit_def *ore = &self->land->deposits[i];
        if (tile.x >= ore->x && tile.x < ore->x + ore->width && tile.y >= ore->y &&
            tile.y < ore->y + ore->height) {
            return ore->item;
        }
    }
    return NO_ID;
}

void ground_mark(ground *self, floor_tile tile, ground_use use) {
    if (ground_contains(self, tile)) {
        self->uses[ground_index(self, tile)] = (uint8_t)use;
    }
}

static bool gives_sideways(part_kind kind) {
    return part_kinds[kind].gives == GIVES_TO_CARRIERS ||
           part_kinds[kind].gives == GIVES_THREE_WAYS;
}

bool ground_fits(const ground *self, const factory_part *part) {
    const machine_def *type = &self->rules->machines[part->type];
    for (int i = 0; i < type->length; i++) {
        floor_tile tile = part_tile(part, i);
        if (ground_at(self, tile) != GROUND_FREE) {
            return false;
        }
        for (part_dir dir = 0; dir < DIR_COUNT && gives_sideways(type->kind); dir++) {
            if (ground_at(self, tile_toward(tile, dir)) >= GROUND_HELD) {
                return false;
            }
        }
    }
    return type->kind != PART_MINER || ground_deposit(self, part_tile(part, 0)) ==
                                           self->rules->recipes[part->recipe].outputs[0].item;
}

static void keep_clear(ground *self, floor_tile tile) {
    if (ground_at(self, tile) == GROUND_FREE) {
        ground_mark(self, tile, GROUND_MARGIN);
    }
}

// Another tunnel's end on top of this one would take its items.
static void keep_span_clear(ground *self, const factory_part *exit) {
    floor_tile tile = part_tile(exit, 0);
    for (int i = 0; i < self->rules->machines[exit->type].capacity; i++) {
        tile = tile_toward(tile, part_dir_turned(exit->dir, 2));
        if (ground_at(self, tile) == GROUND_TUNNEL) {
            return;
        }
        keep_clear(self, tile);
    }
}

void ground_add(ground *self, const factory_part *part) {
    const machine_def *type = &self->rules->machines[part->type];
    ground_use use = part_kinds[type->kind].tunnel ? GROUND_TUNNEL
                     : type->kind == PART_SOLAR    ? GROUND_PANEL
                                                   : GROUND_PART;
    for (int i = 0; i < type->length; i++) {
        ground_mark(self, part_tile(part, i), use);
        for (part_dir dir = 0; dir < DIR_COUNT && gives_sideways(type->kind); dir++) {
            keep_clear(self, tile_toward(part_tile(part, i), dir));
        }
    }
    if (type->kind == PART_TUNNEL_OUT) {
        keep_span_clear(self, part);
    }
    arrput(self->parts, *part);
}
