#include "scenes/floor_picture.h"

#include "base/looks.h"
#include "base/text.h"

#include <ctype.h>

ui_point scene_step(scene_direction direction) {
    static const ui_point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[direction % 4];
}

scene_direction scene_turn(scene_direction direction, int quarters_clockwise) {
    return (direction + (unsigned)quarters_clockwise) % 4;
}

placed_part floor_place_part(const scene_part *part) {
    int length = MAX(part->length, 1);
    bool across = scene_step(part->direction).x != 0;
    placed_part placed = {
        .kind = part->kind,
        .tiles = {part->tile.x, part->tile.y, across ? length : 1, across ? 1 : length},
        .direction = part->direction,
        .grade = CLAMP_TO(part->grade, 0, 2),
        .status = part->status,
        .percent = part->has_percent ? CLAMP_TO(part->percent, 0, 100) : -1,
        .shape = part->kind == SCENE_BELT ? UI_SHAPE_NONE : ui_shape_of(part->product),
        .color = part->product.color,
        .rate = part->rate,
        .marked = part->marked,
        .fixed = part->fixed,
        .smelts = part->smelts || length == 1,
        .presence = part->presence,
        .look = part->kind == SCENE_BELT || part->kind == SCENE_TRACK
                    ? -1
                    : ui_look_index(looks_of_machines, part->look),
        .trim = part->trim,
        .onward = (float)part->onward};
    if (part->name) {
        text_copy(placed.name, MIN(sizeof placed.name, strcspn(part->name, " ") + 1), part->name);
        placed.name[0] = (char)toupper((unsigned char)placed.name[0]);
    }
    return placed;
}

ui_rect floor_screen_box(const floor_view *view, ui_rect tiles) {
    ui_point size = view->tile_size;
    return (ui_rect){view->origin.x + tiles.x * size.x, view->origin.y + tiles.y * size.y,
                     tiles.width * size.x, tiles.height * size.y};
}

ui_rect floor_part_box(const floor_view *view, const placed_part *part) {
    ui_rect box = floor_screen_box(view, part->tiles);
    ui_point step = scene_step(part->direction);
    float onward = view->still ? 0 : part->onward;
    box.x += (int)(onward * (float)(step.x * view->tile_size.x));
    box.y += (int)(onward * (float)(step.y * view->tile_size.y));
    return box;
}

scene_direction floor_belt_entry(const placed_part *belt) {
    for (int turn = 1; turn < 4; turn += 2) {
        scene_direction side = scene_turn(belt->direction, turn);
        if (belt->feeds == 1U << side) {
            return side;
        }
    }
    return scene_turn(belt->direction, 2);
}

unsigned floor_track_sides(const placed_part *track) {
    unsigned sides = track->joins ? track->joins : 1U << track->direction;
    bool one_side = (sides & (sides - 1)) == 0;
    return one_side ? (sides | sides << 2 | sides >> 2) & 0xF : sides;
}

formatted floor_rate_text(const placed_part *belt, const char *unit) {
    formatted out;
    snprintf(out.text, sizeof out.text, "%.3g/%s", belt->rate / 10.0, unit);
    return out;
}

ui_style scene_status_tone(scene_status status) {
    static const ui_style tones[SCENE_STATUS_COUNT] = {UI_MUTED,   UI_GOOD, UI_BAD,
                                                       UI_WARNING, UI_INFO, UI_MUTED};
    return tones[status];
}

ui_style scene_presence_tone(scene_presence presence) {
    static const ui_style tones[] = {UI_PLAIN, UI_INFO, UI_GOOD, UI_BAD};
    return tones[presence];
}

floor_level floor_level_of(const placed_part *part) {
    if (part->presence != SCENE_BUILT) {
        return FLOOR_LEVEL_GHOSTS;
    }
    if (part->kind == SCENE_BELT || part->kind == SCENE_TRACK) {
        return FLOOR_LEVEL_GROUND;
    }
    return part->kind == SCENE_TRAIN ? FLOOR_LEVEL_TRAINS : FLOOR_LEVEL_MACHINES;
}

// The parts in and around the view, by tile.
typedef struct {
    ui_rect tiles;
    placed_part **parts;
} part_grid;

static placed_part **grid_slot(const part_grid *grid, ui_point tile) {
    return &grid->parts[(tile.y - grid->tiles.y) * grid->tiles.width + tile.x - grid->tiles.x];
}

