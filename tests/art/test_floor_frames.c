// A floor from frame to frame: what is painted again, and what stands in while the rest is baked.
#include "art/paint.h"
#include "base/looks.h"
#include "scenes/picture.h"
#include "support/support.h"
#include "widgets/context.h"

// Fontconfig keeps its memory until the process ends.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig.so";
}

enum { WIDTH = 400, HEIGHT = 300, TILE = 20, SIDE = 8, CROWD_SIDE = 40 };

typedef struct {
    double tile;
    bool still, crowded;
    const char *machine;
    pad_state ship;
    art_painter painter;
    ui_context *ui;
    cairo_surface_t *picture;
    damage_map damage;
} screen;

// Adds a square of belts to the south, which reaches far off the screen.
static void add_crowd(ui_context *ui, floor_scene *scene) {
    scene_part *parts =
        ARENA_ARRAY(&ui->memory, scene_part, scene->part_count + CROWD_SIDE * CROWD_SIDE);
    memcpy(parts, scene->parts, sizeof *parts * (size_t)scene->part_count);
    for (int i = 0; i < CROWD_SIDE * CROWD_SIDE; i++) {
        parts[scene->part_count++] =
            (scene_part){PART_BELT, {i % CROWD_SIDE, SIDE + i / CROWD_SIDE}};
    }
    scene->parts = parts;
}

static void frame(ui_context *ui, void *context) {
    const screen *self = context;
    double phase = (double)(ui->now % 1000) / 1000;
    scene_part parts[] = {{PART_CRAFTER,
                           {1, 2},
                           .length = 2,
                           .width = 2,
                           .has_status = true,
                           .status = MACHINE_WORKING,
                           .look = self->machine,
                           .product = {0xD9A760, "peanut"}},
                          {PART_BELT, {3, 6}},
                          {PART_BELT, {4, 6}},
                          {PART_SPLITTER, {5, 6}},
                          {PART_TRAIN, {6, 0}, .onward = self->still ? 0 : phase}};
    floor_scene scene = {SIDE,
                         SIDE,
                         NULL,
                         parts,
                         &(scene_item){{4, 6}, phase, {0xD9A760, "peanut"}},
                         0,
                         COUNT_OF(parts),
                         1,
                         .ground = {TERRAIN_DUNES, .pads = 1},
                         .port = {{{self->ship, phase, .filled = 0.5}}}};
    if (self->crowded) {
        add_crowd(ui, &scene);
    }
    int whole = (int)lround(self->tile);
    floor_picture *picture = ARENA_ARRAY(&ui->memory, floor_picture, 1);
    picture->view = (floor_view){.origin = {30, 110},
                                 .tile_size = {whole, whole},
                                 .visible = {0, 0, CROWD_SIDE, SIDE + CROWD_SIDE},
                                 .time_ms = self->still ? 0 : (int)ui->now,
                                 .still = self->still,
                                 .glide = self->tile == whole ? 0 : (float)self->tile};
    floor_fill_picture(picture, &scene, &ui->memory);
    floor_enliven(ui, ui_screen(ui), picture, &scene);
    scene_draw(ui, ui_screen(ui), 0, NULL, (scene_picture){PICTURE_FLOOR, .floor = picture});
    ui_draw_surface(ui, (ui_rect){100, 240, 200, 50}, 0, (surface_look){SURFACE_PANEL});
}

static void open_screen(screen *self, double tile) {
    *self =
        (screen){tile, .picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT)};
    painter_open(&self->painter, WIDTH, HEIGHT);
    self->ui = ui_open((ui_app){frame, self}, &self->painter.display);
}

static void close_screen(screen *self) {
    ui_close(self->ui);
    painter_close(&self->painter);
    cairo_surface_destroy(self->picture);
    damage_forget(&self->damage);
}

