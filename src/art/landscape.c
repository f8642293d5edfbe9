// The world that a plot lies in: its light, sky or sea, and what is strewn about. It has no end,
// and each patch works out its own part of it from the ground's seed.
#include "art/ground.h"

#include "art/landforms.h"
#include "art/pixels.h"
#include "art/sprites.h"

enum { LANDMARK_PITCH = 6, SCENERY_PITCH = 2 };
enum { SMALLEST_SPRITE = 5, LARGEST_STAMP = 320 }; // pixels
enum { BENCH_MAT = 0x47806F };

// Purposes of chance. Each takes a few numbers, and each mark in a list does.
enum { FOR_LIGHT = 10, FOR_SKY = 20, FOR_MAZE = 30, FOR_SEA = 40, FOR_SCENERY = 50 };
enum { FOR_LANDMARKS = 60, FOR_MARKS = 70 };

static const landform *landform_of(const floor_ground *ground) {
    return &landforms[floor_biome(ground)];
}

bool landscape_floats(const floor_ground *ground) {
    return ground->look == TERRAIN_CLOUDS || ground->look == TERRAIN_RINGS;
}

uint32_t landscape_stone(const floor_ground *ground) {
    return floor_ground_tint(ground, landform_of(ground)->stone);
}

uint32_t landscape_far_color(const floor_ground *ground) {
    const landform *land = landform_of(ground);
    return floor_ground_tint(ground, ui_mix_colors(land->light, land->shade, 0.5));
}

uint32_t art_ground_color(const floor_ground *ground) {
    return ground->look == TERRAIN_BENCH ? BENCH_MAT : floor_ground_color(ground);
}

// Sprites.

// Brighter, without the greying that white would bring.
static uint32_t in_sun(uint32_t color) {
    uint32_t lit = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        lit |= MIN((color >> shift & 0xFF) * 9 / 8 + 10 + (shift ? 22U : 14U), 0xFFU) << shift;
    }
    return lit;
}

void patch_put(const ground_patch *patch, sprite_id id, uint32_t stone, double x, double y,
               double scale) {
    ui_point frame = art_sprite_size(id);
    double unit = scale * patch->pixels / TILE;
    ui_rect box = {0, 0, (int)ceil(frame.x * unit), (int)ceil(frame.y * unit)};
    box.x = (int)floor(x * patch->pixels - box.width / 2.0 + 0.5) - patch->tiles.x * patch->pixels;
    box.y = (int)floor(y * patch->pixels - box.height / 2.0 + 0.5) - patch->tiles.y * patch->pixels;
    int side = patch->tiles.width * patch->pixels;
    if (!ui_intersect(box, (ui_rect){0, 0, side, side})) {
        return;
    }
    sprite_look look = {id,
                        {ui_mix_colors(stone, ART_SHADOW, 0.42),
                         ui_mix_colors(stone, ART_SHADOW, 0.1), in_sun(stone),
                         landform_of(&patch->ground)->accent}};
    cairo_t *cairo = patch->cairo;
    cairo_save(cairo);
    cairo_identity_matrix(cairo);
    if (box.width <= LARGEST_STAMP) {
        art_stamp_sprite(patch->art, cairo, box, look, 1);
    } else {
        cairo_translate(cairo, box.x, box.y);
        cairo_scale(cairo, unit, unit);
        art_draw_sprite(cairo, look, 0, 0);
    }
    cairo_restore(cairo);
}

// The light.

// Smooth, from 0 to 1, and changing over about that many tiles.
static double noise(const ground_patch *patch, double x, double y, double wavelength, int purpose) {
    int column = (int)floor(x / wavelength), row = (int)floor(y / wavelength);
    double across = x / wavelength - column, down = y / wavelength - row, sum = 0;
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    for (int i = 0; i < 4; i++) {
        sum += patch_chance(patch, column + i % 2, row + i / 2, purpose) *
               (i % 2 ? across : 1 - across) * (i / 2 ? down : 1 - down);
    }
    return sum;
}

