// What happens at the start of a shift: chests, supplies, power, conditions and trains.
#include "workshop.h"

static int64_t delivered(const test_site *site, const char *item) {
    return site->store.delivered[item_named(item)];
}

static bool runs(const test_site *site, int y) {
    return line_at(site->floor, 0, y).status == LINE_RUNNING;
}

static void set_priority(test_site *site, int y, int8_t priority) {
    edit_floor(site->floor, EDIT_PRIORITY, (factory_part){.y = y, .priority = priority},
               &site->store);
}

TEST(chests_are_emptied_as_a_shift_starts_and_never_back_up) {
    test_site *site = site_new("M>C", NULL, 10);
    item_id ore = item_named("iron_ore");
    site->store.capacity = 10 * test_content()->items[ore].space;
    run_for(site->floor, &site->store, SHIFT_TICKS - 1);
    assert_int_equal(site->store.stock[ore], 0);
    run_for(site->floor, &site->store, 1);
    assert_int_equal(site->store.stock[ore], 2);
    site_run_shifts(site, 10);
    assert_int_equal(site->store.stock[ore], 10);
    assert_int_equal(site->store.used, site->store.capacity);
    assert_int_equal(site->store.scrapped[ore], 22);
    site_free(site);
}

TEST(a_line_waits_whole_for_a_supply_and_says_what_for) {
    test_site *site = site_new("I>C<M", NULL, 10);
    site_stock(site, "iron_plate", 5);
    site_run_shifts(site, 4);
    line_view line = line_at(site->floor, 0, 0);
    assert_int_equal(line.status, LINE_WAITING);
    assert_int_equal(line.waiting_for, item_named("iron_plate"));
    assert_int_equal(line.stopped_ticks, 3 * SHIFT_TICKS);
    assert_int_equal(view_at(site->floor, 4, 0).status, MACHINE_STARVED);
    assert_int_equal(delivered(site, "iron_ore"), 2);
    assert_int_equal(floor_view_power(site->floor).used, 0);

    site_stock(site, "iron_plate", 1);
    site_run_shifts(site, 1);
    assert_true(runs(site, 0));
    assert_int_equal(site->store.stock[item_named("iron_plate")], 0);
    site_free(site);
}

TEST(a_line_runs_on_without_an_optional_supply) {
    test_site *site =
        site_new("i>C<M", "{'i':{'type':'supply','item':'iron_plate','optional':true}}", 10);
    site_run_shifts(site, 4);
    assert_int_equal(delivered(site, "iron_ore"), 11);
    site_free(site);
}

TEST(a_condition_stops_a_supply_and_not_its_line) {
    test_site *site = site_new(
        "o>S>C",
        "{'o':{'type':'supply','item':'iron_ore','condition':{'item':'iron_plate','under':50}}}",
        10);
    site_stock(site, "iron_ore", 1000);
    site_run_shifts(site, 200);
    assert_true(runs(site, 0));
    assert_in_range(delivered(site, "iron_plate"), 50, 62);
    assert_int_equal(site->store.taken[item_named("iron_ore")], delivered(site, "iron_plate"));
    site_free(site);
}

// Lines in rows 0, 2, 4..., with ore for `served` of them each shift.
static void count_turns(test_site *site, int lines, int served, int *turns) {
    for (int shift = 0; shift < 60; shift++) {
        site->store.stock[item_named("iron_ore")] = 6 * served;
        site_run_shifts(site, 1);
        for (int i = 0; i < lines; i++) {
            turns[i] += runs(site, 2 * i);
        }
    }
}

TEST(equals_take_turns_and_a_priority_goes_first) {
    test_site *site = site_new("O>C\n\nO>C\n\nO>C\n\nO>C\n\nO>C", NULL, 10);
    site->store.capacity = INT32_MIN; // so that nothing comes back
    int equal[5] = {0}, ranked[5] = {0};
    count_turns(site, 5, 3, equal);
    assert_memory_equal(equal, ((int[]){36, 36, 36, 36, 36}), sizeof equal);
    set_priority(site, 8, 1);
    set_priority(site, 0, -1);
    count_turns(site, 5, 3, ranked);
    assert_memory_equal(ranked, ((int[]){0, 40, 40, 40, 60}), sizeof ranked);
    site_free(site);
}

TEST(a_small_line_cannot_starve_a_large_one_that_comes_first) {
    test_site *site = site_new("OeC\n\nO>C", NULL, 10);
    site->store.capacity = INT32_MIN; // so that nothing comes back
    set_priority(site, 0, 1);
    int turns = 0;
    for (int shift = 0; shift < 40; shift++) {
        site->store.stock[item_named("iron_ore")] += 6;
        site_run_shifts(site, 1);
        turns += runs(site, 0);
    }
    assert_int_equal(turns, 10);
    site_free(site);
}

