// The ground of a floor, and its world around it. It is drawn in square patches, each of which is
// kept as a bitmap. Within a patch a tile is 40 units, as in assets/art/grounds.svg.
#include "art/floor.h"

#include "art/sprites.h"
#include "base/hash.h"

enum {
    TILE = 40,
    PATCH_PIXELS = 256,
    MOST_TILES = 32, // along a patch's side
    MARGIN = 3,      // tiles round a patch from which something may reach into it
    SPAN = MOST_TILES + 2 * MARGIN,
    SMALLEST_DETAILED_TILE = 10, // pixels
};

// A sprite that is strewn about: at most one to each square of `pitch` tiles.
typedef struct {
    sprite_id sprite;
    int pitch; // 0 ends a list
    double chance, scale;
} strewing;

typedef struct {
    strewing marks[4];   // flat and faint, so they may lie where one builds
    strewing scenery[6]; // only where one can't
    uint32_t stone;      // 0 for the ground's own colour
    bool floats;         // its edge drops away into the sky
} landform;

static const landform landforms[TERRAIN_COUNT] = {
    [TERRAIN_BENCH] = {.stone = 0x6A5782},
    [TERRAIN_CLOUDS] = {.floats = true},
    [TERRAIN_DEEP] = {{{SPRITE_CRACK, 5, 0.6, 1}, {SPRITE_GLINT, 3, 0.3, 0.6}},
                      {{SPRITE_PEBBLES, 2, 0.4, 1.5}, {SPRITE_SHARD, 5, 0.3, 0.7}},
                      0x3A48A0},
    [TERRAIN_DUNES] = {{{SPRITE_DUNE, 4, 0.5, 0.9}},
                       {{SPRITE_CRATER, 5, 0.6, 0.7},
                        {SPRITE_PEBBLES, 2, 0.35, 1.3},
                        {SPRITE_ROVER, 11, 0.3, 0.9}}},
    [TERRAIN_FIELDS] = {{{SPRITE_TUFT, 2, 0.45, 1}, {SPRITE_DAISIES, 3, 0.3, 0.8}},
                        {{SPRITE_TREE, 2, 0.42, 1}, {SPRITE_TRACTOR, 11, 0.3, 0.9}},
                        0x9A94A4},
    [TERRAIN_GARDEN] = {{{SPRITE_TUFT, 3, 0.3, 0.8}}, .stone = 0x9A94A4},
    [TERRAIN_ICE] = {{{SPRITE_STREAKS, 3, 0.6, 1}}, {{SPRITE_SHARD, 3, 0.55, 1}}, 0x8FCDE8},
    [TERRAIN_MOON] = {.scenery = {{SPRITE_CRATER, 5, 0.7, 0.75},
                                  {SPRITE_CRATER, 3, 0.3, 0.3},
                                  {SPRITE_PEBBLES, 2, 0.25, 1},
                                  {SPRITE_KEEPER, 9, 0.35, 1.1}}},
    [TERRAIN_NIGHT] = {{{SPRITE_GLINT, 3, 0.4, 0.5}},
                       {{SPRITE_HEART, 9, 0.6, 1.3},
                        {SPRITE_CRATER, 5, 0.35, 0.5},
                        {SPRITE_PEBBLES, 2, 0.2, 1.2},
                        {SPRITE_LANTERN, 4, 0.45, 1}},
                       0x5E509A},
    [TERRAIN_PLAIN] = {.scenery = {{SPRITE_CRATER, 5, 0.5, 0.65}, {SPRITE_PEBBLES, 2, 0.3, 1.2}}},
    [TERRAIN_RINGS] = {{{SPRITE_GLINT, 2, 0.3, 0.8}}, .stone = 0x8FC0E8, .floats = true},
};

// What a tile is, as a sum of these.
enum {
    IS_LAND = 1,
    IS_SKY = 2,
    IS_OPEN = 4, // to build on
    IS_WILD = 8, // land with scenery: vacuum, or beyond the plot
    IS_DOMED = 16,
    IS_PAD = 32,
    IS_ROCK = 64,
    IS_HEDGE = 128,
    IS_PLOT = 256,
    IS_ORE = 512,
};