// Brightest on the plot, toward its north-west, and dappled everywhere.
static uint32_t lit_color(const ground_patch *patch, double x, double y) {
    ui_rect plot = patch->ground.plot;
    double away = hypot(MAX(MAX(-x, x - plot.width), 0), MAX(MAX(-y, y - plot.height), 0));
    double slope = CLAMP_TO(x / (plot.width + 8) + y / (plot.height + 8), 0, 2) / 2;
    double shade = 0.02 + 0.36 * slope + 0.22 * MIN(away / 9, 1) +
                   0.4 * noise(patch, x, y * 1.5, 11, FOR_LIGHT);
    const landform *land = landform_of(&patch->ground);
    return floor_ground_tint(&patch->ground, ui_mix_colors(land->light, land->shade, shade));
}

// A few samples, stretched. Cairo's gradients would take longer than all the rest of a patch.
static void draw_light(const ground_patch *patch) {
    enum { STEPS = 12, SIDE = STEPS + 1 };
    if (art_is_vector(patch->cairo)) {
        art_color(patch->cairo, landscape_far_color(&patch->ground), 1);
        cairo_paint(patch->cairo);
        return;
    }
    uint32_t samples[SIDE * SIDE];
    double step = (double)patch->tiles.width / STEPS;
    for (int i = 0; i < SIDE * SIDE; i++) {
        ui_point at = {i % SIDE, i / SIDE};
        samples[i] = 0xFF000000 |
                     lit_color(patch, patch->tiles.x + at.x * step, patch->tiles.y + at.y * step);
    }
    cairo_surface_t *image = cairo_get_target(patch->cairo);
    bitmap pixels = bitmap_of(image);
    ui_rect all = {0, 0, pixels.width, pixels.height};
    int half_step = pixels.width / STEPS / 2;
    bitmap_stretch(pixels, all, (bitmap){samples, SIDE, SIDE, SIDE},
                   ui_inset(all, -half_step, -half_step));
    cairo_surface_mark_dirty(image);
}

// Skies, seas and the bench.

static int floor_divide(int number, int by) {
    return (int)floor((double)number / by);
}

// The squares of `pitch` tiles that come within `reach` tiles of the patch.
static ui_rect squares_near(const ground_patch *patch, int pitch, int reach) {
    ui_rect near = ui_inset(patch->tiles, -reach, -reach);
    ui_point low = {floor_divide(near.x, pitch), floor_divide(near.y, pitch)};
    return (ui_rect){low.x, low.y, floor_divide(near.x + near.width, pitch) - low.x + 1,
                     floor_divide(near.y + near.height, pitch) - low.y + 1};
}

// Each bank is lit on top, and darkens down to where the next one rises in front of it.
static void draw_clouds(const ground_patch *patch) {
    enum { PITCH = 3 };
    cairo_t *cairo = patch->cairo;
    const landform *land = landform_of(&patch->ground);
    ui_rect banks = squares_near(patch, PITCH, 2 * PITCH);
    bool puffy = patch->pixels >= SMALLEST_SPRITE;
    for (int row = banks.y; row < banks.y + banks.height; row++) {
        double top = row * PITCH * TILE,
               depth = (row % 2 != 0) * 0.4 + 0.25 * patch_chance(patch, 0, row, FOR_SKY);
        cairo_rectangle(cairo, banks.x * PITCH * TILE, top, banks.width * PITCH * TILE,
                        PITCH * TILE + 2);
        for (int x = banks.x * 2; puffy && x < (banks.x + banks.width) * 2; x++) {
            double radius = TILE * (0.8 + 0.7 * patch_chance(patch, x, row, FOR_SKY + 1));
            art_circle(cairo,
                       (x + 0.6 * patch_chance(patch, x, row, FOR_SKY + 2)) * PITCH * TILE / 2,
                       top + radius / 3, radius);
        }
        uint32_t lit = ui_mix_colors(land->light, 0xB87058, depth);
        cairo_pattern_t *light = cairo_pattern_create_linear(0, top - TILE, 0, top + PITCH * TILE);
        art_color_stop(light, 0, floor_ground_tint(&patch->ground, lit), 1);
        art_color_stop(
            light, 1,
            floor_ground_tint(&patch->ground, ui_mix_colors(lit, land->shade, 0.45 + depth * 0.7)),
            1);
        art_use_gradient(cairo, light);
        cairo_fill(cairo);
    }
}

