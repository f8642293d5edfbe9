#include "art/export/scenery.h"

#include "art/art.h"
#include "art/export/poster.h"
#include "art/image_file.h"
#include "art/sprites.h"
#include "base/text.h"
#include "scenes/part_looks.h"

// A banner is one line that repeats: a machine, then so many tiles of belt.
enum { STAGES = 3, RUN = 4, STAGE_TILES = 2 + RUN, BANNER_TILES = 6 * STAGE_TILES };
enum { BANNER_TILE = 64, BANNER_HEIGHT = 224, FACE_SIZE = 300, LARGEST_MAP_TILE = 64 };

typedef struct {
    const char *look;
    ui_icon makes;
} banner_stage;

typedef struct {
    const char *file;
    terrain ground;
    banner_stage stages[STAGES]; // none for a face
    sprite_id face;
} scenery;

static const scenery sceneries[] = {
    {"earth.png",
     TERRAIN_FIELDS,
     {{"barn", {0xF3C883, "peanut"}},
      {"roaster", {0xC9802F, "peanut"}},
      {"whisk", {0xC9802F, "paste"}}}},
    {"luna.png",
     TERRAIN_MOON,
     {{"rig", {0xC9CCD2, "boulder"}},
      {"sieve", {0xDEDBF5, "flakes"}},
      {"mill", {0xF7F5FF, "salt"}}}},
    {"mars.png",
     TERRAIN_DUNES,
     {{"hive", {0xF2A93B, "honeycomb"}},
      {"spinner", {0xE8502F, "honey"}},
      {"packer", {0xE8554E, "jar"}}}},
    {"pluto.png",
     TERRAIN_NIGHT,
     {{"silo", {0xF4EBB8, "flower"}},
      {"still", {0xF4EBB8, "vanilla"}},
      {"towers", {0x9A6AD0, "jar"}}}},
    {"uranus.png",
     TERRAIN_ICE,
     {{"planter", {0xE0603C, "pod"}},
      {"conche", {0x8A4A2B, "cocoa"}},
      {"arms", {0xB9744A, "cake"}}}},
    {"grout.png", .face = SPRITE_FACE_GROUT},
    {"marge.png", .face = SPRITE_FACE_MARGE},
};

static const scenery *scenery_named(const char *file) {
    for (int i = 0; i < COUNT_OF(sceneries); i++) {
        if (text_equal(sceneries[i].file, file)) {
            return &sceneries[i];
        }
    }
    return NULL;
}

bool scenery_exists(const char *file) {
    return scenery_named(file) != NULL;
}

static cairo_t *begin(cairo_format_t format, ui_point size, export_file *out) {
    *out = (export_file){.size = size};
    cairo_surface_t *image = cairo_image_surface_create(format, size.x, size.y);
    cairo_t *cairo = cairo_create(image);
    cairo_surface_destroy(image);
    return cairo;
}

static bool finish(art_context *art, cairo_t *cairo, export_file *out, reason *why) {
    bool written = png_append(cairo_get_target(cairo), &out->bytes);
    cairo_destroy(cairo);
    art_tidy(art);
    if (!written) {
        export_file_free(out);
    }
    return written || REFUSE(why, "There was not enough memory to draw the picture.");
}

// In the middle of the picture, with ground out to every edge.
static bool draw_scene(art_context *art, const floor_scene *scene, int tile, ui_point size,
                       export_file *out, reason *why) {
    arena memory = {0};
    floor_picture picture = {
        {.origin = {(size.x - scene->width * tile) / 2, (size.y - scene->height * tile) / 2},
         .tile_size = {tile, tile},
         .visible = {0, 0, scene->width, scene->height},
         .width = scene->width,
         .height = scene->height}};
    floor_fill_picture(&picture, scene, &memory);
    cairo_t *cairo = begin(CAIRO_FORMAT_RGB24, size, out);
    art_floor(art, cairo, &picture);
    arena_free(&memory);
    return finish(art, cairo, out, why);
}

bool scenery_draw_map(art_context *art, const content *data, const puzzle_def *puzzle,
                      export_file *out, reason *why) {
    const plot_def *map = &puzzle->map;
    arena memory = {0};
    scene_deposit *deposits = ARENA_ARRAY(&memory, scene_deposit, map->deposit_count);
    scene_part *parts = ARENA_ARRAY(&memory, scene_part, puzzle->fixed_count);
    scene_deposits_of(data, map, deposits);
    for (int i = 0; i < puzzle->fixed_count; i++) {
        parts[i] = scene_part_of(data, &puzzle->fixed[i]);
    }
    floor_scene scene = {map->width,
                         map->height,
                         deposits,
                         parts,
                         .deposit_count = map->deposit_count,
                         .part_count = puzzle->fixed_count,
                         .ground = floor_ground_of(data, map, NULL)};
    ui_point size = {SCENERY_MAP_WIDTH, SCENERY_MAP_HEIGHT};
    int tile = MIN(size.x / (map->width + 1), size.y / (map->height + 1));
    bool drawn = draw_scene(art, &scene, CLAMP_TO(tile, 1, LARGEST_MAP_TILE), size, out, why);
    arena_free(&memory);
    return drawn;
}

// The scene is a stage longer than the picture, and taller, so that none of its edges show.
static bool draw_banner(art_context *art, const scenery *banner, export_file *out, reason *why) {
    enum { COUNT = BANNER_TILES / STAGE_TILES + 1, ROW = 3 };
    scene_part parts[COUNT * (1 + RUN)], *part = parts;
    scene_item items[COUNT * RUN], *item = items;
    for (int i = 0; i < COUNT; i++) {
        const banner_stage *stage = &banner->stages[i % STAGES];
        *part++ = (scene_part){PART_CRAFTER,
                               {i * STAGE_TILES, ROW - 1},
                               .length = 2,
                               .width = 2,
                               .has_status = true,
                               .status = MACHINE_WORKING,
                               .product = stage->makes,
                               .look = stage->look};
        for (int step = 0; step < RUN; step++) {
            ui_point tile = {i * STAGE_TILES + 2 + step, ROW};
            *part++ = (scene_part){PART_BELT, tile};
            *item++ = (scene_item){tile, 1, stage->makes};
        }
    }
    floor_scene scene = {COUNT * STAGE_TILES,
                         2 * ROW,
                         .parts = parts,
                         .items = items,
                         .part_count = COUNT_OF(parts),
                         .item_count = COUNT_OF(items),
                         .ground = {banner->ground}};
    return draw_scene(art, &scene, BANNER_TILE,
                      (ui_point){BANNER_TILES * BANNER_TILE, BANNER_HEIGHT}, out, why);
}

bool scenery_draw(art_context *art, const char *file, export_file *out, reason *why) {
    const scenery *chosen = scenery_named(file);
    if (chosen->stages[0].look) {
        return draw_banner(art, chosen, out, why);
    }
    cairo_t *cairo = begin(CAIRO_FORMAT_ARGB32, (ui_point){FACE_SIZE, FACE_SIZE}, out);
    art_fit_sprite(cairo, chosen->face, out->size);
    art_draw_sprite(cairo, (sprite_look){chosen->face}, 0, 0);
    return finish(art, cairo, out, why);
}
