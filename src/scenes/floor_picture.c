#include "scenes/floor_picture.h"

#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

#include <ctype.h>
#include <math.h>

static placed_effect place_effect(const part_effect *effect) {
    return (placed_effect){.yield_by = effect->heat         ? YIELD_BY_HEAT
                                       : effect->wants_beds ? YIELD_BY_BEDS
                                       : effect->runs_hot   ? YIELD_BY_HEAT
                                                            : YIELD_BY_NOTHING,
                           .yield = effect_yield(effect),
                           .links = effect->links,
                           .foam_tile = effect->foam_tile,
                           .collapses = effect->collapses,
                           .tunnel_tiles = effect->tunnel_tiles,
                           .forbidden = effect->forbidden};
}

placed_part floor_place_part(const scene_part *part) {
    int length = MAX(part->length, 1), width = MAX(part->width, 1);
    bool across = part_dir_step(part->direction).x != 0;
    placed_part placed = {
        .kind = part->kind,
        .tiles = {part->tile.x, part->tile.y, across ? length : width, across ? width : length},
        .direction = part->direction,
        .grade = CLAMP_TO(part->grade, 0, 2),
        .status = part->has_status ? (int)part->status : NO_STATUS,
        .percent = part->has_percent ? CLAMP_TO(part->percent, 0, 100) : -1,
        .shape = part->kind == PART_BELT ? UI_SHAPE_NONE : ui_shape_of(part->product),
        .color = part->product.color,
        .rate = part->effect.foam_tile ? 0 : part->rate, // its count of tiles goes there
        .marked = part->marked,
        .fixed = part->fixed,
        .smelts = part->smelts || length == 1,
        .presence = part->presence,
        .look = part_kinds[part->kind].flat ? -1 : ui_look_index(looks_of_machines, part->look),
        .trim = part->trim,
        .onward = (float)part->onward,
        .rule = place_effect(&part->effect),
        .resting = part->resting,
        .filled = part->filled};
    placed.rule.hides_yield = part->hides_yield;
    text_copy(placed.note, sizeof placed.note, part->note ? part->note : "");
    if (part->name) {
        text_copy(placed.name, MIN(sizeof placed.name, strcspn(part->name, " ") + 1), part->name);
        placed.name[0] = (char)toupper((unsigned char)placed.name[0]);
    }
    return placed;
}

static ui_rect far_cells(const floor_view *view, ui_rect tiles) {
    ui_point each = view->tiles_a_cell, first = {tiles.x / each.x, tiles.y / each.y};
    return ui_is_empty(tiles) ? (ui_rect){0}
                              : (ui_rect){view->origin.x + first.x, view->origin.y + first.y,
                                          (tiles.x + tiles.width - 1) / each.x - first.x + 1,
                                          (tiles.y + tiles.height - 1) / each.y - first.y + 1};
}

ui_rect floor_screen_box(const floor_view *view, ui_rect tiles) {
    if (view->glide > 0) {
        double tile = view->glide;
        ui_point from = {(int)floor(tiles.x * tile), (int)floor(tiles.y * tile)};
        return (ui_rect){view->origin.x + from.x, view->origin.y + from.y,
                         (int)floor((tiles.x + tiles.width) * tile) - from.x,
                         (int)floor((tiles.y + tiles.height) * tile) - from.y};
    }
    if (view->tiles_a_cell.y) {
        return far_cells(view, tiles);
    }
    ui_point size = view->tile_size;
    return (ui_rect){view->origin.x + tiles.x * size.x, view->origin.y + tiles.y * size.y,
                     tiles.width * size.x, tiles.height * size.y};
}

double floor_tile_pixels(const floor_view *view) {
    return view->glide > 0 ? (double)view->glide : view->tile_size.x;
}

static ui_rect box_about(const floor_view *view, float x, float y, ui_point size) {
    double tile = floor_tile_pixels(view);
    return (ui_rect){view->origin.x + (int)floor(x * tile + 0.5) - size.x / 2,
                     view->origin.y + (int)floor(y * tile + 0.5) - size.y / 2, size.x, size.y};
}

ui_style floor_limit_tone(const floor_view *view) {
    return view->limit_is_mild ? UI_ACCENT : UI_BAD;
}

int floor_item_size(const floor_view *view) {
    return MAX(view->tile_size.x * 15 / 48, 2) * 2;
}