static void draw_rings(const ground_patch *patch) {
    static const uint32_t colors[] = {0xE8B672, 0xFBDFA0, 0xC98F62, 0xD9A26C};
    const double x = -5, y = -6, squash = 0.62, planet = 7; // in tiles
    cairo_t *cairo = patch->cairo;
    double half = patch->tiles.width / 2.0;
    double dx = patch->tiles.x + half - x, dy = (patch->tiles.y + half - y) / squash;
    double middle = hypot(dx, dy), reach = 2 * half + 1, angle = atan2(dy, dx);
    // Only the arc that crosses the patch, since a whole ring has thousands of segments.
    double spread = middle > 1.5 * reach ? asin(reach / middle) : M_PI;
    for (int ring = MAX((int)(middle - reach), (int)planet + 2); ring <= middle + reach; ring++) {
        double chance = patch_chance(patch, ring, 0, FOR_SKY), radius = ring * TILE;
        if (ring % 7 >= 5) {
            continue;
        }
        double width = TILE * (ring % 7 == 4 ? 0.25 : 0.75 + 0.6 * chance);
        cairo_save(cairo);
        cairo_translate(cairo, x * TILE, y * TILE);
        cairo_scale(cairo, 1, squash);
        cairo_arc(cairo, 0, 0, radius + width / 2, angle - spread, angle + spread);
        cairo_arc_negative(cairo, 0, 0, radius - width / 2, angle + spread, angle - spread);
        cairo_restore(cairo);
        art_color(cairo, floor_ground_tint(&patch->ground, colors[ring % COUNT_OF(colors)]), 0.42);
        cairo_fill(cairo);
    }
    patch_put(patch, SPRITE_WILD_GIANT, 0, x, y, planet * TILE / 100);
}

// A cutting mat, on planks.
static void draw_bench(const ground_patch *patch) {
    enum { PLANK = 3 };
    cairo_t *cairo = patch->cairo;
    ui_rect boards = squares_near(patch, PLANK, 2 * PLANK), plot = patch->ground.plot;
    for (int row = boards.y; row < boards.y + boards.height; row++) {
        for (int line = 0; line <= 1; line++) {
            cairo_rectangle(cairo, patch->tiles.x * TILE, row * PLANK * TILE,
                            patch->tiles.width * TILE, line ? 3 : PLANK * TILE);
            art_color(cairo, 0x5A2A20, line ? 0.4 : 0.16 * patch_chance(patch, 0, row, FOR_SKY));
            cairo_fill(cairo);
        }
        for (int x = boards.x; patch->pixels >= 2 * SMALLEST_SPRITE && x < boards.x + boards.width;
             x++) {
            double chance = patch_chance(patch, x, row, FOR_SKY + 1);
            if (chance < 0.45) {
                patch_put(patch, SPRITE_WILD_GRAIN, landscape_stone(&patch->ground), x * PLANK,
                          row * PLANK + 0.6 + 4 * chance, 1);
            }
        }
    }
    // Cut down to what is near, since Cairo's coordinates don't reach across the largest bench.
    plot = ui_overlap(plot, ui_inset(patch->tiles, -3, -3));
    ui_rect mat = {plot.x * TILE, plot.y * TILE, plot.width * TILE, plot.height * TILE};
    if (!ui_is_empty(mat)) {
        art_rounded(cairo, mat.x - 10, mat.y - 8, mat.width + 32, mat.height + 32, 18);
        art_color(cairo, ART_SHADOW, 0.3);
        cairo_fill(cairo);
        art_rounded_box(cairo, mat, -16, 16);
        art_fill(cairo, ui_mix_colors(BENCH_MAT, ART_SHADOW, 0.2));
        art_rounded_box(cairo, mat, -1, 2);
        art_fill_and_stroke(cairo, BENCH_MAT, 0xA8D0BC, 2);
    }
}

// In tiles, where the water begins.
static double coast_at(const ground_patch *patch, double x) {
    ui_rect all = floor_extent(&patch->ground);
    double phase = patch->ground.seed % 100;
    return all.y + all.height + 4 + 0.9 * sin(x * 0.27 + phase) + 0.5 * sin(x * 0.71 + phase);
}

static const double shore_depths[SHORE_BANDS] = {-2.2, -0.6, 0, 0.2, 1.7};