typedef struct {
    terrain look;
    uint32_t color;
    ui_point first; // its north-west tile, from the plot's
    int side;       // in tiles
    unsigned kinds; // of all its tiles together
    uint16_t tiles[SPAN * SPAN];
    const placed_deposit *ores[SPAN * SPAN];
} ground_patch;

static int span_of(const ground_patch *patch) {
    return patch->side + 2 * MARGIN;
}

static int tile_count(const ground_patch *patch) {
    return span_of(patch) * span_of(patch);
}

static ui_point tile_of(const ground_patch *patch, int index) {
    return (ui_point){patch->first.x - MARGIN + index % span_of(patch),
                      patch->first.y - MARGIN + index / span_of(patch)};
}

// A tile past the margin is taken to be like the nearest within it.
static int index_of(const ground_patch *patch, int x, int y) {
    int last = span_of(patch) - 1;
    return CLAMP_TO(y - patch->first.y + MARGIN, 0, last) * span_of(patch) +
           CLAMP_TO(x - patch->first.x + MARGIN, 0, last);
}

static bool is(const ground_patch *patch, int x, int y, unsigned kinds) {
    return patch->tiles[index_of(patch, x, y)] & kinds;
}

static double chance_at(int x, int y, int purpose) {
    return art_chance(x * 977 + purpose, y);
}

// Outlines.

static void trace_tiles(cairo_t *cairo, const ground_patch *patch, unsigned kinds, double down) {
    for (int i = 0, run = 0; i < tile_count(patch); i++) {
        run += (patch->tiles[i] & kinds) != 0;
        if (run && ((i + 1) % span_of(patch) == 0 || !(patch->tiles[i + 1] & kinds))) {
            ui_point last = tile_of(patch, i);
            cairo_rectangle(cairo, (last.x + 1 - run) * TILE, last.y * TILE + down, run * TILE,
                            TILE);
            run = 0;
        }
    }
}

// Each edge that such a tile shares with another kind, as a line or else as a peak that far out.
static void trace_edges(cairo_t *cairo, const ground_patch *patch, unsigned kinds, double peak) {
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        for (part_dir side = 0; side < DIR_COUNT && patch->tiles[i] & kinds; side++) {
            ui_point out = part_dir_step(side);
            if (!is(patch, tile.x + out.x, tile.y + out.y, kinds)) {
                double x = (tile.x + 0.5 + out.x / 2.0) * TILE;
                double y = (tile.y + 0.5 + out.y / 2.0) * TILE;
                double across = out.y * TILE / 2.0, down = -out.x * TILE / 2.0;
                ART_POLYLINE(cairo, x + across, y + down, x + out.x * peak, y + out.y * peak,
                             x - across, y - down);
            }
        }
    }
}

// Covers the tiles, and `rim` units round them.
static void fill_slab(cairo_t *cairo, const ground_patch *patch, unsigned kinds, double down,
                      double rim, uint32_t color) {
    trace_tiles(cairo, patch, kinds, down);
    art_fill_and_stroke(cairo, color, color, 2 * rim);
}

// The same with steps smoothed away, by joining the middles of the tiles and widening that.
static void fill_smooth(cairo_t *cairo, const ground_patch *patch, unsigned kinds, double down,
                        double rim, uint32_t color) {
    static const ui_point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        cairo_new_sub_path(cairo);
        int joined = 0;
        for (const ui_point *to = corners; to < corners + COUNT_OF(corners); to++) {
            if (is(patch, tile.x + to->x, tile.y + to->y, kinds)) {
                cairo_line_to(cairo, (tile.x + to->x + 0.5) * TILE,
                              (tile.y + to->y + 0.5) * TILE + down);
                joined++;
            }
        }
        if (joined) {
            cairo_close_path(cairo);
        }
    }
    art_fill_and_stroke(cairo, color, color, TILE + 2 * rim);
}

static void stroke_faintly(cairo_t *cairo, uint32_t color, double opacity, double width) {
    art_color(cairo, color, opacity);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

static void draw_hazard_edge(cairo_t *cairo, const ground_patch *patch, unsigned kinds) {
    trace_edges(cairo, patch, kinds, 0);
    art_stroke(cairo, ART_OUTLINE, 6);
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cairo, (const double[]){10}, 1, 5);
    trace_edges(cairo, patch, kinds, 0);
    stroke_faintly(cairo, 0xF2A93B, 1, 4);
    cairo_restore(cairo);
}

