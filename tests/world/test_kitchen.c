// The kitchen's fixed numbers, and what energy buys.
#include "careers/sitting.h"

#define CLICK "{'event':'action.kitchen.click','count':%d}"
#define SELL "{'event':'action.kitchen.sell'}"
#define UPGRADE "{'event':'action.kitchen.upgrade','upgrade':'%s'}"
#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define BOOST "{'event':'action.kitchen.boost'}"
#define VERY_RICH "career: {cash: 1000000000000}\n"
#define BY_HAND                                                                           \
    "kitchen: {pantry_seconds: 20, pantry_factor: 2, shelf_levels: 1, shelf_goods: [],\n" \
    "  shelves_last: false, shelf_minutes: 0}\n"

static money kitchen_number(sitting *game, const char *key) {
    return wire_money(ask(game, "kitchen.info"), key);
}

static money price_of(sitting *game, const char *name) {
    return wire_money(json_object_get(ask(game, "kitchen.info"), "upgrade_prices"), name);
}

static money jars_made_in(sitting *game, int64_t seconds) {
    return wire_money(event_in(pass_seconds(game, seconds), "clock.summary"), "jars");
}

static int64_t gauge(sitting *game, const char *key) {
    return wire_int(ask(game, "energy.info"), key);
}

TEST(a_click_or_a_full_bar_makes_a_batch_and_jars_sell_for_a_dollar) {
    sitting *game = sit_down((setup){0});
    assert_contains(refusal(game, SELL), "no jars");
    must(game, CLICK, 5);
    pass_ticks(game, 599);
    assert_money_equal(kitchen_number(game, "jars"), 14);
    pass_ticks(game, 1);
    const json_t *answer = must(game, SELL);
    assert_int_equal(wire_int(answer, "tick"), 600);
    assert_string_equal(wire_text(event_in(answer, "user.cash.update"), "new_cash"), "15");
    assert_money_equal(kitchen_number(game, "jars"), 0);
    stand_up(game);
}

TEST(at_most_twenty_clicks_count_in_any_second) {
    sitting *game = sit_down((setup){0});
    assert_contains(refusal(game, CLICK, 21), "At most 20");
    pass_ticks(game, 50);
    must(game, CLICK, 15);
    pass_ticks(game, 59); // into the next second of the clock, but not a second later
    assert_contains(refusal(game, CLICK, 6), "5 more");
    must(game, CLICK, 5);
    pass_ticks(game, 1);
    must(game, CLICK, 14);
    const json_t *clicks = json_object_get(ask(game, "kitchen.info"), "clicks");
    assert_int_equal(wire_int(clicks, "per_second"), 19);
    assert_int_equal(wire_int(clicks, "record"), 20);
    assert_int_equal(wire_int(clicks, "total"), 34);
    stand_up(game);
}

TEST(upgrades_follow_their_fixed_prices_and_values) {
    static const char *const names[] = {"price_each", "batch_size", "batch_rate"};
    static const int prices[] = {100, 400, 1600, 8000, 32000, 128000, 640000};
    static const int values[] = {1, 2, 3, 5, 8, 13, 21, 34};
    sitting *game = sit_down((setup){.pack = VERY_RICH});
    for (int which = 0; which < COUNT_OF(names); which++) {
        bool is_rate = text_equal(names[which], "batch_rate");
        for (int level = 0; level < (is_rate ? 5 : COUNT_OF(prices)); level++) {
            money before = cash_of(game);
            assert_money_equal(kitchen_number(game, names[which]), values[level]);
            assert_money_equal(price_of(game, names[which]), prices[level] * (which + 1));
            must(game, UPGRADE, names[which]);
            assert_money_equal(before - cash_of(game), prices[level] * (which + 1));
        }
    }
    assert_money_equal(kitchen_number(game, "batch_rate"), 10);
    assert_contains(refusal(game, UPGRADE, "batch_rate"), "highest level");
    assert_money_equal(jars_made_in(game, 7), 7 * 10 * 34);
    stand_up(game);
}

TEST(an_upgrade_says_what_is_missing_and_pays_back_when_it_says) {
    sitting *game = sit_down((setup){.pack = "career: {cash: 260}"});
    assert_contains(refusal(game, UPGRADE, "batch_rate"), "$40 short");
    const json_t *offer =
        json_object_get(json_object_get(ask(game, "kitchen.info"), "upgrades"), "batch_size");
    int64_t seconds = (int64_t)wire_money(offer, "payback_seconds");
    assert_money_equal(wire_money(offer, "next"), 2);
    must(game, UPGRADE, "batch_size");
    pass_seconds(game, seconds);
    must(game, SELL);
    assert_money_equal(cash_of(game), 260 + seconds); // as if it had never been bought
    stand_up(game);
}

TEST(a_tier_sells_the_jars_clears_the_upgrades_and_multiplies_by_ten) {
    sitting *game = sit_down((setup){.pack = "career: {cash: 100000}"});
    must(game, UPGRADE, "price_each");
    must(game, BOOST);
    assert_contains(refusal(game, NEXT_TIER), "$100 short");
    pass_seconds(game, 30); // 60 jars at $2
    must(game, NEXT_TIER);
    assert_money_equal(cash_of(game), 20);
    assert_money_equal(kitchen_number(game, "tier"), 2);
    assert_money_equal(kitchen_number(game, "jars"), 0);
    assert_money_equal(kitchen_number(game, "price_each"), 10);
    assert_money_equal(price_of(game, "price_each"), 1000);
    assert_int_equal(gauge(game, "current"), gauge(game, "max"));
    assert_true(gauge(game, "max") > 10 && gauge(game, "recovery_interval") < 300);
    stand_up(game);
}

