// A patch of ground, layer by layer: the plot's own tiles and deposits, over its landscape.
#include "art/ground.h"

#include "base/hash.h"

enum { SMALLEST_DETAILED_TILE = 8 }; // pixels

static int span_of(const ground_patch *patch) {
    return patch->tiles.width + 2 * PATCH_MARGIN;
}

static int tile_count(const ground_patch *patch) {
    return span_of(patch) * span_of(patch);
}

static ui_point tile_of(const ground_patch *patch, int index) {
    return (ui_point){patch->tiles.x - PATCH_MARGIN + index % span_of(patch),
                      patch->tiles.y - PATCH_MARGIN + index / span_of(patch)};
}

// A tile past the margin is taken to be like the nearest within it.
static bool is(const ground_patch *patch, int x, int y, unsigned kinds) {
    int last = span_of(patch) - 1;
    return patch->kinds_by_tile[CLAMP_TO(y - patch->tiles.y + PATCH_MARGIN, 0, last) * (last + 1) +
                                CLAMP_TO(x - patch->tiles.x + PATCH_MARGIN, 0, last)] &
           kinds;
}

double patch_chance(const ground_patch *patch, int x, int y, int purpose) {
    return (uint16_t)random_at(patch->ground.seed, (uint64_t)purpose, (uint64_t)x, y) / 65536.0;
}

// Outlines.

// `rim` units larger all round.
static void trace_tiles(const ground_patch *patch, unsigned kinds, double down, double rim) {
    for (int i = 0, run = 0; patch->kinds & kinds && i < tile_count(patch); i++) {
        run += (patch->kinds_by_tile[i] & kinds) != 0;
        if (run && ((i + 1) % span_of(patch) == 0 || !(patch->kinds_by_tile[i + 1] & kinds))) {
            ui_point last = tile_of(patch, i);
            cairo_rectangle(patch->cairo, (last.x + 1 - run) * TILE - rim,
                            last.y * TILE + down - rim, run * TILE + 2 * rim, TILE + 2 * rim);
            run = 0;
        }
    }
}

// Each edge that such a tile shares with another kind, as a line or else as a peak that far out.
// A `ragged` peak is of any height up to that.
static void trace_edges(const ground_patch *patch, unsigned kinds, double down, double peak,
                        bool ragged) {
    for (int i = 0; patch->kinds & kinds && i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        for (part_dir side = 0; side < DIR_COUNT && patch->kinds_by_tile[i] & kinds; side++) {
            ui_point out = part_dir_step(side);
            if (!is(patch, tile.x + out.x, tile.y + out.y, kinds)) {
                double x = (tile.x + 0.5 + out.x / 2.0) * TILE;
                double y = (tile.y + 0.5 + out.y / 2.0) * TILE + down;
                double dx = out.y * TILE / 2.0, dy = -out.x * TILE / 2.0;
                double far = peak * (ragged ? patch_chance(patch, tile.x, tile.y, (int)side) : 1);
                ART_POLYLINE(patch->cairo, x + dx, y + dy, x + out.x * far, y + out.y * far, x - dx,
                             y - dy);
            }
        }
    }
}

static void fill_slab(const ground_patch *patch, unsigned kinds, double down, double rim,
                      uint32_t color) {
    trace_tiles(patch, kinds, down, rim);
    art_fill(patch->cairo, color);
}

