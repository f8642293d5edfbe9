// The end of the kitchen's chores: Max, the till, hired hands and buyers.
#include "careers/sitting.h"

#define UPGRADE(more) "{'event':'action.kitchen.upgrade','upgrade':'price_each'" more "}"
#define BUYERS "{'event':'action.kitchen.buyer','on':%s}"
#define CLICK "{'event':'action.kitchen.click','count':%d}"
#define TILL "kitchen: {till_tier: 1}\n"
#define HANDS "kitchen: {hands_tier: 1}\n"
#define ALL_HIRED "kitchen: {till_tier: 1, hands_tier: 1, buyers_tier: 1}\n"

static const json_t *summary_of(sitting *game, int64_t seconds) {
    return event_in(pass_seconds(game, seconds), "clock.summary");
}

static const json_t *upgrade_of(sitting *game, const char *name) {
    return json_object_get(json_object_get(ask(game, "kitchen.info"), "upgrades"), name);
}

TEST(max_buys_what_it_quotes_and_a_count_is_all_or_nothing) {
    sitting *game = sit_down((setup){.pack = "career: {cash: 10000}"});
    assert_contains(refusal(game, UPGRADE(",'count':4")), "$100 short");
    assert_contains(refusal(game, UPGRADE(",'count':2,'max':true")), "not both");
    assert_contains(refusal(game, UPGRADE(",'count':0")), "count");
    assert_contains(refusal(game, UPGRADE(",'count':1000")), "can rise only");
    assert_int_equal(wire_int(upgrade_of(game, "price_each"), "max_count"), 3);
    assert_money_equal(wire_money(upgrade_of(game, "price_each"), "max_price"), 2100);
    must(game, UPGRADE(",'max':true"));
    assert_money_equal(cash_of(game), 7900);
    assert_int_equal(wire_int(upgrade_of(game, "price_each"), "level"), 3);
    assert_contains(refusal(game, UPGRADE(",'max':true")), "$100 short");
    stand_up(game);
}

TEST(the_till_opens_with_its_tier_and_sells_every_second) {
    sitting *game = sit_down((setup){.pack = "career: {cash: 100000}"});
    assert_money_equal(wire_money(summary_of(game, 10), "cash"), 0);
    must(game, "{'event':'action.kitchen.next_tier'}");
    for (int second = 0; second < 3; second++) {
        assert_money_equal(wire_money(summary_of(game, 1), "cash"), 10);
    }
    must(game, "{'event':'action.kitchen.sell'}");
    const json_t *away = summary_of(game, 100 * (int64_t)YEAR);
    assert_money_equal(wire_money(away, "till"), 1000 * (money)YEAR);
    assert_money_equal(wire_money(away, "jars_value"), 1000 * (money)YEAR);
    stand_up(game);
}

TEST(an_overdue_loan_takes_its_share_of_the_till_however_time_is_cut) {
    formatted hashes[2];
    for (int cut = 0; cut < 2; cut++) {
        sitting *game = sit_down((setup){.pack = TILL "banking: {loan_seconds: 60}"});
        must(game, "{'event':'action.bank.transaction','bank':'%s','kind':'borrow','amount':4000}",
             wire_text(wire_row(ask(game, "bank.info"), "banks", 0), "name"));
        assert_money_equal(wire_money(summary_of(game, 59), "cash"), 59);
        const json_t *overdue = summary_of(game, 100);
        assert_money_equal(wire_money(overdue, "till"), 100);
        assert_true(wire_money(overdue, "cash") < 100);
        for (int piece = 0; piece < (cut ? 1000 : 1); piece++) {
            pass_ticks(game, cut ? 4321 : 4321000);
        }
        hashes[cut] = hash_of(game);
        // At $1 a second the debt is never paid off, and even so a century is a few steps.
        assert_true(wire_money(summary_of(game, 100 * (int64_t)YEAR), "till") > 99 * (money)YEAR);
        stand_up(game);
    }
    assert_string_equal(hashes[0].text, hashes[1].text);
}