// Sprites.

static void put(cairo_t *cairo, sprite_id id, uint32_t color, double x, double y, double scale) {
    sprite_look look = {id,
                        {ui_mix_colors(color, ART_SHADOW, 0.42),
                         ui_mix_colors(color, ART_SHADOW, 0.1),
                         ui_mix_colors(color, ART_WHITE, 0.35)}};
    ui_point size = art_sprite_size(id);
    double left, top, right, bottom, reach = MAX(size.x, size.y) * scale * 0.6;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    if (x * TILE + reach < left || x * TILE - reach > right || y * TILE + reach < top ||
        y * TILE - reach > bottom) {
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, x * TILE, y * TILE);
    cairo_scale(cairo, scale, scale);
    art_draw_sprite(cairo, look, -size.x / 2.0, -size.y / 2.0);
    cairo_restore(cairo);
}

static uint32_t stone_of(const ground_patch *patch) {
    uint32_t own = landforms[patch->look].stone;
    return own ? own
               : ui_mix_colors(patch->color, ART_CREAM, patch->look == TERRAIN_PLAIN ? 0.25 : 0);
}

static int floor_divide(int number, int by) {
    return (int)floor((double)number / by);
}

// The squares of `pitch` tiles that come within `reach` tiles of the patch.
static ui_rect squares_near(const ground_patch *patch, int pitch, int reach) {
    ui_point low = {floor_divide(patch->first.x - reach, pitch),
                    floor_divide(patch->first.y - reach, pitch)};
    return (ui_rect){low.x, low.y,
                     floor_divide(patch->first.x + patch->side + reach, pitch) - low.x + 1,
                     floor_divide(patch->first.y + patch->side + reach, pitch) - low.y + 1};
}

static bool is_clear(const ground_patch *patch, double x, double y, double radius, unsigned kinds) {
    for (int row = (int)floor(y - radius); row <= (int)floor(y + radius); row++) {
        for (int column = (int)floor(x - radius); column <= (int)floor(x + radius); column++) {
            if (is(patch, column, row, kinds)) {
                return false;
            }
        }
    }
    return true;
}

// What keeps off some kinds of tile must be at most MARGIN tiles across, or patches would disagree.
static void strew(cairo_t *cairo, const ground_patch *patch, const strewing *list,
                  unsigned keep_off) {
    uint32_t stone = stone_of(patch);
    for (const strewing *kind = list; kind->pitch; kind++) {
        double half = art_sprite_size(kind->sprite).x * kind->scale / (2 * TILE);
        ui_rect squares = squares_near(patch, kind->pitch, (int)ceil(half));
        int purpose = 4 * (8 * (int)kind->sprite + kind->pitch);
        for (int i = 0; i < squares.width * squares.height; i++) {
            ui_point at = {squares.x + i % squares.width, squares.y + i / squares.width};
            double x = (at.x + chance_at(at.x, at.y, purpose + 1)) * kind->pitch;
            double y = (at.y + chance_at(at.x, at.y, purpose + 2)) * kind->pitch;
            double size = 0.7 + 0.3 * chance_at(at.x, at.y, purpose + 3);
            if (chance_at(at.x, at.y, purpose) < kind->chance &&
                is_clear(patch, x, y, MIN(half * size * 0.9, 1), keep_off)) {
                put(cairo, kind->sprite, stone, x, y, kind->scale * size);
            }
        }
    }
}

// The layers, from the bottom up.

static void draw_clouds(cairo_t *cairo, const ground_patch *patch) {
    static const strewing clouds[] = {{SPRITE_THUNDERHEAD, 3, 0.9, 2.2},
                                      {SPRITE_CLOUD, 3, 0.6, 1.9},
                                      {SPRITE_STORM, 14, 0.5, 1.9},
                                      {0}};
    art_color(cairo, 0x96625E, 1);
    cairo_paint(cairo);
    strew(cairo, patch, clouds, 0);
}

