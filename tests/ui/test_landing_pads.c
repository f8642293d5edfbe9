// The ships on a plot's pads are those that really call at its world.
#include "support/support.h"
#include "ui/factory/landing_pads.h"

enum { SECOND = TICKS_PER_SECOND };

static fleet_order_row route[] = {{"Mars", "load"}, {"Earth", "unload"}};

static fleet_update fleet_at(const char *name, const char *port, const char *destination) {
    return (fleet_update){.status = {name, *destination ? "flying" : "trading"},
                          .location = port,
                          .destination = destination,
                          .departed = 100 * SECOND,
                          .arrives = 160 * SECOND,
                          .holdspace = 40,
                          .filled_space = 10,
                          .orders = {.rows = route, .count = COUNT_OF(route)}};
}

static scene_pad seen_at(const char *world, fleet_update fleet, int second) {
    landing_pads pads = {0};
    landing_pads_update(&pads, &(fleet_info){.fleets = {.rows = &fleet, .count = 1}}, world,
                        second * SECOND);
    assert_int_equal(pads.count, 1);
    return pads.port.pads[0];
}

TEST(a_fleet_loads_lifts_off_comes_down_and_unloads) {
    assert_int_equal(seen_at("Mars", fleet_at("Bee", "Mars", ""), 90).state, PAD_LOADING);
    assert_true(seen_at("Mars", fleet_at("Bee", "Mars", ""), 90).filled == 0.25);
    assert_int_equal(seen_at("Earth", fleet_at("Bee", "Mars", ""), 90).state, PAD_EMPTY);

    fleet_update flying = fleet_at("Bee", "Mars", "Earth");
    assert_int_equal(seen_at("Mars", flying, 101).state, PAD_LEAVING);
    assert_true(seen_at("Mars", flying, 101).progress == 0.25);
    assert_int_equal(seen_at("Mars", flying, 130).state, PAD_EMPTY);
    assert_int_equal(seen_at("Earth", flying, 130).state, PAD_EMPTY);
    assert_int_equal(seen_at("Earth", flying, 159).state, PAD_LANDING);
    assert_true(seen_at("Earth", flying, 159).progress == 0.75);
    assert_int_equal(seen_at("Luna", flying, 159).state, PAD_EMPTY);
    assert_int_equal(seen_at("Earth", fleet_at("Bee", "Earth", ""), 161).state, PAD_UNLOADING);
}

TEST(a_fleet_keeps_its_pad_and_the_next_to_wait_takes_one_that_falls_free) {
    fleet_update fleets[MOST_PADS + 1];
    for (int i = 0; i <= MOST_PADS; i++) {
        fleets[i] = fleet_at((const char *[]){"Ant", "Bee", "Cow", "Doe"}[i], "Mars", "");
        fleets[i].filled_space = 10 * (i + 1);
    }
    fleet_info info = {.fleets = {.rows = fleets, .count = COUNT_OF(fleets)}};
    landing_pads pads = {0};
    landing_pads_update(&pads, &info, "Mars", 0);
    assert_int_equal(pads.count, MOST_PADS);
    fleets[0].destination = "Earth";
    landing_pads_update(&pads, &info, "Mars", 130 * SECOND);
    assert_true(pads.port.pads[0].filled == 1);
    assert_int_equal(pads.port.pads[0].state, PAD_LANDING);
    landing_pads_update(&pads, &info, "Mars", 135 * SECOND);
    assert_int_equal(pads.port.pads[0].state, PAD_LOADING);
    assert_true(pads.port.pads[1].filled == 0.5);
    assert_true(pads.port.pads[2].filled == 0.75);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fleet_loads_lifts_off_comes_down_and_unloads),
        cmocka_unit_test(a_fleet_keeps_its_pad_and_the_next_to_wait_takes_one_that_falls_free),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