static void draw_sea(const ground_patch *patch, const shore *sea) {
    cairo_t *cairo = patch->cairo;
    ui_rect tiles = ui_inset(patch->tiles, -1, -1), all = floor_extent(&patch->ground);
    double bottom = tiles.y + tiles.height;
    for (int band = 0; band < SHORE_BANDS && bottom > all.y + all.height; band++) {
        cairo_move_to(cairo, tiles.x * TILE, bottom * TILE);
        for (int step = 0; step <= 4 * tiles.width; step++) {
            double x = tiles.x + step / 4.0;
            double y = coast_at(patch, x) + shore_depths[band] +
                       (band == 2 ? 0 : 0.08 * sin(x * 1.9 + band));
            cairo_line_to(cairo, x * TILE, CLAMP_TO(y, tiles.y, bottom) * TILE);
        }
        cairo_line_to(cairo, (tiles.x + tiles.width) * TILE, bottom * TILE);
        art_fill(cairo, sea->bands[band]);
    }
    ui_rect squares = squares_near(patch, 3, 2);
    for (int i = 0; patch->pixels >= SMALLEST_SPRITE && i < squares.width * squares.height; i++) {
        ui_point at = {squares.x + i % squares.width, squares.y + i / squares.width};
        double chance = patch_chance(patch, at.x, at.y, FOR_SEA);
        double x = 3 * (at.x + patch_chance(patch, at.x, at.y, FOR_SEA + 1)),
               y = 3 * at.y + 4 * chance;
        double depth = y - coast_at(patch, x);
        if (depth > 1.2 && chance < 0.45) {
            patch_put(patch, chance < 0.07 ? sea->afloat : SPRITE_WILD_RIPPLES,
                      landscape_stone(&patch->ground), x, y, 1);
        } else if (depth > -1.9 && depth < -0.9 && chance < 0.6) {
            patch_put(patch, sea->beached, landscape_stone(&patch->ground), x, y, 1);
        }
    }
}

// What is strewn.

typedef struct {
    const strewing *kind; // NULL for none
    double x, y, scale;
    ui_rect tiles; // that it covers
} placed_scenery;

static placed_scenery place(const strewing *kind, double x, double y, double scale) {
    ui_point frame = art_sprite_size(kind->sprite);
    double across = frame.x * scale * 0.44 / TILE, down = frame.y * scale * 0.44 / TILE;
    ui_point corner = {(int)floor(x - across), (int)floor(y - down)};
    return (placed_scenery){
        kind,
        x,
        y,
        scale,
        {corner.x, corner.y, (int)ceil(x + across) - corner.x, (int)ceil(y + down) - corner.y}};
}

static const strewing *pick(const strewing *list, double chance) {
    for (; list->scale > 0; list++) {
        chance -= list->chance;
        if (chance < 0) {
            return list;
        }
    }
    return NULL;
}

static bool shows(const ground_patch *patch, const strewing *kind) {
    return art_sprite_size(kind->sprite).x * kind->scale * patch->pixels >= SMALLEST_SPRITE * TILE;
}

static bool is_near_pad(const floor_ground *ground, ui_rect tiles) {
    for (int i = 0; i < ground->pads; i++) {
        ui_rect pad = floor_pad_tiles(ground, i);
        if (ui_intersect(tiles, (ui_rect){pad.x - 2, pad.y - 1, pad.width + 3, pad.height + 2})) {
            return true;
        }
    }
    return false;
}

static bool is_dry(const ground_patch *patch, const placed_scenery *thing) {
    return !landform_of(&patch->ground)->sea.bands[0] ||
           thing->tiles.y + thing->tiles.height < coast_at(patch, thing->x) + shore_depths[0] + 0.6;
}

// Whether all of it that is within the plot lies on tiles of that kind.
static bool lies_on(const floor_ground *ground, ui_rect tiles, ground_kind kind) {
    tiles = ui_overlap(tiles, ground->plot);
    for (int i = 0; i < tiles.width * tiles.height; i++) {
        if (floor_ground_at(
                ground, (ui_point){tiles.x + i % tiles.width, tiles.y + i / tiles.width}) != kind) {
            return false;
        }
    }
    return true;
}

// What stands up goes only where nothing can be built.
static bool has_room(const ground_patch *patch, const placed_scenery *thing) {
    const floor_ground *ground = &patch->ground;
    return lies_on(ground, thing->tiles, GROUND_VACUUM) && !is_near_pad(ground, thing->tiles) &&
           is_dry(patch, thing);
}

// Each landmark has a cell to itself. The cells are lined up with the plot's edges, so that there
// is a row of them right beside it. These two work along one axis, for a plot of that length.