// The same with steps smoothed away, by joining the middles of the tiles and widening that.
static void fill_smooth(const ground_patch *patch, unsigned kinds, double down, double rim,
                        uint32_t color) {
    static const ui_point corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    cairo_t *cairo = patch->cairo;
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

static void draw_hazard_edge(const ground_patch *patch, unsigned kinds) {
    cairo_t *cairo = patch->cairo;
    trace_edges(patch, kinds, 0, 0, false);
    art_stroke(cairo, ART_OUTLINE, 6);
    cairo_save(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cairo, (const double[]){10}, 1, 5);
    trace_edges(patch, kinds, 0, 0, false);
    art_color(cairo, 0xF2A93B, 1);
    cairo_set_line_width(cairo, 4);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

// Land in the sky.

// Ice hangs under an island, and a jet under a deck.
static void draw_underside(const ground_patch *patch, bool deck) {
    cairo_t *cairo = patch->cairo;
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        double x = (tile.x + 0.5) * TILE, y = (tile.y + 1) * TILE;
        if (!(patch->kinds_by_tile[i] & IS_LAND) || is(patch, tile.x, tile.y + 1, IS_LAND)) {
            continue;
        }
        if (!deck) {
            double chance = patch_chance(patch, tile.x, tile.y, 9),
                   tip = y + 30 + 48 * chance * chance;
            ART_POLYLINE(cairo, x - 24, y + 12, x, tip, x + 24, y + 12);
            art_fill(cairo, 0x3A5CA8);
            ART_POLYLINE(cairo, x - 24, y + 12, x, tip, x - 2, y + 12);
            art_fill(cairo, 0x5A8AD0);
        } else if ((tile.x & 3) == 1) {
            art_glow(cairo, x, y + 34, 24, 0x7CD8FF, 0.9);
            ART_POLYLINE(cairo, x - 11, y, x - 7, y + 26, x + 7, y + 26, x + 11, y);
            art_fill(cairo, 0x4A4868);
        }
    }
}

static void fill_floe(const ground_patch *patch, double down, uint32_t color) {
    fill_slab(patch, IS_LAND, down, 0, color);
    trace_edges(patch, IS_LAND, down, 11, true);
    art_fill_and_stroke(patch->cairo, color, color, 5);
}

static void draw_floating_land(const ground_patch *patch) {
    bool deck = patch->ground.look == TERRAIN_CLOUDS;
    if (deck) {
        trace_tiles(patch, IS_LAND, 36, 0);
        art_color(patch->cairo, ART_SHADOW, 0.22);
        cairo_fill(patch->cairo);
    }
    draw_underside(patch, deck);
    if (deck) {
        fill_slab(patch, IS_LAND, 11, 3, 0x39334A);
    } else {
        fill_floe(patch, 16, 0x6FA4DC);
        fill_floe(patch, 8, 0x9CCAEE);
        fill_floe(patch, 0, 0xF6FCFF);
    }
    fill_slab(patch, IS_LAND, 0, 0, patch->color);
    if (deck) {
        draw_hazard_edge(patch, IS_LAND);
    }
}

// A lattice of panes, with lamplight in the middle and a glare toward the sun.
static void draw_glass(const ground_patch *patch) {
    cairo_t *cairo = patch->cairo;
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point at = tile_of(patch, i);
        if (is(patch, at.x - 1, at.y - 1, IS_DOMED) && is(patch, at.x + 1, at.y - 1, IS_DOMED) &&
            is(patch, at.x - 1, at.y + 1, IS_DOMED) && is(patch, at.x + 1, at.y + 1, IS_DOMED)) {
            art_glow(cairo, (at.x + 0.5) * TILE, (at.y + 0.5) * TILE, 1.5 * TILE, 0xFFC070, 0.4);
        }
    }
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point at = tile_of(patch, i);
        int rises = (at.x + at.y) & 1;
        if (patch->kinds_by_tile[i] & IS_DOMED) {
            art_line(cairo, at.x * TILE, (at.y + rises) * TILE, (at.x + 1) * TILE,
                     (at.y + !rises) * TILE);
        }
    }
    art_color(cairo, 0x6FA4D4, 0.5);
    cairo_set_line_width(cairo, 1.2);
    cairo_stroke(cairo);
    trace_edges(patch, IS_DOMED, 0, 13, false);
    art_stroke(cairo, 0xF0FAFF, 1.2);
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point at = tile_of(patch, i);
        if (patch->kinds_by_tile[i] & IS_DOMED && !is(patch, at.x - 1, at.y, IS_DOMED) &&
            !is(patch, at.x, at.y - 1, IS_DOMED)) {
            art_line(cairo, at.x * TILE - 5, at.y * TILE + 12, at.x * TILE + 12, at.y * TILE - 5);
        }
    }
    art_stroke(cairo, ART_WHITE, 4);
}