TEST(whole_lines_stop_for_power_and_solar_adds_to_it) {
    test_site *site = site_new("M>S>C\n\nM>S>C", NULL, 5);
    for (int shift = 0; shift < 4; shift++) {
        assert_int_equal(runs(site, 0) + runs(site, 2), 1);
        bool first = runs(site, 0);
        assert_int_equal(view_at(site->floor, 0, first ? 2 : 0).status, MACHINE_UNPOWERED);
        site_run_shifts(site, 1);
        assert_true(shift == 0 || runs(site, 0) != first);
    }
    edit_floor(site->floor, EDIT_BUILD, part_make(type_named("solar"), 9, 9, DIR_EAST),
               &site->store);
    site_run_shifts(site, 1);
    assert_true(runs(site, 0) && runs(site, 2));
    assert_int_equal(floor_view_power(site->floor).used, 6);
    assert_int_equal(floor_view_power(site->floor).supplied, 9);
    site_free(site);
}

TEST(a_generator_gives_power_only_while_it_is_fed_and_its_line_stops_last) {
    test_site *site = site_new(
        "M>S>C\n\nc>g",
        "{'c':{'type':'supply','item':'coal'}, 'g':{'type':'generator','recipe':'burn_coal'}}", 0);
    set_priority(site, 0, 9);
    site_stock(site, "coal", 30);
    site_run_shifts(site, 1);
    assert_false(runs(site, 0));
    site_run_shifts(site, 1);
    assert_true(runs(site, 0));
    assert_int_equal(floor_view_power(site->floor).supplied, 30);
    site_run_shifts(site, 40);
    assert_int_equal(line_at(site->floor, 0, 2).status, LINE_WAITING);
    assert_int_equal(line_at(site->floor, 0, 0).status, LINE_UNPOWERED);
    site_free(site);

    site = site_new("M>C\n\nM>g", "{'g':{'type':'generator','recipe':'burn_ore'}}", 1);
    set_priority(site, 0, 9);
    site_run_shifts(site, 5);
    assert_true(runs(site, 0) && runs(site, 2));
    site_free(site);
}

TEST(a_train_travels_waits_for_its_load_and_heeds_a_condition) {
    test_site *site = site_new(
        "M>1=====T\n"
        "........=\n"
        "......C<2",
        "{'1':{'type':'station','item':'iron_ore','station':1},"
        "'2':{'type':'station','item':'iron_ore','station':2,'condition':{'item':'coal','over':0}},"
        "'T':{'type':'cart','schedule':[{'station':1,'action':'load'},{'station':2,'action':'"
        "unload'}]}}",
        10);
    run_for(site->floor, &site->store, SHIFT_TICKS + 150);
    train_view train = floor_view_train(site->floor, 0);
    assert_int_equal(train.status, TRAIN_MOVING);
    assert_int_equal(train.at.x, 6);
    assert_int_equal(train.heading, DIR_WEST);
    assert_int_equal(train.progress, 500);
    site_run_shifts(site, 2);
    train = floor_view_train(site->floor, 0);
    assert_true(train.status == TRAIN_AT_STATION && train.at.x == 2 && train.cargo.count < 12);
    site_run_shifts(site, 20);
    train = floor_view_train(site->floor, 0);
    assert_true(train.status == TRAIN_AT_STATION && train.at.y == 2 && train.cargo.count == 12);
    assert_int_equal(delivered(site, "iron_ore"), 0);

    site_stock(site, "coal", 1);
    site_run_shifts(site, 4);
    assert_int_equal(delivered(site, "iron_ore"), 12);
    edit_floor(site->floor, EDIT_REMOVE, (factory_part){.x = 5}, &site->store);
    assert_int_equal(floor_view_train(site->floor, 0).status, TRAIN_NO_ROUTE);
    site_free(site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chests_are_emptied_as_a_shift_starts_and_never_back_up),
        cmocka_unit_test(a_line_waits_whole_for_a_supply_and_says_what_for),
        cmocka_unit_test(a_line_runs_on_without_an_optional_supply),
        cmocka_unit_test(a_condition_stops_a_supply_and_not_its_line),
        cmocka_unit_test(equals_take_turns_and_a_priority_goes_first),
        cmocka_unit_test(a_small_line_cannot_starve_a_large_one_that_comes_first),
        cmocka_unit_test(whole_lines_stop_for_power_and_solar_adds_to_it),
        cmocka_unit_test(a_generator_gives_power_only_while_it_is_fed_and_its_line_stops_last),
        cmocka_unit_test(a_train_travels_waits_for_its_load_and_heeds_a_condition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
