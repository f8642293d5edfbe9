#include "playing.h"
#include "scenes/orbit_scene.h"
#include "support/floor_tile.h"
#include "widgets/backend.h"

static gallery state;

TEST(a_fast_drag_lays_an_unbroken_belt) {
    headless *screen = play_gallery(&state, GALLERY_PARTS);
    const gallery_floor *floor = &state.parts;
    int before = floor->part_count;
    headless_press(screen, '1');
    headless_drag(screen, headless_floor_tile(screen, 12, 6), headless_floor_tile(screen, 18, 9));
    assert_int_equal(floor->part_count, before + 10);
    for (int i = before; i + 1 < floor->part_count; i++) {
        ui_point step = part_dir_step(floor->parts[i].direction);
        assert_int_equal(floor->parts[i].tile.x + step.x, floor->parts[i + 1].tile.x);
        assert_int_equal(floor->parts[i].tile.y + step.y, floor->parts[i + 1].tile.y);
    }
    headless_close(screen);
}

TEST(the_view_zooms_pans_and_follows_the_cursor) {
    headless *screen = play_gallery(&state, GALLERY_FACTORY);
    headless_wheel(screen, headless_floor_tile(screen, 9, 5), -2);
    ui_point before = headless_floor_tile(screen, 9, 5);
    assert_int_equal(headless_floor_tile(screen, 10, 5).x - before.x, 6);
    headless_drag(screen, (ui_point){30, 10}, (ui_point){23, 12});
    assert_int_equal(headless_floor_tile(screen, 9, 5).x, before.x - 7);
    assert_int_equal(headless_floor_tile(screen, 9, 5).y, before.y + 2);

    for (int i = 0; i < 20; i++) {
        headless_press(screen, UI_KEY_RIGHT);
        headless_press(screen, UI_KEY_DOWN);
    }
    assert_true(ui_contains((ui_rect){1, 3, 57, 17}, headless_floor_tile(screen, 18, 9)));
    headless_close(screen);
}

TEST(an_item_comes_round_a_corner_from_the_side_that_feeds_it) {
    scene_part parts[] = {{PART_BELT, {1, 0}, DIR_SOUTH}, {PART_BELT, {1, 1}, DIR_EAST}};
    scene_item item = {{1, 1}, 0, {0, "plate"}};
    floor_scene scene = {3, 3, .parts = parts, .part_count = 2, .items = &item, .item_count = 1};
    floor_picture picture = {.view.visible = {0, 0, 3, 3}};
    arena memory = {0};
    floor_fill_picture(&picture, &scene, &memory);
    assert_int_equal(floor_belt_entry(&picture.parts[1]), DIR_NORTH);
    assert_float_equal(picture.items[0].x, 1.5, 0.01);
    assert_float_equal(picture.items[0].y, 0.5, 0.01);
    arena_free(&memory);
}

enum { PORTS = 12 };

typedef struct {
    orbit_body bodies[PORTS];
    orbit_input input;
    orbit_fleet fleets[30];
    int fleet_count;
} map_test;

static void map_frame(ui_context *ui, void *context) {
    map_test *map = context;
    orbit_scene scene = {
        map->bodies, PORTS, 0, 2, 5, .fleets = map->fleets, .fleet_count = map->fleet_count};
    orbit_input input = ui_orbit_map(ui, (ui_rect){1, 3, 56, 19}, &scene);
    map->input = input.clicked == ORBIT_NONE ? map->input : input;
}

TEST(every_port_has_a_label_of_its_own_wherever_the_planets_are) {
    static const char *const names[PORTS] = {"Mercury", "Venus",   "Earth",  "Mars",
                                             "Ceres",   "Jupiter", "Saturn", "Uranus",
                                             "Neptune", "Pluto",   "Luna",   "Europa"};
    for (uint64_t seed = 0; seed < 100; seed++) {
        dice source = {seed};
        map_test map = {0};
        for (int i = 0; i < PORTS; i++) {
            int parent = i == 10 ? 2 : i == 11 ? 5 : ORBIT_NONE;
            map.bodies[i] =
                (orbit_body){names[i], "", parent, 1 << i, (double)roll(&source, 0, 359) / 360};
        }
        // A crowd of fleets must not take a label's place either.
        map.fleet_count = seed % 2 ? COUNT_OF(map.fleets) : 0;
        for (int i = 0; i < map.fleet_count; i++) {
            map.fleets[i] = (orbit_fleet){"Fleet", i % 5, (i + 1) % 5, i / 30.0, "", ""};
        }
        headless *screen = headless_open((ui_app){map_frame, &map}, 80, 24);
        for (int i = 0; i < PORTS; i++) {
            assert_true(headless_click(screen, names[i]));
            assert_int_equal(map.input.clicked, i);
        }
        headless_close(screen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_drag_lays_an_unbroken_belt),
        cmocka_unit_test(the_view_zooms_pans_and_follows_the_cursor),
        cmocka_unit_test(an_item_comes_round_a_corner_from_the_side_that_feeds_it),
        cmocka_unit_test(every_port_has_a_label_of_its_own_wherever_the_planets_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