static void draw_domes(const ground_patch *patch) {
    fill_smooth(patch, IS_DOMED, 13, 18, ui_mix_colors(patch->color, ART_SHADOW, 0.3));
    fill_smooth(patch, IS_DOMED, 7, 16, 0x5E5A78);
    fill_smooth(patch, IS_DOMED, 0, 16, 0xF6F1E8);
    fill_smooth(patch, IS_DOMED, 0, 13, 0x86B4DC);
    fill_smooth(patch, IS_DOMED, 0, 6, 0x9CC2E0);
    fill_slab(patch, IS_DOMED, 0, 0, 0xE6D8C0);
    draw_glass(patch);
}

// Deposits.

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

// A field is square. Anything else swells a little past its edges, here and there.
static void trace_bed(const ground_patch *patch, const placed_deposit *ore, ui_rect seen,
                      double rim) {
    ui_rect all = ore->tiles;
    art_rounded(patch->cairo, all.x * TILE - rim, all.y * TILE - rim, all.width * TILE + 2 * rim,
                all.height * TILE + 2 * rim, 9 + rim);
    bool swells = ore->form != DEPOSIT_CROP && patch->pixels >= SMALLEST_DETAILED_TILE &&
                  !(patch->kinds & (IS_SKY | IS_DOMED));
    for (int i = 0; swells && i < seen.width * seen.height; i++) {
        ui_point tile = {seen.x + i % seen.width, seen.y + i / seen.width};
        if (!ui_contains(ui_inset(all, 1, 1), tile)) {
            art_circle(patch->cairo,
                       (tile.x + 0.4 + 0.2 * patch_chance(patch, tile.x, tile.y, 6)) * TILE,
                       (tile.y + 0.4 + 0.2 * patch_chance(patch, tile.x, tile.y, 7)) * TILE,
                       rim + 19 + 6 * patch_chance(patch, tile.x, tile.y, 8));
        }
    }
}

static void draw_ore(const ground_patch *patch, const placed_deposit *ore, ui_point tile) {
    cairo_t *cairo = patch->cairo;
    double x = tile.x + 0.35 + 0.3 * patch_chance(patch, tile.x, tile.y, 1);
    double y = tile.y + 0.35 + 0.3 * patch_chance(patch, tile.x, tile.y, 2);
    if (ore->form == DEPOSIT_CROP) {
        cairo_rectangle(cairo, tile.x * TILE + 2, tile.y * TILE + 25, TILE - 4, 8);
        art_fill(cairo, 0x6A402A);
        patch_put(patch, SPRITE_CROP, 0, tile.x + 0.5, tile.y + 0.5, 1);
        art_circle(cairo, tile.x * TILE + 13, tile.y * TILE + 24, 3.4);
        art_circle(cairo, tile.x * TILE + 27, tile.y * TILE + 15, 3.4);
        art_fill(cairo, ore->color);
    } else if (ore->form == DEPOSIT_MEADOW) {
        patch_put(patch, SPRITE_TUFT, 0, x, y, 1);
        art_circle(cairo, x * TILE - 6, y * TILE - 5, 2.6);
        art_circle(cairo, x * TILE + 10, y * TILE + 3, 2);
        art_fill(cairo, ore->color);
    } else if (ore->form == DEPOSIT_POOL) {
        patch_put(patch, SPRITE_WILD_RIPPLES, 0, x, y, 0.45);
    } else {
        int step = (int)(3 * patch_chance(patch, tile.x, tile.y, 3));
        patch_put(patch, SPRITE_PEBBLES, ore->color, x, y, 0.9 + 0.25 * step);
    }
}

enum { BED_STAIN, BED_LIP, BED_TOP, BED_ORE, BED_LAYERS };