ui_rect floor_item_box(const floor_view *view, const placed_item *item) {
    int size = floor_item_size(view);
    return box_about(view, item->x, item->y, (ui_point){size, size});
}

ui_rect floor_prop_box(const floor_view *view, const placed_prop *prop) {
    static const floor_view in_pixels = {.tile_size = {1, 1}};
    view = view ? view : &in_pixels;
    double tile = floor_tile_pixels(view);
    return box_about(view, prop->x, prop->y,
                     (ui_point){(int)ceil(prop->width * tile), (int)ceil(prop->height * tile)});
}

ui_rect floor_part_box(const floor_view *view, const placed_part *part) {
    ui_rect box = floor_screen_box(view, part->tiles);
    ui_point step = part_dir_step(part->direction);
    float onward = view->still ? 0 : part->onward;
    box.x += (int)(onward * (float)(step.x * view->tile_size.x));
    box.y += (int)(onward * (float)(step.y * view->tile_size.y));
    return box;
}

part_dir floor_belt_entry(const placed_part *belt) {
    for (int turn = 1; turn < 4; turn += 2) {
        part_dir side = part_dir_turned(belt->direction, turn);
        if (belt->feeds == 1U << side) {
            return side;
        }
    }
    return part_dir_turned(belt->direction, 2);
}

unsigned floor_track_sides(const placed_part *track) {
    unsigned sides = track->joins ? track->joins : 1U << track->direction;
    bool one_side = (sides & (sides - 1)) == 0;
    return one_side ? (sides | sides << 2 | sides >> 2) & 0xF : sides;
}

ui_point floor_tunnel_tile(const placed_part *end, int steps) {
    ui_point step = part_dir_step(end->direction);
    steps *= end->kind == PART_TUNNEL_IN ? 1 : -1;
    return (ui_point){end->tiles.x + step.x * steps, end->tiles.y + step.y * steps};
}

bool floor_shows_yield(const placed_part *part) {
    return part->rule.yield_by && !part->rule.hides_yield &&
           (part->rule.yield < FULL_YIELD || part->presence != SCENE_BUILT);
}

ui_style floor_note_tone(const placed_part *part) {
    return part->note[0] == '+' ? UI_GOOD : UI_BAD;
}

formatted floor_rate_text(const placed_part *belt, const char *unit) {
    formatted out;
    snprintf(out.text, sizeof out.text, "%.3g/%s", belt->rate / 10.0, unit);
    return out;
}

ui_style scene_status_tone(int status) {
    static const ui_style tones[] = {[MACHINE_WORKING] = UI_GOOD,
                                     [MACHINE_STARVED] = UI_BAD,
                                     [MACHINE_BLOCKED] = UI_WARNING,
                                     [MACHINE_UNPOWERED] = UI_INFO,
                                     [MACHINE_IDLE] = UI_MUTED};
    return status == NO_STATUS ? UI_MUTED : tones[status];
}

ui_style scene_presence_tone(scene_presence presence) {
    static const ui_style tones[] = {UI_PLAIN, UI_INFO, UI_GOOD, UI_BAD};
    return tones[presence];
}

floor_level floor_level_of(const placed_part *part) {
    if (part->presence != SCENE_BUILT) {
        return FLOOR_LEVEL_GHOSTS;
    }
    if (part_kinds[part->kind].flat) {
        return FLOOR_LEVEL_GROUND;
    }
    return part->kind == PART_TRAIN ? FLOOR_LEVEL_TRAINS : FLOOR_LEVEL_MACHINES;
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

// Whether the row has only ground, belts and track across from the middle of `tiles`.
static bool has_room(const part_grid *grid, ui_rect tiles, int y) {
    for (int x = tiles.x + (tiles.width - 1) / 2; x <= tiles.x + tiles.width / 2; x++) {
        const placed_part *part = part_at(grid, (ui_point){x, y});
        if (part && !part_kinds[part->kind].flat) {
            return false;
        }
    }
    return true;
}

static void join_across(placed_part *part, const placed_part *other, part_dir side) {
    part_facing own = {part->kind, part->direction}, theirs = {other->kind, other->direction};
    bool fed = part_gives_to(theirs, own, part_dir_turned(side, 2));
    bool gives = part_gives_to(own, theirs, side);
    bool rails = part_kind_is_rail(own.kind) && part_kind_is_rail(theirs.kind);
    part->feeds |= (unsigned)fed << side;
    part->joins |= (unsigned)(fed || gives || rails) << side;
    part->dead_end |= part->kind == PART_BELT && side == part->direction && !gives;
}

static void find_neighbours(const part_grid *grid, placed_part *part) {
    ui_rect tiles = part->tiles;
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        ui_point tile = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        for (part_dir side = 0; side < DIR_COUNT; side++) {
            ui_point next = tile_toward(tile, side);
            const placed_part *other = ui_contains(tiles, next) ? NULL : part_at(grid, next);
            if (other) {
                join_across(part, other, side);
            }
        }
    }
}