static void draw_rings(cairo_t *cairo, const ground_patch *patch) {
    static const strewing specks[] = {{SPRITE_GLINT, 2, 0.5, 0.5}, {SPRITE_ICE, 5, 0.4, 0.9}, {0}};
    static const uint32_t colors[] = {0xE8B672, 0xFBDFA0, 0xC98F62, 0xD9A26C};
    const double x = -14 * TILE, y = -22 * TILE; // where the planet is
    art_color(cairo, 0x221A44, 1);
    cairo_paint(cairo);
    double half = patch->side / 2.0;
    int middle = (int)hypot(patch->first.x + half - x / TILE, patch->first.y + half - y / TILE);
    for (int ring = MAX(middle - patch->side - 2, 1); ring <= middle + patch->side + 2; ring++) {
        if (ring % 7 < 4) {
            art_circle(cairo, x, y, ring * TILE);
            stroke_faintly(cairo, colors[ring % 7], 0.85, TILE * (0.2 + 0.9 * art_chance(ring, 0)));
        }
    }
    strew(cairo, patch, specks, 0);
}

// Ice hangs under an island, and a jet under a deck.
static void draw_underside(cairo_t *cairo, const ground_patch *patch) {
    bool deck = patch->look == TERRAIN_CLOUDS;
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        double x = (tile.x + 0.5) * TILE, y = (tile.y + 1) * TILE;
        if (!(patch->tiles[i] & IS_LAND) || is(patch, tile.x, tile.y + 1, IS_LAND)) {
            continue;
        }
        if (!deck) {
            double tip = y + 26 + 22 * chance_at(tile.x, tile.y, 0);
            ART_POLYLINE(cairo, x - 22, y + 8, x, tip, x + 22, y + 8);
            art_fill(cairo, 0x3A5CA8);
            ART_POLYLINE(cairo, x - 22, y + 8, x, tip, x - 2, y + 8);
            art_fill(cairo, 0x5A8AD0);
        } else if (tile.x % 4 == 1) {
            art_glow(cairo, x, y + 30, 20, 0x7CD8FF, 0.9);
            ART_POLYLINE(cairo, x - 11, y, x - 7, y + 24, x + 7, y + 24, x + 11, y);
            art_fill(cairo, 0x4A4868);
        }
    }
    fill_slab(cairo, patch, IS_LAND, 10, 3, deck ? 0x39334A : 0x78AEE0);
    fill_slab(cairo, patch, IS_LAND, 0, 3, deck ? ART_OUTLINE : ART_WHITE);
}

static void draw_soil(cairo_t *cairo, const ground_patch *patch) {
    enum { PITCH = 6 };
    art_color(cairo, patch->color, 1);
    cairo_paint(cairo);
    ui_rect squares = squares_near(patch, PITCH, PITCH);
    for (int i = 0; patch->look != TERRAIN_BENCH && i < squares.width * squares.height; i++) {
        ui_point at = {squares.x + i % squares.width, squares.y + i / squares.width};
        double radius = TILE * (1.5 + 1.5 * chance_at(at.x, at.y, 1));
        bool light = chance_at(at.x, at.y, 2) < 0.5;
        cairo_save(cairo);
        cairo_translate(cairo, (at.x + chance_at(at.x, at.y, 3)) * PITCH * TILE,
                        (at.y + chance_at(at.x, at.y, 4)) * PITCH * TILE);
        cairo_scale(cairo, 1.9, patch->look == TERRAIN_ICE ? 0.45 : 1);
        art_circle(cairo, 0, 0, radius);
        art_color(cairo, light ? ART_WHITE : ART_SHADOW, light ? 0.04 : 0.05);
        cairo_fill(cairo);
        cairo_restore(cairo);
    }
}

static void draw_domes(cairo_t *cairo, const ground_patch *patch) {
    fill_smooth(cairo, patch, IS_DOMED, 13, 16, ui_mix_colors(patch->color, ART_SHADOW, 0.3));
    fill_smooth(cairo, patch, IS_DOMED, 7, 14, 0x5E5A78);
    fill_smooth(cairo, patch, IS_DOMED, 0, 14, 0xF6F1E8);
    fill_smooth(cairo, patch, IS_DOMED, 0, 11, 0xA4C8E4);
    trace_edges(cairo, patch, IS_DOMED, 11);
    art_stroke(cairo, 0xF0FAFF, 1.2);
    fill_slab(cairo, patch, IS_DOMED, 0, 1.5, 0xC98A54);
    trace_tiles(cairo, patch, IS_DOMED, 0);
    art_fill(cairo, 0xEDC48C);
}