TEST(eight_tiers_each_open_a_chapter_and_money_outgrows_64_bits) {
    sitting *game = sit_down((setup){.pack = NO_DELIVERIES});
    for (int tier = 1; tier <= 8; tier++) {
        assert_int_equal(wire_count(ask(game, "kitchen.story"), "chapters"), tier);
        for (int round = 0; round < 12; round++) {
            pass_seconds(game, 50 * (int64_t)YEAR);
            must(game, SELL);
            say(game, UPGRADE, "price_each");
            say(game, UPGRADE, "batch_size");
        }
        assert_int_equal(wire_bool(say(game, NEXT_TIER), "ok"), tier < 8);
    }
    assert_true(cash_of(game) > UINT64_MAX);
    stand_up(game);
}

TEST(the_pantry_doubles_batches_until_its_ingredient_is_used_up) {
    sitting *game = sit_down((setup){.pack = RICH BY_HAND});
    assert_contains(refusal(game, "{'event':'action.kitchen.stock_pantry'}"), "Bring Moon Salt");
    fly_to(game, "Luna");
    assert_ok(trade(game, "Moon Salt", 3));
    assert_contains(refusal(game, "{'event':'action.kitchen.stock_pantry'}"), "to Earth");
    fly_to(game, "Earth");
    must(game, "{'event':'action.kitchen.stock_pantry'}");
    int64_t lasts = wire_int(json_object_get(ask(game, "kitchen.info"), "pantry"), "seconds_left");
    assert_money_equal(jars_made_in(game, lasts - 1), 2 * (lasts - 1));
    assert_non_null(event_in(pass_seconds(game, 1), "kitchen.pantry_empty"));
    assert_money_equal(jars_made_in(game, 10), 10);
    stand_up(game);
}

TEST(energy_comes_back_one_in_300_seconds_and_says_when_it_is_full) {
    sitting *game = sit_down((setup){0});
    assert_int_equal(gauge(game, "current"), 10);
    for (int i = 0; i < 10; i++) {
        must(game, BOOST);
    }
    assert_money_equal(jars_made_in(game, 100), 200);
    assert_contains(refusal(game, BOOST), "The next is in 03:20");
    assert_int_equal(gauge(game, "recover_in"), 200);
    assert_int_equal(gauge(game, "recover_fully_in"), 2900);
    assert_money_equal(jars_made_in(game, 1000), 1000 + 500); // ten boosts last ten minutes
    assert_int_equal(gauge(game, "current"), 3);
    assert_null(event_in(pass_ticks(game, 1900 * TICKS_PER_SECOND - 1), "energy.full"));
    assert_non_null(event_in(pass_ticks(game, 1), "energy.full"));
    assert_null(event_in(pass_seconds(game, YEAR), "energy.full"));
    assert_int_equal(gauge(game, "current"), 10);
    stand_up(game);
}

TEST(energy_rushes_a_flight_and_its_lack_bars_none) {
    sitting *game = sit_down((setup){0});
    assert_contains(refusal(game, "{'event':'action.ship.rush'}"), "no flight");
    must(game, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
    const json_t *landing = event_in(must(game, "{'event':'action.ship.rush'}"), "ship.moved");
    assert_string_equal(wire_text(landing, "new_location"), "Mars");
    assert_int_equal(gauge(game, "current"), 9);
    while (wire_bool(say(game, BOOST), "ok")) {
    }
    fly_to(game, "Earth");
    assert_string_equal(port_of(game), "Earth");
    stand_up(game);
}

TEST(a_milestone_lifts_energy_over_its_maximum) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    const json_t *milestone = event_in(pass_seconds(game, 3 * MINUTE), "factory.milestone");
    assert_true(wire_int(milestone, "energy") > 0);
    assert_int_equal(gauge(game, "current"), 10 + wire_int(milestone, "energy"));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_or_a_full_bar_makes_a_batch_and_jars_sell_for_a_dollar),
        cmocka_unit_test(at_most_twenty_clicks_count_in_any_second),
        cmocka_unit_test(upgrades_follow_their_fixed_prices_and_values),
        cmocka_unit_test(an_upgrade_says_what_is_missing_and_pays_back_when_it_says),
        cmocka_unit_test(a_tier_sells_the_jars_clears_the_upgrades_and_multiplies_by_ten),
        cmocka_unit_test(eight_tiers_each_open_a_chapter_and_money_outgrows_64_bits),
        cmocka_unit_test(the_pantry_doubles_batches_until_its_ingredient_is_used_up),
        cmocka_unit_test(energy_comes_back_one_in_300_seconds_and_says_when_it_is_full),
        cmocka_unit_test(energy_rushes_a_flight_and_its_lack_bars_none),
        cmocka_unit_test(a_milestone_lifts_energy_over_its_maximum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