// How far from a tile's middle, toward its edge, a belt's bend keeps an item.
static ui_point bend_of(const placed_part *part) {
    if (!part || part->kind != PART_BELT) {
        return (ui_point){0};
    }
    ui_point in = part_dir_step(floor_belt_entry(part));
    ui_point out = part_dir_step(part->direction);
    return (ui_point){in.x + out.x, in.y + out.y};
}

static placed_item place_item(const part_grid *grid, const scene_item *item, bool still) {
    const double bend = 0.08;
    const placed_part *part = part_at(grid, item->tile);
    ui_point back = part ? part_dir_step(floor_belt_entry(part)) : (ui_point){0};
    back = item->has_entry ? part_dir_step(item->entry) : back;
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
        parts[i].dead_end &= !scene->shrunk;
        ui_rect tiles = parts[i].tiles;
        // Two rates side by side would run together.
        const placed_part *west = part_at(grid, (ui_point){tiles.x - 1, tiles.y});
        parts[i].rate = west && west->rate ? 0 : parts[i].rate;
        const placed_part *east = part_at(grid, (ui_point){tiles.x + tiles.width, tiles.y});
        parts[i].abuts = east && !part_kinds[east->kind].flat;
        parts[i].figure = has_room(grid, tiles, tiles.y - 1)              ? FIGURE_ABOVE
                          : has_room(grid, tiles, tiles.y + tiles.height) ? FIGURE_BELOW
                                                                          : FIGURE_INSIDE;
    }
    picture->parts = parts;
    picture->part_count = count;
}

static void find_intakes(floor_picture *picture, const floor_scene *scene, const part_grid *grid,
                         arena *memory) {
    floor_intake *found = ARENA_ARRAY(memory, floor_intake, FLOOR_MOST_INTAKES);
    floor_intake **by_part = ARENA_ARRAY(memory, floor_intake *, picture->part_count);
    for (int i = 0; i < picture->part_count && picture->intake_count < FLOOR_MOST_INTAKES; i++) {
        const placed_part *belt = &picture->parts[i];
        ui_point tile = {belt->tiles.x, belt->tiles.y};
        const placed_part *taker = part_at(grid, tile_toward(tile, belt->direction));
        if (belt->kind == PART_BELT && taker && !belt->dead_end &&
            !part_kind_carries(taker->kind)) {
            by_part[i] = &found[picture->intake_count++];
            *by_part[i] = (floor_intake){tile, belt->direction};
        }
    }
    for (int i = 0; i < scene->item_count; i++) {
        const scene_item *item = &scene->items[i];
        const placed_part *belt = part_at(grid, item->tile);
        floor_intake *step = belt ? by_part[belt - picture->parts] : NULL;
        if (step) {
            *step = (floor_intake){step->tile, step->direction, ui_shape_of(item->icon),
                                   item->icon.color, (float)item->progress};
        }
    }
    picture->intakes = found;
}

static deposit_form form_of(ui_icon ore) {
    char word[24];
    text_format(word, sizeof word, " %s ", ui_shape_name(ui_shape_of(ore)));
    if (text_equal(word, " flower ")) {
        return DEPOSIT_MEADOW;
    }
    if (strstr(" bean berry fruit leaf peanut pod potato sprig wheat ", word)) {
        return DEPOSIT_CROP;
    }
    return strstr(" barrel bucket cloud drop puddle rain slush swirl ", word) ? DEPOSIT_POOL
                                                                              : DEPOSIT_STONES;
}

static placed_deposit floor_place_deposit(const scene_deposit *deposit) {
    return (placed_deposit){deposit->tiles, deposit->icon.color, form_of(deposit->icon)};
}