static placed_part *part_at(const part_grid *grid, ui_point tile) {
    return ui_contains(grid->tiles, tile) ? *grid_slot(grid, tile) : NULL;
}

static bool is_flat(const placed_part *part) {
    return part->kind == SCENE_BELT || part->kind == SCENE_TRACK;
}

// Whether the row has only ground, belts and track across from the middle of `tiles`.
static bool has_room(const part_grid *grid, ui_rect tiles, int y) {
    for (int x = tiles.x + (tiles.width - 1) / 2; x <= tiles.x + tiles.width / 2; x++) {
        const placed_part *part = part_at(grid, (ui_point){x, y});
        if (part && !is_flat(part)) {
            return false;
        }
    }
    return true;
}

static bool is_carrier(const placed_part *part) {
    return part->kind <= SCENE_BUFFER;
}

// Whether `giver` passes items to `taker`, which lies toward `heading` from it.
static bool gives_to(const placed_part *giver, const placed_part *taker, scene_direction heading) {
    if (is_carrier(taker) && taker->direction == scene_turn(heading, 2)) {
        return false;
    }
    switch (giver->kind) {
    case SCENE_BELT:
    case SCENE_TUNNEL_OUT:
    case SCENE_MERGER:
    case SCENE_BUFFER:
        return giver->direction == heading;
    case SCENE_SPLITTER:
    case SCENE_PRIORITY_SPLITTER:
        return giver->direction != scene_turn(heading, 2);
    case SCENE_MINER:
    case SCENE_CRAFTER:
    case SCENE_SUPPLY:
    case SCENE_STATION:
        return is_carrier(taker) && taker->direction == heading;
    default:
        return false;
    }
}

static bool is_railway(const placed_part *part) {
    return part->kind == SCENE_TRACK || part->kind == SCENE_STATION;
}

static void find_neighbours(const part_grid *grid, placed_part *part) {
    for (scene_direction side = SCENE_EAST; side <= SCENE_NORTH; side++) {
        ui_point step = scene_step(side);
        const placed_part *other =
            part_at(grid, (ui_point){part->tiles.x + step.x, part->tiles.y + step.y});
        if (!other || other == part) {
            continue;
        }
        bool fed = gives_to(other, part, scene_turn(side, 2));
        bool joined = is_railway(part) ? is_railway(other) : fed || gives_to(part, other, side);
        part->feeds |= (unsigned)fed << side;
        part->joins |= (unsigned)joined << side;
    }
}

// How far from a tile's middle, toward its edge, a belt's bend keeps an item.
static ui_point bend_of(const placed_part *part) {
    if (!part || part->kind != SCENE_BELT) {
        return (ui_point){0};
    }
    ui_point in = scene_step(floor_belt_entry(part));
    ui_point out = scene_step(part->direction);
    return (ui_point){in.x + out.x, in.y + out.y};
}

static placed_item place_item(const part_grid *grid, const scene_item *item, bool still) {
    const double bend = 0.08;
    const placed_part *part = part_at(grid, item->tile);
    ui_point back = part ? scene_step(floor_belt_entry(part)) : (ui_point){0};
    back = item->has_entry ? scene_step(item->entry) : back;
    ui_point end = bend_of(part);
    ui_point start =
        bend_of(part_at(grid, (ui_point){item->tile.x + back.x, item->tile.y + back.y}));
    double done = still ? 1 : CLAMP_TO(item->progress, 0, 1);
    double x = (back.x + start.x * bend) * (1 - done) + end.x * bend * done;
    double y = (back.y + start.y * bend) * (1 - done) + end.y * bend * done;
    return (placed_item){(float)(item->tile.x + 0.5 + x), (float)(item->tile.y + 0.5 + y),
                         ui_shape_of(item->icon), item->icon.color};
}

