// Chapters that open on landing, and their tasks.
#include "careers/sitting.h"

#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define STEP "{'event':'action.story.step'}"
#define FLY "{'event':'action.ship.movement_attempt','destination':'%s'}"
#define LEASE_ON_MARS "{'event':'action.factory.lease','location':'Mars'}"
#define BUY_HONEY                                                                      \
    "{'event':'action.user.order','order':{'location':'Mars','commodity':'Red Honey'," \
    "'buy':true,'hold_quantity':1}}"
#define MARS_WAITS(more) RICH "tier: {name: Honey Roast, opens: landing, story: Start., " more "}\n"

static int chapters(sitting *game) {
    return wire_count(ask(game, "kitchen.story"), "chapters");
}

static const char *chapter_text(sitting *game, int index) {
    return wire_text(wire_row(ask(game, "kitchen.story"), "chapters", index), "story");
}

static const json_t *waiting(sitting *game, const char *what) {
    const json_t *found = json_object_get(ask(game, "story.info"), what);
    return json_is_null(found) ? NULL : found;
}

static int64_t quantity_in(sitting *game, const char *topic, const char *commodity) {
    const json_t *manifest = json_object_get(ask(game, "%s", topic), "manifest");
    return wire_int(json_object_get(manifest, commodity), "quantity");
}

TEST(a_chapter_its_plots_and_its_ingredient_open_when_the_captain_lands) {
    sitting *game = sit_down((setup){.pack = MARS_WAITS("summons: Come.")});
    assert_int_equal(chapters(game), 1);
    must(game, "{'event':'action.shipyard.buy','type':'Scout'}");
    must(game, "{'event':'action.fleet.split','ships':[2],'name':'Envoy'}");
    must(game, NEXT_TIER);
    must(game, "{'event':'action.fleet.send','fleet':'Envoy','destination':'Mars'}");
    pass_seconds(game, DAY);
    assert_int_equal(chapters(game), 1);
    assert_string_equal(wire_text(waiting(game, "landing"), "summons"), "Come.");
    assert_contains(refusal(game, LEASE_ON_MARS), "That plot opens when you land on Mars.");
    assert_contains(refusal(game, BUY_HONEY), "Mars");
    assert_contains(refusal(game, "{'event':'action.fleet.take_route','commodity':'Red Honey',"
                                  "'from':'Mars','to':'Earth'}"),
                    "Red Honey");
    assert_null(
        json_object_get(json_object_get(ask(game, "market.Mars.info"), "prices"), "Red Honey"));

    must(game, FLY, "Mars");
    const json_t *opened = event_in(pass_seconds(game, HOUR), "story.chapter_opened");
    assert_int_equal(wire_int(opened, "tier"), 2);
    assert_int_equal(chapters(game), 2);
    assert_null(waiting(game, "landing"));
    must(game, BUY_HONEY);
    fly_to(game, "Earth");
    must(game, LEASE_ON_MARS);
    stand_up(game);
}

TEST(being_there_already_or_rushing_there_is_landing_but_an_earlier_visit_is_not) {
    for (int way = 0; way < 3; way++) {
        sitting *game = sit_down((setup){.pack = MARS_WAITS("summons: Come.")});
        fly_to(game, "Mars");
        if (way) {
            fly_to(game, "Earth");
        }
        const json_t *answer = must(game, NEXT_TIER);
        if (way == 1) {
            must(game, FLY, "Mars");
            answer = must(game, "{'event':'action.ship.rush'}");
        }
        assert_int_equal(event_in(answer, "story.chapter_opened") != NULL, way < 2);
        assert_int_equal(chapters(game), way < 2 ? 2 : 1);
        stand_up(game);
    }
}

TEST(each_kind_of_step_asks_for_its_own_thing_and_tells_more_of_the_chapter) {
    sitting *game = sit_down((setup){
        .pack = MARS_WAITS("reward: {Coffee: 7}, reward_energy: 2, task: ["
                           "{do: Knock, presses: 2, pay: 5, gives: {Socks: 2}, after: One.},"
                           "{do: Dress, at: Earth, bring: {Socks: 3}, after: Two.},"
                           "{do: Listen, at: Earth, wait: 20, after: Three.}]")});
    must(game, NEXT_TIER);
    fly_to(game, "Mars");
    must(game, "{'event':'action.kitchen.sell'}");
    money cash = cash_of(game);
    assert_null(event_in(must(game, STEP), "story.step_done"));
    assert_string_equal(chapter_text(game, 1), "Start.\n");
    assert_string_equal(wire_text(event_in(must(game, STEP), "story.step_done"), "story"),
                        "One.\n");
    assert_money_equal(cash_of(game), cash - 5);
    assert_contains(refusal(game, STEP), "Your ship is at Mars, not Earth.");
    fly_to(game, "Earth");
    assert_contains(refusal(game, STEP), "Bring 1 more Socks to Earth first.");
    assert_int_equal(wire_int(wire_row(waiting(game, "task"), "bring", 0), "to_buy"), 1);
    assert_ok(trade(game, "Socks", 2));
    must(game, STEP);
    assert_int_equal(quantity_in(game, "ship.info", "Socks"), 1);
    pass_seconds(game, 19);
    assert_contains(refusal(game, STEP), "another 1");
    pass_seconds(game, YEAR); // it waits for whoever is away
    assert_true(wire_bool(event_in(must(game, STEP), "story.step_done"), "complete"));
    assert_string_equal(chapter_text(game, 1), "Start.\nOne.\nTwo.\nThree.\n");
    assert_int_equal(quantity_in(game, "warehouse.Earth.info", "Coffee"), 7);
    const json_t *gauge = ask(game, "energy.info");
    assert_int_equal(wire_int(gauge, "current"), wire_int(gauge, "max") + 2);
    assert_contains(refusal(game, STEP), "nothing for you to do");
    stand_up(game);
}

