// The CPU time of a window's frames at 1920×1080, under floating panels, on the largest plot with
// 10,000 parts: with over 3,000 moving items in view, while panning, and while zooming all the way
// out and in. Each ground starts with nothing baked. With names, only those grounds are measured.
#include "art/paint.h"
#include "base/looks.h"
#include "platform/clock.h"
#include "scenes/floor_camera.h"
#include "widgets/widgets.h"

enum { WIDTH = 1920, HEIGHT = 1080, SIDE = 256, ACROSS = 120, DOWN = 84, FRAMES = 240 };
enum { CROWDED_TILE = 24, PAN_PIXELS = 20, FRAMES_A_NOTCH = 4, NOTCHES = 19 };

typedef struct {
    scene_part parts[ACROSS * DOWN];
    scene_item items[ACROSS * DOWN];
    floor_camera camera;
    terrain look;
    int down; // how many rows are built
} works;

static void add_tile(floor_scene *scene, works *floor, ui_point tile, int64_t now) {
    static const ui_icon icons[] = {{0x8793B5, "lump"}, {0xD5DDEC, "plate"}, {0x46C98B, "chip"}};
    bool machine = tile.x % 12 == 0;
    floor->parts[scene->part_count++] = (scene_part){
        machine ? PART_CRAFTER : PART_BELT, tile, .has_status = machine, .status = MACHINE_WORKING,
        .product = machine ? icons[tile.y % 3] : (ui_icon){0}};
    if (!machine && floor->camera.shown.tile >= FLOOR_SMALLEST_ITEM_TILE) {
        floor->items[scene->item_count++] =
            (scene_item){tile, (double)(now % 1000) / 1000, icons[tile.y % 3]};
    }
}

static void frame(ui_context *ui, void *context) {
    works *floor = context;
    ui_rect body = ui_begin_page(ui, "Starjar").body, all = ui_page_whole(ui, body);
    for (ui_anchor anchor = UI_TOP_LEFT; anchor <= UI_BOTTOM_MIDDLE; anchor++) {
        ui_rect panel = ui_float(ui, body, anchor, 420, 150);
        ui_paragraph(ui, &panel, UI_BODY, "A roaster is at capacity. A second gains 20 a minute.");
    }
    floor_scene scene = {SIDE,
                         SIDE,
                         NULL,
                         floor->parts,
                         floor->items,
                         .running = true,
                         .ground = {floor->look, .pads = 1}};
    ui_rect seen = ui_inset(camera_steer(ui, all, &scene, &floor->camera).visible, -2, -2);
    seen = ui_overlap(seen, (ui_rect){0, 0, ACROSS, floor->down});
    for (int i = 0; i < seen.width * seen.height; i++) {
        add_tile(&scene, floor, (ui_point){seen.x + i % seen.width, seen.y + i / seen.width},
                 ui_now(ui));
    }
    ui_floor(ui, all, &scene, &floor->camera);
}

typedef struct {
    works floor;
    art_painter painter;
    ui_context *ui;
    cairo_t *cairo;
    damage_map damage;
    int64_t now;
} trial;

static double next_frame_ms(trial *self) {
    int64_t start = clock_cpu_ns();
    ui_step(self->ui, self->now += PAINTER_FRAME_MS, (ui_event){UI_EVENT_NONE});
    cairo_region_t *region = painter_damage(&self->painter, &self->damage, ui_drawing(self->ui));
    painter_paint(&self->painter, self->cairo, ui_drawing(self->ui), region);
    cairo_region_destroy(region);
    return (double)(clock_cpu_ns() - start) / 1e6;
}

static void hold(floor_camera *camera, int frame) {
    (void)camera, (void)frame;
}

// Off the plot's corner, where there is most scenery, and back.
static void pan(floor_camera *camera, int frame) {
    double tiles = (frame / (FRAMES / 4) % 2 ? PAN_PIXELS : -PAN_PIXELS) / camera->aim.tile;
    camera->aim.x += tiles;
    camera->aim.y += tiles / 2;
}

static void zoom(floor_camera *camera, int frame) {
    int notch = frame / FRAMES_A_NOTCH;
    bool outward = notch >= NOTCHES / 2 && notch < NOTCHES / 2 + NOTCHES;
    camera_zoom(camera, frame % FRAMES_A_NOTCH ? 0 : outward ? -1 : 1);
}

static void report(trial *self, void (*steer)(floor_camera *camera, int frame)) {
    double sum = 0, longest = 0;
    for (int i = 0; i < FRAMES; i++) {
        steer(&self->floor.camera, i);
        double ms = next_frame_ms(self);
        sum += ms;
        longest = MAX(longest, ms);
    }
    printf("  %4.1f (%4.1f)", sum / FRAMES, longest);
}

static void measure(terrain look) {
    static trial self;
    self = (trial){{.look = look, .down = DOWN}};
    self.floor.camera =
        (floor_camera){.placed = true, .steered = true, .aim = {42, 24, CROWDED_TILE}};
    painter_open(&self.painter, WIDTH, HEIGHT);
    art_hurry(self.painter.art, PAINTER_BAKING_US);
    self.ui = ui_open((ui_app){frame, &self.floor}, &self.painter.display);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    self.cairo = cairo_create(picture);

    printf("%-7s %5.0f", looks_of_grounds[look], next_frame_ms(&self));
    report(&self, hold);
    report(&self, pan);
    report(&self, zoom);
    self.floor.down = 2;
    self.floor.camera.aim = (floor_aim){8, 4, 60};
    report(&self, hold);
    printf("  %4.0f MB\n", (double)art_stored_bytes(self.painter.art) / 1e6);

    damage_forget(&self.damage);
    cairo_destroy(self.cairo);
    cairo_surface_destroy(picture);
    ui_close(self.ui);
    painter_close(&self.painter);
}

int main(int count, char **names) {
    puts("Milliseconds a frame (and the longest); 60 frames a second allow 16.7.");
    puts("Ground  First      Crowded      Panning      Zooming    Few parts    Baked");
    for (terrain look = 0; look < TERRAIN_COUNT; look++) {
        bool wanted = count == 1;
        for (int i = 1; i < count; i++) {
            wanted |= ui_look_index(looks_of_grounds, names[i]) == (int)look;
        }
        if (wanted) {
            measure(look);
        }
    }
    return 0;
}
