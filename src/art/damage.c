#include "art/paint.h"

#include "art/art.h"
#include "art/floor.h"
#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"

#include <limits.h>

enum { PATCH = 32, CROWD = 1500 /* parts in view */ };

#define HASH_VALUE(hash, value) hash_bytes(hash, &(value), sizeof(value))
#define HASH_ARRAY(hash, array, count) hash_bytes(hash, array, sizeof *(array) * (size_t)(count))

// All but what moves, which is left to mark_motion.
static uint64_t hash_floor(uint64_t hash, const floor_picture *floor) {
    floor_view view = floor->view;
    view.time_ms = 0;
    hash = hash_int(HASH_VALUE(hash, view), (int64_t)floor_ground_hash(floor));
    EACH_OF(part, floor->parts, floor->part_count) {
        hash = part->kind == PART_TRAIN ? hash : HASH_VALUE(hash, *part);
    }
    return hash;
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
        return art_orbit_key(picture->orbit) ^ hash;
    case PICTURE_SPACE:
        return HASH_VALUE(hash, picture->space);
    case PICTURE_LANE:
        return HASH_VALUE(hash, picture->lane);
    case PICTURE_BATTLE:
        return HASH_VALUE(hash, *picture->battle);
    case PICTURE_FLOOR:
        return hash_floor(hash, picture->floor);
    case PICTURE_OVERVIEW:
        return HASH_VALUE(HASH_VALUE(hash ^ picture->overview->stamp, picture->overview->frame),
                          picture->overview->limit);
    case PICTURE_BUBBLE:
        return HASH_VALUE(hash, picture->bubble);
    case PICTURE_DIAL:
        return hash_int(hash, picture->dial_percent);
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
    case PICTURE_SCENERY:
    case PICTURE_STRETCHED:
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

typedef struct {
    uint64_t *patches;
    int across;
    ui_rect bounds; // nothing outside them is marked
} patch_grid;

static void mark(const patch_grid *grid, ui_rect box, uint64_t hash) {
    box = ui_overlap(box, grid->bounds);
    for (int y = box.y / PATCH; !ui_is_empty(box) && y * PATCH < box.y + box.height; y++) {
        for (int x = box.x / PATCH; x * PATCH < box.x + box.width; x++) {
            grid->patches[y * grid->across + x] = grid->patches[y * grid->across + x] * 31 + hash;
        }
    }
}

static void mark_parts(const patch_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    int tile = view->tile_size.x;
    uint64_t now = hash_int(0, view->time_ms);
    EACH_OF(part, floor->parts, floor->part_count) {
        ui_rect box = floor_part_box(view, part);
        ui_rect reach = ui_inset(box, -tile - 2, -tile - 2);
        if (part->kind == PART_TRAIN) {
            mark(grid, reach, HASH_VALUE(now, *part));
        } else if (part->marked ||
                   (part->status == MACHINE_WORKING && tile >= SMALLEST_DRAWN_TILE)) {
            mark(grid, reach, now);
        } else if (part_kind_carries(part->kind) && tile >= SMALLEST_DRAWN_TILE) {
            mark(grid, ui_inset(box, -2, -2), now);
        }
    }
    EACH_OF(item, floor->items, floor->item_count) {
        mark(grid, ui_inset(floor_item_box(view, item), -2, -2), HASH_VALUE(0, *item));
    }
    if (!ui_is_empty(view->bottleneck)) {
        mark(grid, ui_inset(floor_screen_box(view, view->bottleneck), -tile - 8, -tile - 8), now);
    }
}

// On a crowded floor, one box round them all costs less than finding what doesn't move.
static void mark_crowd(const patch_grid *grid, const floor_picture *floor) {
    ui_point low = {INT_MAX, INT_MAX}, high = {INT_MIN, INT_MIN};
    uint64_t hash = HASH_ARRAY(hash_int(0, floor->view.time_ms), floor->items, floor->item_count);
    EACH_OF(part, floor->parts, floor->part_count) {
        ui_rect tiles = part->tiles;
        low = (ui_point){MIN(low.x, tiles.x), MIN(low.y, tiles.y)};
        high = (ui_point){MAX(high.x, tiles.x + tiles.width), MAX(high.y, tiles.y + tiles.height)};
        hash = part->kind == PART_TRAIN ? HASH_VALUE(hash, *part) : hash;
    }
    ui_rect all = ui_inset((ui_rect){low.x, low.y, high.x - low.x, high.y - low.y}, -2, -2);
    mark(grid, ui_inset(floor_screen_box(&floor->view, all), -8, -8), hash);
}

static void mark_props(const patch_grid *grid, const floor_view *view, const placed_prop *props,
                       int count) {
    EACH_OF(prop, props, count) {
        ui_rect box = floor_prop_box(view, prop);
        mark(grid, ui_inset(box, -2, -2),
             HASH_VALUE(HASH_VALUE(HASH_VALUE(0, box), prop->look), prop->opacity));
    }
}

static void mark_motion(const patch_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    (floor->part_count > CROWD ? mark_crowd : mark_parts)(grid, floor);
    EACH_OF(pop, floor->pops, floor->pop_count) {
        ui_rect tiles = {pop->from.tile.x - 1, pop->from.tile.y - 1, 3, 3};
        mark(grid, floor_screen_box(view, tiles), HASH_VALUE(0, *pop));
    }
    mark_props(grid, view, floor->props, floor->prop_count);
    mark_props(grid, NULL, floor->weather, floor->weather_count);
}

static uint64_t *hash_patches(ui_point size, int across, int down, draw_list drawing) {
    patch_grid grid = {NEW_ARRAY(uint64_t, across *down), across};
    for (int i = 0; i < drawing.count; i++) {
        const draw_command *command = &drawing.commands[i];
        grid.bounds = ui_overlap(painter_reach(command), (ui_rect){0, 0, size.x, size.y});
        mark(&grid, grid.bounds, hash_command(command));
        if (drawn_floor(command)) {
            mark_motion(&grid, drawn_floor(command));
        }
    }
    return grid.patches;
}

cairo_region_t *painter_damage(const art_painter *painter, damage_map *map, draw_list drawing) {
    ui_point size = {painter->display.width, painter->display.height};
    int across = size.x / PATCH + 1;
    int down = size.y / PATCH + 1;
    uint64_t *patches = hash_patches(size, across, down, drawing);
    bool fresh = painter->behind || !map->patches || !ui_same_point(size, map->size);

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