static void place_parts(floor_picture *picture, const floor_scene *scene, const part_grid *grid,
                        arena *memory) {
    // A track may share its tile with a train, a planned part and a pasted one.
    int most = MIN(scene->part_count, 4 * grid->tiles.width * grid->tiles.height);
    placed_part *parts = ARENA_ARRAY(memory, placed_part, most);
    int count = 0;
    for (int i = 0; i < scene->part_count && count < most; i++) {
        parts[count] = floor_place_part(&scene->parts[i]);
        ui_rect seen = ui_overlap(parts[count].tiles, grid->tiles);
        for (int tile = 0; tile < seen.width * seen.height; tile++) {
            placed_part **slot =
                grid_slot(grid, (ui_point){seen.x + tile % seen.width, seen.y + tile / seen.width});
            *slot = *slot && floor_level_of(&parts[count]) >= FLOOR_LEVEL_TRAINS ? *slot
                                                                                 : &parts[count];
        }
        count += !ui_is_empty(seen);
    }
    for (int i = 0; i < count; i++) {
        find_neighbours(grid, &parts[i]);
        ui_rect tiles = parts[i].tiles;
        // Two rates side by side would run together.
        const placed_part *west = part_at(grid, (ui_point){tiles.x - 1, tiles.y});
        parts[i].rate = west && west->rate ? 0 : parts[i].rate;
        const placed_part *east = part_at(grid, (ui_point){tiles.x + tiles.width, tiles.y});
        parts[i].abuts = east && !is_flat(east);
        parts[i].figure = has_room(grid, tiles, tiles.y - 1)              ? FIGURE_ABOVE
                          : has_room(grid, tiles, tiles.y + tiles.height) ? FIGURE_BELOW
                                                                          : FIGURE_INSIDE;
    }
    picture->parts = parts;
    picture->part_count = count;
}

static void find_doorsteps(floor_picture *picture, const floor_scene *scene, const part_grid *grid,
                           arena *memory) {
    floor_doorstep *found = ARENA_ARRAY(memory, floor_doorstep, FLOOR_MOST_DOORSTEPS);
    floor_doorstep **by_part = ARENA_ARRAY(memory, floor_doorstep *, picture->part_count);
    for (int i = 0; i < picture->part_count && picture->doorstep_count < FLOOR_MOST_DOORSTEPS;
         i++) {
        const placed_part *belt = &picture->parts[i];
        ui_point step = scene_step(belt->direction);
        const placed_part *taker =
            part_at(grid, (ui_point){belt->tiles.x + step.x, belt->tiles.y + step.y});
        if (belt->kind == SCENE_BELT && taker && !is_carrier(taker)) {
            by_part[i] = &found[picture->doorstep_count++];
            *by_part[i] = (floor_doorstep){{belt->tiles.x, belt->tiles.y}, belt->direction};
        }
    }
    for (int i = 0; i < scene->item_count; i++) {
        const scene_item *item = &scene->items[i];
        const placed_part *belt = part_at(grid, item->tile);
        floor_doorstep *step = belt ? by_part[belt - picture->parts] : NULL;
        if (step) {
            *step = (floor_doorstep){step->tile, step->direction, ui_shape_of(item->icon),
                                     item->icon.color, (float)item->progress};
        }
    }
    picture->doorsteps = found;
}

void floor_fill_picture(floor_picture *picture, const floor_scene *scene, arena *memory) {
    part_grid grid = {ui_inset(picture->view.visible, -2, -2)};
    grid.parts = ARENA_ARRAY(memory, placed_part *, grid.tiles.width * grid.tiles.height);
    place_parts(picture, scene, &grid, memory);

    placed_item *items = ARENA_ARRAY(memory, placed_item, scene->item_count);
    for (int i = 0; i < scene->item_count; i++) {
        if (ui_contains(grid.tiles, scene->items[i].tile)) {
            items[picture->item_count++] = place_item(&grid, &scene->items[i], picture->view.still);
        }
    }
    picture->items = items;
    find_doorsteps(picture, scene, &grid, memory);

    placed_deposit *deposits = ARENA_ARRAY(memory, placed_deposit, scene->deposit_count);
    for (int i = 0; i < scene->deposit_count; i++) {
        deposits[i] = (placed_deposit){scene->deposits[i].tiles, scene->deposits[i].icon.color};
    }
    picture->deposits = deposits;
    picture->deposit_count = scene->deposit_count;

    if (scene->ghost) {
        picture->view.ghost = floor_place_part(scene->ghost);
        picture->view.ghost_allowed = scene->ghost_allowed;
        find_neighbours(&grid, &picture->view.ghost);
    }
    const placed_part *pointed = scene->cursor ? part_at(&grid, *scene->cursor) : NULL;
    if (pointed) {
        picture->view.cursor = pointed->tiles;
    }
    if (scene->bottleneck) {
        const placed_part *part = part_at(&grid, *scene->bottleneck);
        picture->view.bottleneck =
            part ? part->tiles : (ui_rect){scene->bottleneck->x, scene->bottleneck->y, 1, 1};
    }
}