static uint32_t bed_color(const ground_patch *patch, const placed_deposit *ore) {
    switch (ore->form) {
    case DEPOSIT_CROP:
        return 0x7E4E32;
    case DEPOSIT_MEADOW:
        return ART_MEADOW;
    case DEPOSIT_POOL:
        return ui_mix_colors(patch->color, ore->color, 0.8);
    case DEPOSIT_STONES:
        break;
    }
    return ui_mix_colors(ui_mix_colors(patch->color, 0x8A7A70, 0.6), ore->color, 0.55);
}

static void draw_ore_bed(cairo_t *cairo, const ground_patch *patch, int index, bool lip) {
    const placed_deposit *ore = patch->ores[index];
    ui_point tile = tile_of(patch, index);
    uint32_t bed = bed_color(patch, ore);
    bed = patch->look == TERRAIN_BENCH ? ui_mix_colors(bed, patch->color, 0.65) : bed;
    double rim = lip ? 2.5 : 0.6;
    art_rounded(cairo, tile.x * TILE - rim, tile.y * TILE - rim, TILE + 2 * rim, TILE + 2 * rim,
                2 * rim);
    art_fill(cairo, lip ? ui_mix_colors(bed, ART_SHADOW, 0.3) : bed);
}

static void draw_ore(cairo_t *cairo, const placed_deposit *ore, ui_point tile) {
    double x = tile.x + 0.4 + 0.2 * chance_at(tile.x, tile.y, 1);
    double y = tile.y + 0.4 + 0.2 * chance_at(tile.x, tile.y, 2);
    if (ore->form == DEPOSIT_CROP) {
        put(cairo, SPRITE_CROP, 0, tile.x + 0.5, tile.y + 0.5, 1);
        art_circle(cairo, tile.x * TILE + 13, tile.y * TILE + 24, 3.4);
        art_circle(cairo, tile.x * TILE + 27, tile.y * TILE + 15, 3.4);
        art_fill(cairo, ore->color);
    } else if (ore->form == DEPOSIT_MEADOW) {
        put(cairo, SPRITE_TUFT, 0, x, y, 1);
        art_circle(cairo, x * TILE - 6, y * TILE - 5, 2.6);
        art_circle(cairo, x * TILE + 10, y * TILE + 3, 2);
        art_fill(cairo, ore->color);
    } else if (ore->form == DEPOSIT_POOL) {
        cairo_move_to(cairo, x * TILE - 10, y * TILE);
        cairo_rel_curve_to(cairo, 7, -8, 13, 8, 20, 0);
        art_stroke(cairo, ui_mix_colors(ore->color, ART_WHITE, 0.55), 2);
    } else {
        put(cairo, SPRITE_PEBBLES, ore->color, x, y, 0.8 + 0.3 * chance_at(tile.x, tile.y, 3));
    }
}

static void draw_deposits(cairo_t *cairo, const ground_patch *patch, bool detailed) {
    for (int layer = 0; layer < (detailed ? 3 : 2); layer++) {
        for (int i = 0; i < tile_count(patch); i++) {
            if (patch->ores[i] && layer < 2) {
                draw_ore_bed(cairo, patch, i, layer == 0);
            } else if (patch->ores[i]) {
                draw_ore(cairo, patch->ores[i], tile_of(patch, i));
            }
        }
    }
}

static void draw_grid(cairo_t *cairo, const ground_patch *patch, double pixel) {
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        if (patch->tiles[i] & IS_OPEN) {
            cairo_rectangle(cairo, tile.x * TILE, tile.y * TILE, TILE, pixel);
            cairo_rectangle(cairo, tile.x * TILE, tile.y * TILE + pixel, pixel, TILE - pixel);
        }
    }
    bool dark = !ui_is_light(ui_mix_colors(patch->color, ART_WHITE, 0.4));
    art_color(cairo, dark ? 0xC9B5EC : ART_SHADOW, 0.09);
    cairo_fill(cairo);
}