static int cell_start(int cell, int length) {
    int within = MAX(length / LANDMARK_PITCH, 1);
    return cell <= 0        ? cell * LANDMARK_PITCH
           : cell >= within ? length + (cell - within) * LANDMARK_PITCH
                            : cell * length / within;
}

static int cell_at(int tile, int length) {
    int within = MAX(length / LANDMARK_PITCH, 1);
    return tile < 0         ? floor_divide(tile, LANDMARK_PITCH)
           : tile >= length ? within + (tile - length) / LANDMARK_PITCH
                            : ((tile + 1) * within - 1) / length;
}

static double within_cell(int cell, int length, double size, double chance) {
    int start = cell_start(cell, length), room = cell_start(cell + 1, length) - start;
    return start + room / 2.0 + MAX(room - size - 0.4, 0) * (chance - 0.5);
}

static double one_of_three_sizes(double scale, double chance) {
    return scale * (1 - 0.15 * floor(3 * chance));
}

// They crowd round the plot, and thin out beyond. A bench has only a few things on it.
static double landmark_thickness(const floor_ground *ground, int column, int row) {
    ui_rect plot = ground->plot;
    ui_point corner = {cell_start(column, plot.width), cell_start(row, plot.height)};
    bool is_near = ui_intersect(ui_inset(floor_extent(ground), -2, -2),
                                (ui_rect){corner.x, corner.y, LANDMARK_PITCH, LANDMARK_PITCH});
    return is_near ? 1 : ground->look == TERRAIN_BENCH ? 0.1 : 0.45;
}

static placed_scenery landmark_in(const ground_patch *patch, int column, int row) {
    const strewing *kind = pick(landform_of(&patch->ground)->landmarks,
                                patch_chance(patch, column, row, FOR_LANDMARKS) /
                                    landmark_thickness(&patch->ground, column, row));
    if (!kind) {
        return (placed_scenery){0};
    }
    double scale =
        one_of_three_sizes(kind->scale, 0.66 * patch_chance(patch, column, row, FOR_LANDMARKS + 3));
    ui_point frame = art_sprite_size(kind->sprite);
    ui_rect plot = patch->ground.plot;
    placed_scenery thing = place(kind,
                                 within_cell(column, plot.width, frame.x * scale / TILE,
                                             patch_chance(patch, column, row, FOR_LANDMARKS + 1)),
                                 within_cell(row, plot.height, frame.y * scale / TILE,
                                             patch_chance(patch, column, row, FOR_LANDMARKS + 2)),
                                 scale);
    return has_room(patch, &thing) ? thing : (placed_scenery){0};
}

static bool is_on_landmark(const ground_patch *patch, ui_point tile) {
    ui_rect plot = patch->ground.plot;
    placed_scenery near =
        landmark_in(patch, cell_at(tile.x, plot.width), cell_at(tile.y, plot.height));
    return ui_contains(near.tiles, tile);
}

// A hedge runs round the plot. Beyond it, each post of the maze has a hedge to its east or south.
static bool is_hedge(const ground_patch *patch, ui_point tile) {
    enum { PITCH = 3 };
    if (ui_contains(ui_inset(patch->ground.plot, -1, -1), tile)) {
        return true;
    }
    ui_point post = {floor_divide(tile.x + 1, PITCH), floor_divide(tile.y + 1, PITCH)};
    bool eastward = patch_chance(patch, post.x, post.y, FOR_MAZE) < 0.55;
    return (eastward ? tile.y + 1 == post.y * PITCH : tile.x + 1 == post.x * PITCH) &&
           !is_near_pad(&patch->ground, (ui_rect){tile.x, tile.y, 1, 1}) &&
           !is_on_landmark(patch, tile);
}

unsigned landscape_kinds_at(const ground_patch *patch, ui_point tile) {
    const floor_ground *ground = &patch->ground;
    if (!landscape_floats(ground)) {
        return ground->look == TERRAIN_GARDEN && is_hedge(patch, tile) ? IS_LAND | IS_HEDGE
                                                                       : IS_LAND;
    }
    for (int i = 0; i < ground->pads; i++) {
        ui_rect pad = floor_pad_tiles(ground, i);
        if (ui_contains((ui_rect){pad.x - 1, pad.y, pad.width + 1, pad.height}, tile)) {
            return IS_LAND;
        }
    }
    return IS_SKY;
}

