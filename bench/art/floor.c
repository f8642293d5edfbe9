// The CPU time of a window's frame, at 1280×720 with over 2,000 moving items in view, and of the
// first frame on each ground, which draws that ground.
#include "art/paint.h"
#include "base/looks.h"
#include "platform/clock.h"
#include "scenes/floor_scene.h"
#include "widgets/widgets.h"

enum { WIDTH = 1280, HEIGHT = 720, ACROSS = 76, DOWN = 36, TILES = ACROSS * DOWN, FRAMES = 200 };

typedef struct {
    scene_part parts[TILES];
    scene_item items[TILES];
    floor_camera camera;
    int item_count;
    terrain look;
} works;

static void frame(ui_context *ui, void *context) {
    static const ui_icon icons[] = {{0x8793B5, "lump"}, {0xD5DDEC, "plate"}, {0x46C98B, "chip"}};
    works *floor = context;
    floor->item_count = 0;
    for (int i = 0; i < TILES; i++) {
        ui_point tile = {i % ACROSS, i / ACROSS};
        bool machine = tile.x % 12 == 0;
        floor->parts[i] = (scene_part){machine ? PART_CRAFTER : PART_BELT, tile,
                                       .has_status = machine, .status = MACHINE_WORKING};
        if (!machine) {
            floor->items[floor->item_count++] =
                (scene_item){tile, (double)(ui_now(ui) % 1000) / 1000, icons[tile.y % 3]};
        }
    }
    floor_scene scene = {
        ACROSS, DOWN, NULL, floor->parts, floor->items, 0, TILES, floor->item_count, true};
    scene.ground.look = floor->look;
    ui_page page = ui_begin_page(ui, "Starjar");
    ui_floor(ui, ui_tight_panel(ui, page.body, NULL), &scene, &floor->camera);
}

static void measure(terrain look) {
    static works floor;
    floor =
        (works){.camera = {.placed = true, .aim = {ACROSS / 2.0, DOWN / 2.0, 16}}, .look = look};
    art_painter painter;
    painter_open(&painter, WIDTH, HEIGHT);
    ui_context *ui = ui_open((ui_app){frame, &floor}, &painter.display);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cairo = cairo_create(picture);
    damage_map damage = {0};

    int64_t start = clock_cpu_ns(), first = 0;
    for (int i = 0; i <= FRAMES; i++) {
        ui_step(ui, i * PAINTER_FRAME_MS, (ui_event){UI_EVENT_NONE});
        cairo_region_t *region =
            damage_since_last(&damage, (ui_point){WIDTH, HEIGHT}, ui_drawing(ui));
        painter_paint(&painter, cairo, ui_drawing(ui), region);
        cairo_region_destroy(region);
        first = i ? first : clock_cpu_ns();
    }
    printf("%-7s %d items in view: %.1f ms a frame (60 a second allows 16.7), and %.0f for the "
           "first\n",
           looks_of_grounds[look], floor.item_count,
           (double)(clock_cpu_ns() - first) / FRAMES / 1e6, (double)(first - start) / 1e6);

    damage_forget(&damage);
    cairo_destroy(cairo);
    cairo_surface_destroy(picture);
    ui_close(ui);
    painter_close(&painter);
}

int main(void) {
    for (terrain look = 0; look < TERRAIN_COUNT; look++) {
        measure(look);
    }
    return 0;
}