static void draw_deposit(const ground_patch *patch, placed_deposit ore, int layer) {
    ore.tiles.x -= patch->floor->ground.plot.x;
    ore.tiles.y -= patch->floor->ground.plot.y;
    ui_rect seen = ui_overlap(ore.tiles, ui_inset(patch->tiles, -1, -1));
    if (ui_is_empty(seen)) {
        return;
    }
    if (layer == BED_ORE) {
        for (int i = 0; patch->pixels >= SMALLEST_DETAILED_TILE && i < seen.width * seen.height;
             i++) {
            draw_ore(patch, &ore, (ui_point){seen.x + i % seen.width, seen.y + i / seen.width});
        }
    } else if (layer != BED_STAIN || !(patch->kinds & (IS_SKY | IS_DOMED))) {
        uint32_t bed = bed_color(patch, &ore);
        trace_bed(patch, &ore, seen, (const double[]){9, 2, 0}[layer]);
        art_color(patch->cairo, ui_mix_colors(bed, ART_SHADOW, layer == BED_LIP ? 0.3 : 0),
                  layer == BED_STAIN ? 0.3 : 1);
        cairo_fill(patch->cairo);
    }
}

// The plot.

// It fades as the lines close up, so that it never darkens the ground.
static void draw_grid(const ground_patch *patch) {
    double pixel = (double)TILE / patch->pixels;
    for (int i = 0; patch->pixels >= SMALLEST_DETAILED_TILE && i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        if (patch->kinds_by_tile[i] & IS_OPEN && ui_contains(patch->tiles, tile)) {
            cairo_rectangle(patch->cairo, tile.x * TILE, tile.y * TILE, TILE, pixel);
            cairo_rectangle(patch->cairo, tile.x * TILE, tile.y * TILE + pixel, pixel,
                            TILE - pixel);
        }
    }
    bool dark = !ui_is_light(ui_mix_colors(patch->color, ART_WHITE, 0.3));
    art_color(patch->cairo, dark ? 0xE4DCFA : ART_SHADOW, MIN(0.09, 0.004 * patch->pixels));
    cairo_fill(patch->cairo);
}

static void draw_standing(const ground_patch *patch) {
    uint32_t stone = landscape_stone(&patch->ground);
    for (int i = 0; patch->kinds & (IS_PAD | IS_ROCK | IS_HEDGE) && i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        unsigned kinds = patch->kinds_by_tile[i];
        double chance = patch_chance(patch, tile.x, tile.y, 5), x = tile.x + 0.5, y = tile.y + 0.5;
        if (kinds & IS_PAD) {
            patch_put(patch, SPRITE_PAD_MARK, 0, x, y, 1);
        } else if (kinds & IS_ROCK) {
            patch_put(patch, chance < 0.6 ? SPRITE_BOULDER : SPRITE_CRAG, stone, x + 0.02, y - 0.02,
                      1);
        } else if (kinds & IS_HEDGE && patch->pixels >= SMALLEST_DETAILED_TILE) {
            patch_put(patch,
                      chance < 0.25  ? SPRITE_HEDGE_A
                      : chance < 0.7 ? SPRITE_HEDGE_B
                                     : SPRITE_HEDGE_C,
                      0, x + 0.03, y - 0.08, 1);
        }
    }
}