// In clumps, and from north to south so that the nearer hides the farther.
static void strew_scenery(const ground_patch *patch) {
    ui_rect squares = squares_near(patch, SCENERY_PITCH, SCENERY_PITCH);
    const strewing *list = landform_of(&patch->ground)->scenery;
    for (int i = 0; shows(patch, list) && i < squares.width * squares.height; i++) {
        ui_point at = {squares.x + i % squares.width, squares.y + i / squares.width};
        double x =
            (at.x + 0.2 + 0.6 * patch_chance(patch, at.x, at.y, FOR_SCENERY)) * SCENERY_PITCH;
        double y =
            (at.y + 0.2 + 0.6 * patch_chance(patch, at.x, at.y, FOR_SCENERY + 1)) * SCENERY_PITCH;
        double thickness = 0.4 + 1.6 * noise(patch, x, y, 8, FOR_SCENERY + 2);
        const strewing *kind =
            pick(list, patch_chance(patch, at.x, at.y, FOR_SCENERY + 3) / thickness);
        if (!kind) {
            continue;
        }
        placed_scenery thing = place(
            kind, x, y,
            one_of_three_sizes(kind->scale, patch_chance(patch, at.x, at.y, FOR_SCENERY + 4)));
        ui_point tile = {(int)floor(x), (int)floor(y)};
        if (has_room(patch, &thing) && !is_on_landmark(patch, tile) &&
            !(landscape_kinds_at(patch, tile) & IS_HEDGE)) {
            patch_put(patch, kind->sprite, landscape_stone(&patch->ground), x, y, thing.scale);
        }
    }
}

static void strew_landmarks(const ground_patch *patch) {
    ui_rect tiles = ui_inset(patch->tiles, -3, -3), plot = patch->ground.plot;
    for (int row = cell_at(tiles.y, plot.height);
         cell_start(row, plot.height) < tiles.y + tiles.height; row++) {
        for (int column = cell_at(tiles.x, plot.width);
             cell_start(column, plot.width) < tiles.x + tiles.width; column++) {
            placed_scenery thing = landmark_in(patch, column, row);
            if (thing.kind) {
                patch_put(patch, thing.kind->sprite, landscape_stone(&patch->ground), thing.x,
                          thing.y, thing.scale);
            }
        }
    }
}

static void strew_mark(const ground_patch *patch, const strewing *kind, int purpose) {
    int reach = (int)ceil(art_sprite_size(kind->sprite).x * kind->scale / (2 * TILE));
    ui_rect squares = squares_near(patch, kind->pitch, reach);
    for (int i = 0; i < squares.width * squares.height; i++) {
        ui_point at = {squares.x + i % squares.width, squares.y + i / squares.width};
        double chance = patch_chance(patch, at.x, at.y, purpose) / kind->chance;
        if (chance < 1) {
            patch_put(patch, kind->sprite,
                      ui_mix_colors(patch->color, landscape_stone(&patch->ground), 0.4),
                      (at.x + patch_chance(patch, at.x, at.y, purpose + 1)) * kind->pitch,
                      (at.y + patch_chance(patch, at.x, at.y, purpose + 2)) * kind->pitch,
                      one_of_three_sizes(kind->scale, chance));
        }
    }
}

// The layers.

void landscape_draw_backdrop(const ground_patch *patch) {
    if (patch->ground.look == TERRAIN_CLOUDS) {
        draw_clouds(patch);
    } else {
        draw_light(patch);
    }
    if (patch->ground.look == TERRAIN_RINGS) {
        draw_rings(patch);
    } else if (patch->ground.look == TERRAIN_BENCH) {
        draw_bench(patch);
    }
    if (landscape_floats(&patch->ground)) {
        strew_scenery(patch);
        strew_landmarks(patch);
    }
}

void landscape_draw_marks(const ground_patch *patch) {
    const landform *land = landform_of(&patch->ground);
    for (int i = 0; land->marks[i].pitch; i++) {
        if (land->marks[i].pitch * patch->pixels >= 6 * SMALLEST_SPRITE) {
            strew_mark(patch, &land->marks[i], FOR_MARKS + 3 * i);
        }
    }
    if (land->sea.bands[0]) {
        draw_sea(patch, &land->sea);
    }
}

void landscape_draw_scenery(const ground_patch *patch) {
    if (!landscape_floats(&patch->ground)) {
        strew_landmarks(patch);
        strew_scenery(patch);
    }
}