static void draw_standing(cairo_t *cairo, const ground_patch *patch) {
    uint32_t stone = stone_of(patch);
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        double chance = chance_at(tile.x, tile.y, 5), x = tile.x + 0.5, y = tile.y + 0.5;
        if (patch->tiles[i] & IS_PAD) {
            put(cairo, SPRITE_PAD_MARK, 0, x, y, 1);
        } else if (patch->tiles[i] & IS_ROCK) {
            put(cairo, chance < 0.6 ? SPRITE_BOULDER : SPRITE_CRAG, stone, x + 0.02, y - 0.02, 1);
        } else if (patch->tiles[i] & IS_HEDGE) {
            put(cairo,
                chance < 0.25  ? SPRITE_HEDGE_A
                : chance < 0.7 ? SPRITE_HEDGE_B
                               : SPRITE_HEDGE_C,
                0, x + 0.03, y - 0.08, 1);
        }
    }
}

static void draw_land(cairo_t *cairo, const ground_patch *patch, bool detailed) {
    cairo_save(cairo);
    trace_tiles(cairo, patch, IS_LAND, 0);
    cairo_clip(cairo);
    draw_soil(cairo, patch);
    if (detailed) {
        strew(cairo, patch, landforms[patch->look].marks, 0);
        strew(cairo, patch, landforms[patch->look].scenery, IS_OPEN | IS_SKY | IS_ROCK);
    }
    cairo_restore(cairo);
}

// Beyond the plot the land lies in shade, behind a line.
static void draw_bounds(cairo_t *cairo, const ground_patch *patch) {
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        if ((patch->tiles[i] & (IS_LAND | IS_PLOT)) == IS_LAND) {
            cairo_rectangle(cairo, tile.x * TILE, tile.y * TILE, TILE, TILE);
        }
    }
    art_color(cairo, ART_SHADOW, 0.24);
    cairo_fill(cairo);
    if (patch->look != TERRAIN_GARDEN) {
        trace_edges(cairo, patch, IS_PLOT, 0);
        art_stroke(cairo, ui_mix_colors(patch->color, ART_CREAM, patch->look ? 0.45 : 0.12), 1.6);
    }
}

static void sketch_patch(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const ground_patch *patch = subject;
    double pixel = (double)patch->side * TILE / size.x;
    bool detailed = size.x / patch->side >= SMALLEST_DETAILED_TILE;
    cairo_scale(cairo, 1 / pixel, 1 / pixel);
    cairo_translate(cairo, -patch->first.x * TILE, -patch->first.y * TILE);
    art_color(cairo, ART_PAGE, 1);
    cairo_paint(cairo);
    if (patch->kinds & IS_SKY) {
        (patch->look == TERRAIN_CLOUDS ? draw_clouds : draw_rings)(cairo, patch);
        draw_underside(cairo, patch);
    }
    draw_land(cairo, patch, detailed);
    if (patch->kinds & IS_DOMED) {
        draw_domes(cairo, patch);
    }
    draw_deposits(cairo, patch, detailed);
    trace_tiles(cairo, patch, IS_PAD, 0);
    art_fill(cairo, 0x6A6688);
    draw_grid(cairo, patch, pixel);
    draw_hazard_edge(cairo, patch, IS_PAD);
    if (patch->look == TERRAIN_CLOUDS) {
        draw_hazard_edge(cairo, patch, IS_LAND);
    }
    fill_slab(cairo, patch, IS_HEDGE, 6, 1, ui_mix_colors(patch->color, 0x1E2A14, 0.4));
    fill_slab(cairo, patch, IS_HEDGE, 0, 1, 0x17452E);
    fill_slab(cairo, patch, IS_HEDGE, -5, 0, 0x2F7A44);
    draw_standing(cairo, patch);
    if (!landforms[patch->look].floats &&
        !(patch->kinds & IS_WILD && patch->look == TERRAIN_MOON)) {
        draw_bounds(cairo, patch);
    }
}

// Reading the floor.

// A rock is under a dome if the dome is on two sides of it.
static bool is_sheltered(const floor_ground *ground, ui_point tile) {
    int sides = 0;
    for (part_dir side = 0; side < DIR_COUNT; side++) {
        ui_point next = tile_toward(tile, side);
        sides += ui_contains(ground->plot, next) && floor_ground_at(ground, next) == GROUND_OPEN;
    }
    return sides >= 2;
}

