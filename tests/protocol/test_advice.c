// The suggested next step: there always is one, it can be done, and doing it gets somewhere.
#include "base/actions.h"
#include "careers/random_player.h"
#include "follower.h"

enum { ROOM_AT_80_COLUMNS = 71 };

static void assert_is_a_step(const json_t *next) {
    char start[64];
    text_format(start, sizeof start, "%s (%s): ", wire_text(next, "screen"),
                wire_text(next, "key"));
    assert_memory_equal(wire_text(next, "text"), start, strlen(start));
    assert_string_equal(with_usual_keys(wire_text(next, "text_template")).text,
                        wire_text(next, "text"));
    assert_null(strchr(wire_text(next, "text"), '{'));
    assert_null(strchr(wire_text(next, "detail"), '{'));
    assert_true(*wire_text(next, "step") && *wire_text(next, "detail"));
    assert_true(
        wire_bool(wire_find(next, "screens", "screen", wire_text(next, "screen")), "useful"));
}

static int64_t tier_of(sitting *game) {
    return wire_int(ask(game, "kitchen.info"), "tier");
}

static int64_t seconds_of(sitting *game) {
    return wire_int(must(game, "{'event':'query.kitchen.info'}"), "tick") / TICKS_PER_SECOND;
}

// The limit is far beyond any tuning's pace, and is there to end a loop.
TEST(following_it_climbs_the_whole_ladder) {
    sitting *game = sit_down((setup){.seed = 1, .as_shipped = true});
    json_t *seen = json_object();
    while (!json_object_get(seen, "play_on")) {
        json_t *next = follow_next_step(game);
        assert_is_a_step(next);
        if (strlen(wire_text(next, "text")) > ROOM_AT_80_COLUMNS) {
            fail_msg("Too long for a terminal: %s", wire_text(next, "text"));
        }
        if (seconds_of(game) > 2 * DAY) {
            fail_msg("Still on tier %" PRId64 ": %s", tier_of(game), wire_text(next, "text"));
        }
        json_object_set_new(seen, wire_text(next, "step"), next);
    }
    static const char *const lessons[] = {"buy_goods",    "sell_goods", "build_first_line",
                                          "supply_shelf", "build_line", "supply_line",
                                          "deliver",      "take_route", "sell_crates",
                                          "research",     "story_step", "buy_for_story"};
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        if (!json_object_get(seen, lessons[i])) {
            fail_msg("It never suggested %s.", lessons[i]);
        }
    }
    const json_t *income = json_object_get(ask(game, "career.info"), "income");
    assert_true(wire_money(income, "trade") > 0 && wire_money(income, "factories") > 0);
    assert_int_equal(tier_of(game), 8);
    print_message("It took %s.\n", format_duration(seconds_of(game)).text);
    json_decref(seen);
    stand_up(game);
}

TEST(there_is_one_wherever_play_has_wandered_and_asking_changes_nothing) {
    for (uint64_t seed = 1; seed <= 2; seed++) {
        sitting *game = sit_down((setup){.seed = seed, .pack = RANDOM_PLAY_PACK});
        tape played = play_at_random(game, seed, 150);
        stand_up(game);
        game = sit_down((setup){.seed = seed, .pack = RANDOM_PLAY_PACK});
        for (int i = 0; i < LENGTH(played.steps); i++) {
            replay_step(game, played.steps[i]);
            assert_is_a_step(ask(game, "career.next_step"));
        }
        assert_string_equal(hash_of(game).text, played.hash.text);
        tape_free(&played);
        stand_up(game);
    }
}

static bool is_the_same(const json_t *next, const json_t *other) {
    return wire_count(next, "messages") &&
           json_equal(json_object_get(next, "messages"), json_object_get(other, "messages"));
}

// The follower fails at any refusal. Buying several of a thing is fine, but not without end.
TEST(it_can_be_followed_from_wherever_play_has_wandered) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        sitting *game = sit_down((setup){.seed = seed, .pack = RANDOM_PLAY_PACK});
        tape played = play_at_random(game, seed, 150);
        json_t *last = NULL;
        for (int turn = 0, repeats = 0; turn < 60; turn++) {
            json_t *next = follow_next_step(game);
            repeats = is_the_same(next, last) ? repeats + 1 : 0;
            if (repeats > 20) {
                fail_msg("Seed %" PRIu64 " is stuck at: %s", seed, wire_text(next, "text"));
            }
            json_decref(last);
            last = next;
        }
        json_decref(last);
        tape_free(&played);
        stand_up(game);
    }
}

static int useful_screens(sitting *game) {
    const json_t *next = ask(game, "career.next_step");
    int count = 0;
    for (int i = 0; i < wire_count(next, "screens"); i++) {
        count += wire_bool(wire_row(next, "screens", i), "useful");
    }
    return count;
}