// A surveyor's string, where the land itself doesn't show how far one may build.
static void draw_bounds(const ground_patch *patch) {
    cairo_t *cairo = patch->cairo;
    double width = MAX(2, 1.2 * TILE / patch->pixels);
    cairo_save(cairo);
    cairo_set_dash(cairo, (const double[]){12, 8}, patch->pixels >= SMALLEST_DETAILED_TILE ? 2 : 0,
                   6);
    for (int lit = 0; lit <= 1; lit++) {
        trace_edges(patch, IS_PLOT, lit ? 0 : width, 0, false);
        art_color(cairo, lit ? ART_CREAM : ART_SHADOW, lit ? 0.75 : 0.3);
        cairo_set_line_width(cairo, width);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
}

static void draw_landing_pads(const ground_patch *patch) {
    for (int i = 0; i < patch->ground.pads; i++) {
        ui_rect pad = floor_pad_tiles(&patch->ground, i);
        double x = pad.x + pad.width / 2.0, y = pad.y + pad.height / 2.0;
        double scale = pad.width / 6.0;
        patch_put(patch, SPRITE_LANDING_PAD, 0, x, y, scale);
        patch_put(patch, SPRITE_PAD_LOADER, 0, pad.x - 0.27, y, scale);
        patch_put(patch, SPRITE_KEEPER, 0, pad.x - 0.3, y + 1.6, 1);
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
    const unsigned land = IS_PLOT | IS_LAND;
    switch (floor_ground_at(ground, tile)) {
    case GROUND_PAD:
        return land | IS_OPEN | IS_PAD | domed;
    case GROUND_ROCK:
        return ground->look == TERRAIN_CLOUDS
                   ? IS_PLOT | IS_SKY
                   : land | IS_ROCK | (is_sheltered(ground, tile) ? domed : 0);
    case GROUND_VACUUM:
        return land;
    case GROUND_GAP:
        return IS_PLOT | IS_SKY;
    case GROUND_HEDGE:
        return land | IS_HEDGE;
    case GROUND_OPEN:
        break;
    }
    return land | IS_OPEN | domed;
}

static void read_tiles(ground_patch *patch, bool domed) {
    for (int i = 0; i < tile_count(patch); i++) {
        ui_point tile = tile_of(patch, i);
        unsigned kinds = ui_contains(patch->ground.plot, tile)
                             ? kinds_at(&patch->ground, tile, domed ? IS_DOMED : 0)
                             : landscape_kinds_at(patch, tile);
        patch->kinds_by_tile[i] = (uint8_t)kinds;
        patch->kinds |= kinds;
    }
}

void ground_draw_patch(ground_patch *patch) {
    const floor_ground *ground = &patch->ground;
    cairo_t *cairo = patch->cairo;
    bool domed = ground->tiles && memchr(ground->tiles, GROUND_VACUUM,
                                         (size_t)ground->plot.width * (size_t)ground->plot.height);
    bool floats = landscape_floats(ground);
    read_tiles(patch, domed);
    art_begin_batch(patch->art, cairo);
    cairo_translate(cairo, -patch->tiles.x * patch->pixels, -patch->tiles.y * patch->pixels);
    cairo_scale(cairo, (double)patch->pixels / TILE, (double)patch->pixels / TILE);
    landscape_draw_backdrop(patch);
    if (floats) {
        draw_floating_land(patch);
    }
    landscape_draw_marks(patch);
    if (!floats) {
        fill_slab(patch, IS_SKY, 0, 1.5, ui_mix_colors(patch->color, ART_SHADOW, 0.5));
        fill_slab(patch, IS_SKY, 0, 0, 0x221A44);
    }
    if (patch->kinds & IS_DOMED) {
        draw_domes(patch);
    }
    for (int i = 0; i < BED_LAYERS * patch->floor->deposit_count; i++) {
        int count = patch->floor->deposit_count;
        draw_deposit(patch, patch->floor->deposits[i % count], i / count);
    }
    fill_slab(patch, IS_PAD, 0, 0, 0x6A6688);
    draw_grid(patch);
    draw_hazard_edge(patch, IS_PAD);
    if (!floats && !domed && ground->look != TERRAIN_GARDEN && ground->look != TERRAIN_BENCH) {
        draw_bounds(patch);
    }
    fill_slab(patch, IS_HEDGE, 7, 1, ui_mix_colors(patch->color, 0x1E2A14, 0.4));
    fill_slab(patch, IS_HEDGE, 0, 1, 0x17452E);
    fill_slab(patch, IS_HEDGE, -5, 0, 0x2F7A44);
    draw_standing(patch);
    landscape_draw_scenery(patch);
    draw_landing_pads(patch);
    art_end_batch(patch->art);
}