TEST(a_task_left_undone_blocks_nothing_and_its_chapter_is_then_told_in_full) {
    sitting *game = sit_down((setup){.pack = MARS_WAITS("task: []")});
    must(game, NEXT_TIER);
    assert_null(strstr(chapter_text(game, 0), "thirstier"));
    assert_int_equal(wire_int(waiting(game, "task"), "tier"), 1);
    fly_to(game, "Mars");
    assert_contains(chapter_text(game, 0), "thirstier");
    assert_null(waiting(game, "task"));
    assert_int_equal(quantity_in(game, "warehouse.Earth.info", "Moon Salt"), 0);
    stand_up(game);
}

// As a player would, going only by story.info. Gives the seconds that it took.
static int64_t do_task(sitting *game) {
    int64_t began = game->host->career.game->tick;
    for (int turns = 0; waiting(game, "task"); turns++) {
        assert_true(turns < 40);
        const json_t *task = waiting(game, "task"), *errand = wire_row(task, "bring", 0);
        const char *place =
            wire_int(errand, "to_buy") ? wire_text(errand, "seller") : wire_text(task, "location");
        if (!text_equal(place, port_of(game))) {
            fly_to(game, place);
        } else if (wire_int(errand, "to_buy")) {
            assert_ok(trade(game, wire_text(errand, "commodity"), wire_int(errand, "to_buy")));
        } else {
            pass_seconds(game, wire_int(task, "seconds_left"));
            must(game, STEP);
        }
    }
    return (game->host->career.game->tick - began) / TICKS_PER_SECOND;
}

#define FREE_TIER(name) "  - {name: " name ", price: 1, delivery: {}, factory_scale: 1}\n"

TEST(every_shipped_task_takes_under_two_minutes_and_marge_is_met_only_on_bramble) {
    sitting *game = sit_down(
        (setup){.as_shipped = true,
                .pack = RICH "tier:\n" FREE_TIER("Honey Roast") FREE_TIER("Storm Whipped")
                    FREE_TIER("Extra Crunchy") FREE_TIER("Cocoa Swirl") FREE_TIER("Diamond Smooth")
                        FREE_TIER("Midnight Vanilla") FREE_TIER("Starjar")});
    static const char *const visitors[] = {"nobody", "pell",   "pell",          "pell",
                                           "nobody", "nobody", "pell_and_grout"};
    for (int tier = 2; tier <= 8; tier++) {
        assert_in_range(do_task(game), 10, 2 * MINUTE);
        assert_string_equal(wire_text(ask(game, "kitchen.info"), "visitors"), visitors[tier - 2]);
        assert_false(wire_bool(ask(game, "kitchen.info"), "lid_wiped"));
        assert_int_equal(event_in(must(game, NEXT_TIER), "career.ending") != NULL, tier == 8);
        assert_int_equal(chapters(game), tier - 1);
        assert_null(strstr(wire_text(waiting(game, "landing"), "summons"), "Marge"));
        fly_to(game, wire_text(waiting(game, "landing"), "location"));
    }
    assert_string_equal(port_of(game), "Bramble");
    assert_false(wire_bool(ask(game, "kitchen.info"), "lid_wiped"));
    assert_in_range(do_task(game), 10, 2 * MINUTE);
    assert_string_equal(wire_text(ask(game, "kitchen.info"), "visitors"), "everyone");
    assert_true(wire_bool(ask(game, "kitchen.info"), "lid_wiped"));
    const json_t *story = ask(game, "kitchen.story");
    assert_false(wire_bool(wire_row(story, "chapters", 0), "lid_wiped"));
    assert_string_equal(wire_text(wire_row(story, "chapters", 6), "face"), "grout_glad");
    assert_contains(chapter_text(game, 7), "says Aunt Marge");
    assert_contains(chapter_text(game, 7), "Needs milk");
    stand_up(game);
}

TEST(a_story_that_could_not_be_played_is_refused_with_its_line) {
    static const char *const faults[][2] = {
        {"tier: {name: Ninth, price: 5, multiplier: 1, energy_max: 1, energy_seconds: 1,\n"
         "  opens: landing}",
         ":2:10: opens: This tier needs a 'world'"},
        {"tier: {name: Honey Roast, task:\n  [{do: Wait, after: No., bring: {Star Jam: 1}}]}",
         ":2:4: bring: This step asks for goods that only a later tier opens."},
        {"tier: {name: Honey Roast, task: [{do: Wait, after: No., at: Narnia}]}", "Narnia"},
        {"tier: {name: Honey Roast, task: [{do: Wait, after: No., presses: 0}]}", "presses"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        reason why;
        assert_null(try_to_sit_down((setup){.pack = faults[i][0]}, &why));
        assert_contains(why.text, faults[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chapter_its_plots_and_its_ingredient_open_when_the_captain_lands),
        cmocka_unit_test(
            being_there_already_or_rushing_there_is_landing_but_an_earlier_visit_is_not),
        cmocka_unit_test(each_kind_of_step_asks_for_its_own_thing_and_tells_more_of_the_chapter),
        cmocka_unit_test(a_task_left_undone_blocks_nothing_and_its_chapter_is_then_told_in_full),
        cmocka_unit_test(
            every_shipped_task_takes_under_two_minutes_and_marge_is_met_only_on_bramble),
        cmocka_unit_test(a_story_that_could_not_be_played_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
