// The window's map and fights, by the commands that they draw.
#include "scenes/orbit_scene.h"
#include "scenes/picture.h"
#include "support/headless.h"
#include "support/support.h"
#include "widgets/preferences.h"

#include <math.h>

enum { PORTS = 12, FLEETS = 30, WIDTH = 950, HEIGHT = 500 };

typedef struct {
    orbit_body bodies[PORTS];
    orbit_fleet fleets[FLEETS];
    orbit_scene scene;
} map_test;

static void map_frame(ui_context *ui, void *context) {
    ui_orbit_map(ui, ui_screen(ui), &((map_test *)context)->scene);
}

static headless *open_map(map_test *map, uint64_t seed) {
    static const char *const names[PORTS] = {"Mercury", "Venus",   "Earth",  "Mars",
                                             "Ceres",   "Jupiter", "Saturn", "Uranus",
                                             "Neptune", "Pluto",   "Luna",   "Europa"};
    dice source = {seed};
    for (int i = 0; i < PORTS; i++) {
        int parent = i == 10 ? 2 : i == 11 ? 5 : ORBIT_NONE;
        map->bodies[i] = (orbit_body){names[i], i >= 5 && i <= 8 ? "gas giant" : "rocky", parent,
                                      1 << i, (double)roll(&source, 0, 359) / 360};
    }
    for (int i = 0; i < FLEETS; i++) {
        map->fleets[i] = (orbit_fleet){"Fleet", 2, 3 + i % 7, (double)roll(&source, 0, 100) / 100};
    }
    map->scene.bodies = map->bodies;
    map->scene.body_count = PORTS;
    map->scene.fleets = map->fleets;
    map->scene.here = 2;
    map->scene.destination = ORBIT_NONE;
    return headless_open_compact((ui_app){map_frame, map}, WIDTH, HEIGHT);
}

// Gives their number.
static int find_pictures(headless *screen, picture_kind kind, const draw_command **found,
                         int most) {
    draw_list drawing = ui_drawing(headless_ui(screen));
    int count = 0;
    for (int i = 0; i < drawing.count; i++) {
        if (drawing.commands[i].kind == DRAW_PICTURE && drawing.commands[i].picture->kind == kind) {
            assert_true(count < most);
            found[count++] = &drawing.commands[i];
        }
    }
    return count;
}

static double distance(ui_point a, ui_point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static void expect_nothing_piled(headless *screen) {
    const placed_body *bodies = headless_find(screen, "[orbit]")->picture->orbit->bodies;
    const draw_command *ships[FLEETS + 1];
    int count = find_pictures(screen, PICTURE_SHIP, ships, COUNT_OF(ships));
    assert_in_range(count, FLEETS / 2, FLEETS + 1);
    for (int i = 0; i < PORTS; i++) {
        for (int j = 0; j < i; j++) {
            assert_true(distance(bodies[i].at, bodies[j].at) > bodies[i].radius + bodies[j].radius);
        }
        for (int j = 0; j < count; j++) {
            assert_true(distance(bodies[i].at, ui_middle(ships[j]->box)) > bodies[i].radius);
        }
    }
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            assert_true(distance(ui_middle(ships[i]->box), ui_middle(ships[j]->box)) >
                        ships[i]->box.width / 2.0);
        }
    }
}

TEST(worlds_and_ships_keep_off_one_another_wherever_the_planets_are) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        map_test map = {.scene.fleet_count = FLEETS};
        headless *screen = open_map(&map, seed);
        expect_nothing_piled(screen);
        headless_close(screen);
    }
}

TEST(a_ribbon_is_as_wide_as_its_rate_and_the_limit_is_named) {
    const orbit_flow flows[] = {{3, 2, {0xE0704A, "honey"}, 120},
                                {5, 2, {0xF29BC0, "foam"}, 60, "Foam", .limit = "Add a ship."}};
    map_test map = {.scene = {.flows = flows, .flow_count = 2}};
    headless *screen = open_map(&map, 1);
    const draw_command *lanes[2];
    assert_int_equal(find_pictures(screen, PICTURE_LANE, lanes, 2), 2);
    space_lane honey = lanes[0]->picture->lane, foam = lanes[1]->picture->lane;
    assert_in_range(honey.width, 2 * foam.width - 1, 2 * foam.width + 1);
    assert_int_equal(foam.rim, ui_tone_color(UI_BAD));
    assert_int_not_equal(honey.rim, foam.rim);
    assert_true(headless_sees(screen, "Limits income: Foam"));

    assert_true(headless_wait(screen, 1000) >= 10);
    ui_preferences(headless_ui(screen))->reduced_motion = true;
    headless_wait(screen, 100);
    assert_int_equal(headless_wait(screen, 1000), 0);
    headless_close(screen);
}

static void battle_frame(ui_context *ui, void *scene) {
    ui_battle(ui, ui_screen(ui), scene);
}

static headless *open_battle(battle_scene *scene, bool reduced_motion) {
    *scene = (battle_scene){.ours = {{"Corvette", 24, 24, 6}},
                            .pirates = {{"Cutter", 0, 8, 2}},
                            .volleys = {{true, 0, 0, 8}, {false, 0, 0, 0}},
                            .volley_count = 2,
                            .cursor = BATTLE_NO_CELL,
                            .lifted = BATTLE_NO_CELL,
                            .verdict = "Victory"};
    headless *screen = headless_open_compact((ui_app){battle_frame, scene}, WIDTH, HEIGHT);
    ui_preferences(headless_ui(screen))->reduced_motion = reduced_motion;
    headless_wait(screen, 100);
    headless_press(screen, 'x');
    scene->fired_at = ui_now(headless_ui(screen));
    headless_press(screen, 'x');
    return screen;
}

static void expect_won_and_still(headless *screen) {
    assert_true(headless_sees(screen, "disabled"));
    assert_true(headless_sees(screen, "−8"));
    assert_true(headless_sees(screen, "6 lasers")); // and so no hit, since theirs did no damage
    assert_true(headless_sees(screen, "Victory"));
    assert_int_equal(headless_wait(screen, 1000), 0);
    headless_close(screen);
}

TEST(a_ship_is_whole_until_the_shot_lands_and_the_verdict_comes_last) {
    battle_scene scene;
    headless *screen = open_battle(&scene, false);
    headless_wait(screen, 200);
    assert_true(headless_sees(screen, "2 lasers"));
    assert_false(headless_sees(screen, "−8"));
    headless_wait(screen, 500);
    assert_true(headless_sees(screen, "disabled"));
    assert_false(headless_sees(screen, "Victory"));
    headless_wait(screen, BATTLE_TURN_MS);
    expect_won_and_still(screen);
}

TEST(with_reduced_motion_a_turn_shows_only_how_it_ended) {
    battle_scene scene;
    expect_won_and_still(open_battle(&scene, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_and_ships_keep_off_one_another_wherever_the_planets_are),
        cmocka_unit_test(a_ribbon_is_as_wide_as_its_rate_and_the_limit_is_named),
        cmocka_unit_test(a_ship_is_whole_until_the_shot_lands_and_the_verdict_comes_last),
        cmocka_unit_test(with_reduced_motion_a_turn_shows_only_how_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