uint64_t floor_ground_hash(const floor_picture *picture) {
    const floor_ground *ground = &picture->ground;
    ui_rect plot = ground->plot;
    int64_t facts[] = {floor_biome(ground), ground->color, ground->seed,
                       ground->pads,        plot.x,        plot.y,
                       plot.width,          plot.height};
    uint64_t hash = hash_bytes(0, facts, sizeof facts);
    if (ground->tiles) {
        hash = hash_bytes(hash, ground->tiles, (size_t)plot.width * (size_t)plot.height);
    }
    return hash_bytes(hash, picture->deposits,
                      sizeof *picture->deposits * (size_t)picture->deposit_count);
}

void floor_fill_picture(floor_picture *picture, const floor_scene *scene, arena *memory) {
    part_grid grid = {ui_inset(picture->view.visible, -2, -2)};
    grid.parts = ARENA_ARRAY(memory, placed_part *, grid.tiles.width * grid.tiles.height);
    place_parts(picture, scene, &grid, memory);

    picture->ground = scene->ground;
    if (ui_is_empty(scene->ground.plot)) {
        picture->ground.plot = (ui_rect){0, 0, scene->width, scene->height};
    }

    picture->view.shows_rates = scene->shows_rates;

    placed_item *items = ARENA_ARRAY(memory, placed_item, scene->item_count);
    for (int i = 0; i < scene->item_count; i++) {
        if (ui_contains(grid.tiles, scene->items[i].tile)) {
            items[picture->item_count++] = place_item(&grid, &scene->items[i], picture->view.still);
        }
    }
    picture->items = items;
    find_intakes(picture, scene, &grid, memory);

    placed_deposit *deposits = ARENA_ARRAY(memory, placed_deposit, scene->deposit_count);
    for (int i = 0; i < scene->deposit_count; i++) {
        deposits[i] = floor_place_deposit(&scene->deposits[i]);
    }
    picture->deposits = deposits;
    picture->deposit_count = scene->deposit_count;

    if (scene->ghost) {
        picture->view.ghost = floor_place_part(scene->ghost);
        picture->view.ghost_allowed = scene->ghost_allowed;
        picture->view.ghost.presence = scene->ghost_allowed ? SCENE_FITS : SCENE_REFUSED;
        find_neighbours(&grid, &picture->view.ghost);
    }
    const placed_part *pointed = scene->cursor ? part_at(&grid, *scene->cursor) : NULL;
    if (pointed) {
        picture->view.cursor = pointed->tiles;
    }
    if (scene->bottleneck) {
        picture->view.limit_is_mild = scene->limit_is_mild;
        const placed_part *part = part_at(&grid, *scene->bottleneck);
        picture->view.bottleneck =
            part ? part->tiles : (ui_rect){scene->bottleneck->x, scene->bottleneck->y, 1, 1};
    }
}

// After a longer gap, what has gone from a belt went while nobody watched.
enum { POP_MS = 420, LONGEST_GAP_MS = 400 };

static bool has_arrived(const floor_intake *before, const floor_picture *picture) {
    for (int i = 0; i < picture->intake_count; i++) {
        const floor_intake *now = &picture->intakes[i];
        if (ui_same_point(now->tile, before->tile)) {
            return before->shape && (!now->shape || now->progress < before->progress);
        }
    }
    return false;
}

void floor_notice_arrivals(floor_arrivals *memory, floor_picture *picture, int64_t now,
                           arena *frame) {
    for (int i = 0; i < memory->intake_count && now - memory->seen_at < LONGEST_GAP_MS; i++) {
        if (has_arrived(&memory->intakes[i], picture)) {
            memory->pops[memory->next_pop].from = memory->intakes[i];
            memory->pops[memory->next_pop].over_at = now + POP_MS;
            memory->next_pop = (memory->next_pop + 1) % FLOOR_MOST_POPS;
        }
    }
    memory->seen_at = now;
    memory->intake_count = picture->intake_count;
    for (int i = 0; i < picture->intake_count; i++) {
        memory->intakes[i] = picture->intakes[i];
    }

    placed_pop *pops = ARENA_ARRAY(frame, placed_pop, FLOOR_MOST_POPS);
    for (int i = 0; i < FLOOR_MOST_POPS; i++) {
        int64_t left = memory->pops[i].over_at - now;
        if (left > 0) {
            pops[picture->pop_count++] =
                (placed_pop){memory->pops[i].from, 1 - (float)left / POP_MS};
        }
    }
    picture->pops = pops;
}
