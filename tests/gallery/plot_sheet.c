// Writes a picture of every plot of the base game, with its best layout at work: plot_sheet FOLDER
#include "art/art.h"
#include "base/text.h"
#include "factory/plot_layout.h"
#include "scenes/part_looks.h"

enum { WIDTH = 1280, HEIGHT = 720, LARGEST_TILE = 60, FREE_POWER = 100000, CACHE_BYTES = 1 << 24 };
enum { RUN_TICKS = 10 * TICKS_PER_MINUTE + TICKS_PER_MINUTE / 2 }; // into a vine's season

static factory_floor *run_layout(factory_engine *engine, const plot_def *land) {
    factory_floor *floor = floor_new(engine, land, FREE_POWER, 0);
    const plot_layout *layout =
        land->layout_count ? plot_layout_get(engine, land, land->layout_count - 1) : NULL;
    factory_warehouse store = {.capacity = INT32_MAX};
    for (int i = 0; i < CONTENT_MAX_ITEMS; i++) {
        store.stock[i] = 100000;
    }
    if (layout) {
        floor_edit *edits = plot_layout_edits(layout);
        floor_apply_edits(floor, edits, LENGTH(edits), &store);
        arrfree(edits);
    }
    floor_advance(&floor, 1, &store, RUN_TICKS);
    return floor;
}

static floor_scene scene_of(const content *data, const plot_def *land, const factory_floor *floor,
                            arena *memory) {
    int count = floor_part_count(floor);
    scene_part *parts = ARENA_ARRAY(memory, scene_part, count + floor_train_count(floor));
    scene_item *items = ARENA_ARRAY(memory, scene_item, count);
    scene_deposit *deposits = ARENA_ARRAY(memory, scene_deposit, land->deposit_count);
    scene_deposits_of(data, land, deposits);
    floor_scene scene = {
        land->width, land->height,        deposits, parts,
        items,       land->deposit_count, count,    .ground = floor_ground_of(data, land, NULL)};
    scene.ground.pads = 1;
    for (int i = 0; i < count; i++) {
        part_view live = floor_view_part(floor, i);
        parts[i] = scene_live_part_of(data, &live);
        parts[i].has_status = part_kind_has_recipe(parts[i].kind);
        parts[i].status = live.status;
        scene.item_count += scene_item_of(data, &live, &items[scene.item_count]);
    }
    for (int i = 0; i < floor_train_count(floor); i++) {
        train_view train = floor_view_train(floor, i);
        parts[scene.part_count++] = scene_train_of(data, &train);
    }
    return scene;
}

static bool write_picture(const floor_scene *scene, const char *path, arena *memory) {
    ui_rect all = floor_extent(&scene->ground);
    int tile = MIN(MIN(WIDTH / (all.width + 4), HEIGHT / (all.height + 8)), LARGEST_TILE);
    floor_picture picture = {
        {.origin = {(WIDTH - all.width * tile) / 2, (HEIGHT - scene->height * tile) / 2},
         .tile_size = {tile, tile},
         .visible = {0, 0, scene->width, scene->height}}};
    floor_fill_picture(&picture, scene, memory);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(image);
    art_context *art = art_open();
    art_floor(art, cairo, &picture);
    bool written = cairo_surface_write_to_png(image, path) == CAIRO_STATUS_SUCCESS;
    art_close(art);
    cairo_destroy(cairo);
    cairo_surface_destroy(image);
    return written;
}

int main(int count, char **arguments) {
    reason why = {"Usage: plot_sheet FOLDER"};
    content *data = count == 2 ? content_load(NULL, 0, &why) : NULL;
    if (!data) {
        fprintf(stderr, "%s\n", why.text);
        return 2;
    }
    factory_engine *engine = engine_new(data, ENGINE_FAST, CACHE_BYTES);
    bool written = true;
    for (const place_def *place = data->places; place < data->places + data->place_count; place++) {
        for (int i = 0; i < place->plot_count && written; i++) {
            char path[512];
            text_format(path, sizeof path, "%s/%s-%d.png", arguments[1], place->name, i + 1);
            arena memory = {0};
            factory_floor *floor = run_layout(engine, &place->plots[i]);
            floor_scene scene = scene_of(data, &place->plots[i], floor, &memory);
            written = write_picture(&scene, path, &memory);
            if (!written) {
                fprintf(stderr, "Can't write %s.\n", path);
            }
            floor_free(floor);
            arena_free(&memory);
        }
    }
    engine_free(engine);
    content_free(data);
    return !written;
}
