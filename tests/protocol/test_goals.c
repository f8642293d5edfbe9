// Goals, and the ready-made lines that meet those of the shelves.
#include "follower.h"

static const json_t *goal_named(sitting *game, const char *name) {
    const json_t *goal = wire_find(ask(game, "career.goals"), "goals", "name", name);
    assert_non_null(goal);
    return goal;
}

static void build_line(sitting *game, const char *commodity) {
    const json_t *line =
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'%s'}", commodity),
                 "factory.starter_line");
    char *edits = json_dumps(json_object_get(line, "edits"), JSON_COMPACT);
    const char *location = wire_text(line, "location");
    int64_t number = wire_int(line, "plot");
    if (!wire_bool(line, "leased")) {
        if (!text_equal(port_of(game), location)) {
            fly_to(game, location);
        }
        must(game, "{'event':'action.factory.lease','location':'%s','plot':%" PRId64 "}", location,
             number);
    }
    const json_t *built =
        must(game, "{'event':'action.factory.edit','location':'%s','plot':%" PRId64 ",'edits':%s}",
             location, number, edits);
    assert_false(wire_bool(event_in(built, "factory.edited"), "overloads"));
    free(edits);
}

TEST(a_line_of_paste_lifts_the_kitchen_by_a_quarter_within_a_minute) {
    sitting *game = sit_down((setup){
        .seed = 1,
        .pack = RICH "kitchen: {price_each: 100}\ntier: {name: Honey Roast, price: 100000000}"});
    const json_t *first = wire_row(ask(game, "career.goals"), "goals", 0);
    assert_string_equal(wire_text(first, "title"), "Peanut paste to level 1");
    assert_string_equal(wire_text(first, "progress"), "0 of 15/min");
    assert_string_equal(wire_text(first, "reward"), "+25%");
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 100);

    build_line(game, "peanut_paste");
    pass_seconds(game, MINUTE);
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 125);
    pass_seconds(game, 5 * MINUTE);
    const json_t *next = goal_named(game, "shelf:peanut_paste");
    assert_int_equal(wire_int(next, "level"), 2);
    assert_in_range(wire_money(next, "have"), 15, 20);
    assert_money_equal(wire_money(next, "need"), 30);
    assert_string_equal(wire_text(next, "reward"), "+10%");
    assert_string_equal(wire_text(wire_row(ask(game, "career.goals"), "goals", 0), "name"),
                        "shelf:empty_jar");
    stand_up(game);
}

static int64_t made_in_a_minute(sitting *game, const char *commodity) {
    return wire_int(wire_find(ask(game, "factory.output"), "goods", "commodity", commodity),
                    "best_minute");
}

TEST(every_shelf_has_a_ready_made_line_and_two_side_by_side_make_twice_as_much) {
    sitting *game = sit_down(
        (setup){.seed = 1,
                .pack = "career: {cash: 1000000000000}\ncombat: {ambush_percent: 0}\n"
                        "tier: [{name: Honey Roast, price: 1, factory_scale: 1},\n"
                        "  {name: Storm Whipped, price: 1, factory_scale: 1, delivery: {}},\n"
                        "  {name: Extra Crunchy, price: 1, factory_scale: 1, delivery: {}},\n"
                        "  {name: Cocoa Swirl, price: 1, factory_scale: 1, delivery: {}},\n"
                        "  {name: Diamond Smooth, price: 1, factory_scale: 1, delivery: {}},\n"
                        "  {name: Midnight Vanilla, price: 1, factory_scale: 1, delivery: {}},\n"
                        "  {name: Starjar, price: 1, factory_scale: 1, delivery: {}}]\n"});
    for (int tier = 2; tier <= 8; tier++) {
        must(game, "{'event':'action.kitchen.next_tier'}");
    }
    json_t *info = json_deep_copy(ask(game, "kitchen.info"));
    assert_int_equal(wire_count(info, "shelves"), 10);
    for (int i = wire_count(info, "shelves") - 1; i >= 0; i--) {
        const char *good = wire_text(wire_row(info, "shelves", i), "commodity");
        build_line(game, good);
        pass_seconds(game, 3 * MINUTE);
        int64_t one = made_in_a_minute(game, good);
        assert_true(one >= 10);
        build_line(game, good);
        pass_seconds(game, 3 * MINUTE);
        assert_true(made_in_a_minute(game, good) >= 2 * one);
    }
    json_decref(info);
    stand_up(game);
}

TEST(a_goal_that_is_met_goes_to_the_end) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    assert_true(wire_bool(ask(game, "career.goals"), "newcomer"));
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_false(wire_bool(ask(game, "career.goals"), "newcomer"));
    assert_string_equal(wire_text(goal_named(game, "delivery:honey_crate"), "progress"),
                        "0 of 60 delivered");
    assert_false(wire_bool(goal_named(game, "trade"), "met"));
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    must(
        game,
        "{'event':'action.fleet.take_route','commodity':'Canal Boats','from':'Mars','to':'Earth'}");
    const json_t *goals = ask(game, "career.goals");
    const json_t *last = wire_row(goals, "goals", wire_count(goals, "goals") - 1);
    assert_string_equal(wire_text(last, "name"), "trade");
    assert_true(wire_bool(last, "met"));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_of_paste_lifts_the_kitchen_by_a_quarter_within_a_minute),
        cmocka_unit_test(every_shelf_has_a_ready_made_line_and_two_side_by_side_make_twice_as_much),
        cmocka_unit_test(a_goal_that_is_met_goes_to_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
