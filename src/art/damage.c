#include "art/paint.h"

#include "base/hash.h"
#include "base/memory.h"
#include "scenes/picture.h"

enum { PATCH = 32 };

#define HASH_VALUE(hash, value) hash_bytes(hash, &(value), sizeof(value))
#define HASH_ARRAY(hash, array, count) hash_bytes(hash, array, sizeof *(array) * (size_t)(count))

static uint64_t hash_orbit(uint64_t hash, const orbit_picture *orbit) {
    int marks[] = {orbit->here, orbit->destination, orbit->flying, orbit->ship.x, orbit->ship.y};
    hash = HASH_VALUE(HASH_VALUE(hash, marks), orbit->star);
    hash = HASH_ARRAY(HASH_VALUE(hash, orbit->flagship), orbit->fleets, orbit->fleet_count);
    return HASH_ARRAY(hash, orbit->bodies, orbit->body_count);
}

static uint64_t hash_floor(uint64_t hash, const floor_picture *floor) {
    hash = HASH_ARRAY(HASH_VALUE(hash, floor->view), floor->deposits, floor->deposit_count);
    const floor_ground *ground = &floor->ground;
    hash = hash_int(hash_int(HASH_VALUE(hash, ground->plot), ground->look), ground->color);
    if (ground->tiles) {
        hash = HASH_ARRAY(hash, ground->tiles, ground->plot.width * ground->plot.height);
    }
    hash = HASH_ARRAY(hash, floor->parts, floor->part_count);
    hash = HASH_ARRAY(hash, floor->pops, floor->pop_count);
    return HASH_ARRAY(hash, floor->items, floor->item_count);
}

static uint64_t hash_picture(uint64_t hash, const draw_command *command) {
    const scene_picture *picture = command->picture;
    hash = hash_int(hash, picture->kind);
    switch (picture->kind) {
    case PICTURE_LOGO:
        return hash_text(hash, command->text);
    case PICTURE_PART:
        return HASH_VALUE(hash, picture->part);
    case PICTURE_GLOW:
    case PICTURE_SKY:
        return hash_int(hash, picture->glow_color);
    case PICTURE_JAR:
        return HASH_VALUE(hash ^ jar_look_hash(picture->jar.look), picture->jar.squash);
    case PICTURE_ORBIT:
        return hash_orbit(hash, picture->orbit);
    case PICTURE_BATTLE:
        return HASH_VALUE(hash, *picture->battle);
    case PICTURE_FLOOR:
        return hash_floor(hash, picture->floor);
    case PICTURE_FLOW:
        return HASH_ARRAY(hash, picture->flow.ribbons, picture->flow.count);
    case PICTURE_SHIP:
        return HASH_VALUE(hash, picture->ship);
    case PICTURE_ROOM:
        return HASH_VALUE(hash, picture->room);
    case PICTURE_PORT:
        return HASH_VALUE(hash, picture->port);
    case PICTURE_VISITOR:
        return HASH_VALUE(hash, picture->visitor);
    case PICTURE_CABINET:
        return hash;
    case PICTURE_SHELF:
        return HASH_VALUE(hash, picture->shelf);
    case PICTURE_SPRITE:
        return HASH_VALUE(hash, picture->sprite);
    case PICTURE_WORLD:
        return HASH_VALUE(hash, picture->world);
    }
    return hash;
}

static uint64_t hash_command(const draw_command *command) {
    uint64_t hash = hash_int(hash_int(HASH_VALUE(0, command->box), command->kind), command->style);
    hash = HASH_VALUE(hash, command->clip);
    switch (command->kind) {
    case DRAW_SURFACE:
        return HASH_VALUE(hash, command->surface);
    case DRAW_TEXT:
        return hash_text(HASH_VALUE(hash, command->fade), command->text);
    case DRAW_MARK:
        return hash_int(hash, command->mark);
    case DRAW_GAUGE:
        return hash_int(HASH_VALUE(hash, command->gauge.fraction), command->gauge.pips);
    case DRAW_SCROLLBAR:
        return HASH_VALUE(hash, command->scrollbar);
    case DRAW_CHART:
        return HASH_ARRAY(HASH_VALUE(hash, command->chart.reference), command->chart.heights,
                          command->chart.count);
    case DRAW_ICON:
        return hash_text(hash_int(hash, command->icon.color), command->icon.shape);
    case DRAW_PICTURE:
        return hash_picture(hash, command);
    case DRAW_SPARKS:
        return HASH_ARRAY(hash, command->sparks.sparks, command->sparks.count);
    }
    return hash;
}

static uint64_t *hash_patches(ui_point size, int across, int down, draw_list drawing) {
    uint64_t *patches = NEW_ARRAY(uint64_t, across * down);
    for (int i = 0; i < drawing.count; i++) {
        uint64_t hash = hash_command(&drawing.commands[i]);
        ui_rect box =
            ui_overlap(painter_reach(&drawing.commands[i]), (ui_rect){0, 0, size.x, size.y});
        for (int y = box.y / PATCH; !ui_is_empty(box) && y * PATCH < box.y + box.height; y++) {
            for (int x = box.x / PATCH; x * PATCH < box.x + box.width; x++) {
                patches[y * across + x] = patches[y * across + x] * 31 + hash;
            }
        }
    }
    return patches;
}

cairo_region_t *damage_since_last(damage_map *map, ui_point size, draw_list drawing) {
    int across = size.x / PATCH + 1;
    int down = size.y / PATCH + 1;
    uint64_t *patches = hash_patches(size, across, down, drawing);
    bool fresh = !map->patches || !ui_same_point(size, map->size);

    cairo_region_t *region = cairo_region_create();
    for (int y = 0; y < down; y++) {
        for (int x = 0; x < across; x++) {
            int start = x;
            while (x < across &&
                   (fresh || patches[y * across + x] != map->patches[y * across + x])) {
                x++;
            }
            cairo_rectangle_int_t run = {start * PATCH, y * PATCH, (x - start) * PATCH, PATCH};
            if (x > start) {
                cairo_region_union_rectangle(region, &run);
            }
        }
    }
    cairo_region_intersect_rectangle(region, &(cairo_rectangle_int_t){0, 0, size.x, size.y});
    free(map->patches);
    *map = (damage_map){size, patches};
    return region;
}

void damage_forget(damage_map *map) {
    free(map->patches);
    map->patches = NULL;
}