TEST(screens_appear_over_the_first_tier) {
    sitting *game = sit_down((setup){.seed = 1});
    assert_int_equal(useful_screens(game), 1);
    bool counts[9] = {false};
    while (tier_of(game) == 1) {
        json_decref(follow_next_step(game));
        counts[useful_screens(game)] = true;
    }
    assert_true(counts[2] && counts[3] && counts[4]);
    assert_int_equal(useful_screens(game), 8);
    stand_up(game);
}

TEST(the_first_tier_is_short_and_never_long_without_something_to_do) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        sitting *game = sit_down((setup){.seed = seed, .as_shipped = true});
        int64_t busy_at = 0, longest = 0;
        while (tier_of(game) == 1) {
            json_t *next = follow_next_step(game);
            longest = MAX(longest, seconds_of(game) - busy_at);
            busy_at = strstr(wire_text(next, "step"), "save") ? busy_at : seconds_of(game);
            json_decref(next);
        }
        assert_in_range(seconds_of(game), 5 * MINUTE, 13 * MINUTE);
        assert_in_range(longest, 0, 90);
        stand_up(game);
    }
}

TEST(a_full_warehouse_gets_a_standing_order) {
    sitting *game = sit_down((setup){
        .seed = 1,
        .pack =
            "career: {cash: 3000}\nfactory: {warehouse_space: 0}\nmarket: {warehouse_space: 100}\n"
            "kitchen: {price_each_cost: 900000, batch_size_cost: 900000, batch_rate_cost: 900000}\n"
            "tier: {name: Honey Roast, price: 1}"});
    must(game, "{'event':'action.kitchen.next_tier'}");
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    pass_seconds(game, 10 * MINUTE);
    json_t *next = follow_next_step(game);
    assert_string_equal(wire_text(next, "step"), "sell_surplus");
    assert_string_equal(wire_text(next, "subject"), "iron_plate");
    assert_string_not_equal(wire_text(ask(game, "career.next_step"), "step"), "sell_surplus");
    json_decref(next);
    stand_up(game);
}

TEST(it_offers_an_instant_landing_only_to_those_who_can_have_one) {
    static const char *const packs[] = {"kitchen: {boost_energy: 99}\ntravel: {rush_energy: 99}",
                                        "kitchen: {boost_energy: 99}"};
    for (int affordable = 0; affordable <= 1; affordable++) {
        sitting *game = sit_down((setup){.seed = 1, .pack = packs[affordable]});
        while (!text_equal(wire_text(ask(game, "career.next_step"), "step"), "wait_to_land")) {
            json_decref(follow_next_step(game));
        }
        const char *text = wire_text(ask(game, "career.next_step"), "text");
        assert_int_equal(strstr(text, "R lands") != NULL, affordable);
        assert_int_equal(wire_bool(say(game, "{'event':'action.ship.rush'}"), "ok"), affordable);
        stand_up(game);
    }
}

TEST(the_wrong_machine_on_a_first_line_is_named) {
    sitting *game = sit_down((setup){.seed = 1, .pack = "career: {cash: 20000}"});
    while (!text_equal(wire_text(ask(game, "career.next_step"), "step"), "build_first_line")) {
        json_decref(follow_next_step(game));
    }
    json_t *message = json_deep_copy(wire_row(ask(game, "career.next_step"), "messages", 0));
    const json_t *edits = json_object_get(message, "edits");
    for (size_t i = 0; i < json_array_size(edits); i++) {
        json_t *part = json_object_get(json_array_get(edits, i), "build");
        if (text_equal(wire_text(part, "type"), "assembler")) {
            json_object_set_new(part, "type", json_string("smelter"));
            json_object_del(part, "recipe");
        }
    }
    char *text = json_dumps(message, JSON_COMPACT);
    must(game, "%s", text);
    assert_contains(wire_text(ask(game, "career.next_step"), "text"),
                    "the Smelter can't use Peanuts. Swap in the Assembler");
    free(text);
    json_decref(message);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(following_it_climbs_the_whole_ladder),
        cmocka_unit_test(there_is_one_wherever_play_has_wandered_and_asking_changes_nothing),
        cmocka_unit_test(it_can_be_followed_from_wherever_play_has_wandered),
        cmocka_unit_test(screens_appear_over_the_first_tier),
        cmocka_unit_test(the_first_tier_is_short_and_never_long_without_something_to_do),
        cmocka_unit_test(a_full_warehouse_gets_a_standing_order),
        cmocka_unit_test(it_offers_an_instant_landing_only_to_those_who_can_have_one),
        cmocka_unit_test(the_wrong_machine_on_a_first_line_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