static unsigned kinds_at(const floor_ground *ground, ui_point tile, unsigned domed) {
    if (!ui_contains(ground->plot, tile)) {
        return landforms[ground->look].floats   ? IS_SKY
               : ground->look == TERRAIN_GARDEN ? IS_LAND | IS_HEDGE
               : ground->look == TERRAIN_BENCH  ? 0
                                                : IS_LAND | (domed ? IS_WILD : 0);
    }
    const unsigned land = IS_PLOT | IS_LAND;
    switch (floor_ground_at(ground, tile)) {
    case GROUND_PAD:
        return land | IS_OPEN | IS_PAD | domed;
    case GROUND_ROCK:
        return ground->look == TERRAIN_CLOUDS
                   ? IS_PLOT | IS_SKY
                   : land | IS_ROCK | (is_sheltered(ground, tile) ? domed : 0);
    case GROUND_VACUUM:
        return land | IS_WILD;
    case GROUND_GAP:
        return IS_PLOT | IS_SKY;
    case GROUND_HEDGE:
        return land | IS_HEDGE;
    case GROUND_OPEN:
        break;
    }
    return land | IS_OPEN | domed;
}

// Gives a hash of all that its picture depends on.
static uint64_t read_patch(ground_patch *patch, const floor_picture *floor, unsigned domed) {
    const floor_ground *ground = &floor->ground;
    ui_rect tiles = {ground->plot.x + patch->first.x - MARGIN,
                     ground->plot.y + patch->first.y - MARGIN, span_of(patch), span_of(patch)};
    uint64_t key = hash_int(hash_int(0, patch->look), patch->color);
    patch->kinds = 0;
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = {tiles.x + i % tiles.width, tiles.y + i / tiles.width};
        patch->kinds |= patch->tiles[i] = (uint16_t)kinds_at(ground, tile, domed);
        patch->ores[i] = NULL;
    }
    for (const placed_deposit *ore = floor->deposits; ore < floor->deposits + floor->deposit_count;
         ore++) {
        ui_rect seen = ui_overlap(ore->tiles, tiles);
        for (int i = 0; i < seen.width * seen.height; i++) {
            patch->ores[(seen.y - tiles.y + i / seen.width) * tiles.width + seen.x - tiles.x +
                        i % seen.width] = ore;
        }
        if (!ui_is_empty(seen)) {
            key = hash_bytes(key, ore, sizeof *ore);
            patch->kinds |= IS_ORE;
        }
    }
    // Bare patches of the bench are all alike, however large it is.
    bool placeless = patch->look == TERRAIN_BENCH && !(patch->kinds & (IS_ORE | IS_ROCK));
    key = placeless ? key : hash_bytes(key, &tiles, sizeof tiles);
    return hash_bytes(key, patch->tiles, sizeof *patch->tiles * (size_t)tile_count(patch));
}

uint32_t art_ground_color(const floor_ground *ground) {
    return floor_ground_color(ground);
}

void art_ground(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    const floor_ground *ground = &floor->ground;
    int tile = floor->view.glide > 0 ? 16 : floor->view.tile_size.x;
    ground_patch patch = {ground->look, floor_ground_color(ground),
                          .side = CLAMP_TO(PATCH_PIXELS / tile, 4, MOST_TILES)};
    bool domed = ground->tiles && memchr(ground->tiles, GROUND_VACUUM,
                                         (size_t)ground->plot.width * (size_t)ground->plot.height);
    ui_rect plot = floor_screen_box(&floor->view, ground->plot), clip = art_clip_bounds(cairo);
    double pixels = patch.side * floor_tile_pixels(&floor->view);
    art_begin_batch(art, cairo);
    for (int y = (int)((clip.y - plot.y) / pixels) - 1; plot.y + y * pixels < clip.y + clip.height;
         y++) {
        for (int x = (int)((clip.x - plot.x) / pixels) - 1;
             plot.x + x * pixels < clip.x + clip.width; x++) {
            patch.first = (ui_point){x * patch.side, y * patch.side};
            ui_rect place = floor_screen_box(&floor->view, (ui_rect){ground->plot.x + patch.first.x,
                                                                     ground->plot.y + patch.first.y,
                                                                     patch.side, patch.side});
            if (ui_intersect(place, clip)) {
                uint64_t key = read_patch(&patch, floor, domed ? IS_DOMED : 0);
                art_stretch(art, cairo, (art_sprite){sketch_patch, &patch, key, true},
                            (ui_point){patch.side * tile, patch.side * tile}, place, place);
            }
        }
    }
    art_end_batch(art);
}