TEST(hands_click_whatever_the_player_leaves) {
    sitting *game = sit_down((setup){.pack = HANDS});
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 21);
    assert_money_equal(wire_money(summary_of(game, 10), "jars"), 210);
    must(game, CLICK, 15);
    const json_t *info = ask(game, "kitchen.info");
    assert_money_equal(wire_money(info, "jars"), 225);
    assert_int_equal(wire_int(json_object_get(info, "clicks"), "total"), 15);
    assert_int_equal(wire_int(json_object_get(info, "clicks"), "hands"), 5);
    assert_money_equal(wire_money(summary_of(game, 1), "jars"), 6);
    must(game, CLICK, 20);
    stand_up(game);
}

static int64_t seconds_to_afford_tier(sitting *game) {
    int64_t seconds = 0;
    for (; wire_int(ask(game, "income.info"), "seconds_to_tier") > 0; seconds += 10) {
        pass_seconds(game, 10);
    }
    return seconds;
}

TEST(buyers_bring_the_next_tier_nearer_and_never_spend_its_price) {
    sitting *game = sit_down((setup){.pack = ALL_HIRED});
    must(game, BUYERS, "false");
    int64_t promised = wire_int(ask(game, "income.info"), "seconds_to_tier");
    assert_in_range(seconds_to_afford_tier(game), promised, promised + 10);
    assert_int_equal(wire_int(upgrade_of(game, "price_each"), "level"), 0);
    stand_up(game);

    game = sit_down((setup){.pack = ALL_HIRED});
    must(game, CLICK, 1);
    assert_true(seconds_to_afford_tier(game) < promised / 10);
    for (int step = 0; step < 100; step++) {
        pass_seconds(game, 7);
        assert_true(cash_of(game) >= 100000);
    }
    money before = cash_of(game);
    const json_t *away = summary_of(game, 100 * (int64_t)YEAR);
    assert_true(wire_int(away, "upgrades") > 0);
    assert_money_equal(cash_of(game) - before,
                       wire_money(away, "till") - wire_money(away, "upgrades_cost"));
    stand_up(game);
}

TEST(a_buyer_has_its_own_switch_and_leaves_cash_for_fleets) {
    sitting *game = sit_down((setup){0});
    assert_contains(refusal(game, BUYERS, "true"), "tier 4");
    stand_up(game);

    game = sit_down((setup){.pack = ALL_HIRED "career: {cash: 5000}"});
    assert_contains(refusal(game, BUYERS, "7"), "true or false");
    must(game, "{'event':'action.kitchen.buyer','upgrade':'batch_size','on':false}");
    money reserve = wire_money(ask(game, "fleet.info"), "reserve");
    for (int second = 0; second < 100; second++) {
        pass_seconds(game, 1);
        assert_true(cash_of(game) > reserve && reserve > 0);
    }
    assert_true(wire_int(upgrade_of(game, "price_each"), "level") > 1);
    assert_int_equal(wire_int(upgrade_of(game, "batch_size"), "level"), 0);
    stand_up(game);
}

TEST(total_income_counts_what_markets_lately_paid) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    must(game, "{'event':'action.warehouse.standing_order','location':'Earth',"
               "'commodity':'iron_plate','sell':true}");
    pass_seconds(game, 10 * MINUTE);
    money gained = wire_money(summary_of(game, 15 * MINUTE), "cash");
    assert_true(gained > 15 * MINUTE);
    assert_money_equal(wire_money(ask(game, "user.info"), "income"), 1 + gained / (15 * MINUTE));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(max_buys_what_it_quotes_and_a_count_is_all_or_nothing),
        cmocka_unit_test(the_till_opens_with_its_tier_and_sells_every_second),
        cmocka_unit_test(an_overdue_loan_takes_its_share_of_the_till_however_time_is_cut),
        cmocka_unit_test(hands_click_whatever_the_player_leaves),
        cmocka_unit_test(buyers_bring_the_next_tier_nearer_and_never_spend_its_price),
        cmocka_unit_test(a_buyer_has_its_own_switch_and_leaves_cash_for_fleets),
        cmocka_unit_test(total_income_counts_what_markets_lately_paid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