// Gives how many pixels were painted.
static int show(screen *self, int64_t now) {
    ui_step(self->ui, now, (ui_event){UI_EVENT_NONE});
    cairo_region_t *region = painter_damage(&self->painter, &self->damage, ui_drawing(self->ui));
    cairo_t *cairo = cairo_create(self->picture);
    painter_paint(&self->painter, cairo, ui_drawing(self->ui), region);
    cairo_destroy(cairo);
    int area = 0;
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        area += part.width * part.height;
    }
    cairo_region_destroy(region);
    return area;
}

// Cairo smooths an edge a little differently where a clip cuts it, which doesn't count.
static int differing_pixels(cairo_surface_t *a, cairo_surface_t *b, int clearly) {
    const uint32_t *first = (const void *)cairo_image_surface_get_data(a);
    const uint32_t *second = (const void *)cairo_image_surface_get_data(b);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        count += first[i] != second[i] &&
                 abs((int)(first[i] >> 8 & 0xFF) - (int)(second[i] >> 8 & 0xFF)) > clearly;
    }
    return count;
}

TEST(painting_only_what_moves_gives_the_same_picture_for_every_machine_and_ship) {
    screen self;
    open_screen(&self, TILE);
    cairo_surface_t *whole = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_region_t *all =
        cairo_region_create_rectangle(&(cairo_rectangle_int_t){0, 0, WIDTH, HEIGHT});
    for (int i = 0; looks_of_machines[i]; i++) {
        self.machine = looks_of_machines[i];
        self.ship = (pad_state)(i % (PAD_LEAVING + 1));
        self.crowded = i % 7 == 0;
        show(&self, 1100 * i + 1);
        assert_in_range(show(&self, 1100 * i + 420), 1,
                        WIDTH * HEIGHT * (self.crowded ? 10 : 9) / 10);
        cairo_t *cairo = cairo_create(whole);
        painter_paint(&self.painter, cairo, ui_drawing(self.ui), all);
        cairo_destroy(cairo);
        if (differing_pixels(self.picture, whole, 12)) {
            fail_msg("Something was left behind, with the %s and ship %d", self.machine, self.ship);
        }
    }
    cairo_region_destroy(all);
    cairo_surface_destroy(whole);
    close_screen(&self);
}

TEST(under_reduced_motion_the_weather_and_the_ships_hold_still) {
    screen self;
    open_screen(&self, TILE);
    self.still = true;
    for (self.ship = PAD_LANDING; self.ship <= PAD_LEAVING; self.ship++) {
        show(&self, 1000 * (int)self.ship);
        assert_int_equal(show(&self, 1000 * (int)self.ship + 500), 0);
    }
    close_screen(&self);
}

TEST(after_a_zoom_old_pictures_stand_in_until_the_new_are_baked) {
    screen hurried, patient;
    open_screen(&hurried, TILE);
    open_screen(&patient, 26);
    hurried.still = patient.still = true;
    art_hurry(hurried.painter.art, INT32_MAX);
    show(&hurried, 0);
    show(&patient, 0);

    art_hurry(hurried.painter.art, 0); // one picture a frame
    hurried.tile = 25.99;
    show(&hurried, 0);
    assert_in_range(differing_pixels(hurried.picture, patient.picture, 40), 1, WIDTH * HEIGHT / 40);
    hurried.tile = 26;
    int frames = 0;
    do {
        assert_int_equal(show(&hurried, 0), WIDTH * HEIGHT);
        assert_in_range(differing_pixels(hurried.picture, patient.picture, 40), 0,
                        WIDTH * HEIGHT / 40);
    } while (++frames < 40 && hurried.painter.behind);
    assert_in_range(frames, 5, 39);
    assert_int_equal(differing_pixels(hurried.picture, patient.picture, 0), 0);
    assert_int_equal(show(&hurried, 0), 0);
    close_screen(&hurried);
    close_screen(&patient);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            painting_only_what_moves_gives_the_same_picture_for_every_machine_and_ship),
        cmocka_unit_test(under_reduced_motion_the_weather_and_the_ships_hold_still),
        cmocka_unit_test(after_a_zoom_old_pictures_stand_in_until_the_new_are_baked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
