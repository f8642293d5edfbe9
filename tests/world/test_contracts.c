// Contracts: the offers, the three ways to fill one, and what missing one costs.
#include "careers/admiral.h"
#include "careers/contracts.h"

#define ASSIGN "{'event':'action.contract.assign','contract':%" PRId64 "}"
#define STORE \
    "{'event':'action.warehouse.transfer','location':'%s','commodity':'%s','to_hold':false}"

static int64_t delivered(sitting *game) {
    return wire_int(wire_row(ask(game, "contracts.info"), "active", 0), "delivered");
}

static int64_t total(sitting *game, const char *which) {
    return wire_int(json_object_get(ask(game, "contracts.info"), "totals"), which);
}

TEST(offers_open_with_their_tier_and_depend_only_on_seed_and_time) {
    sitting *early = sit_down((setup){.pack = RICH});
    assert_int_equal(wire_count(ask(early, "contracts.info"), "offers"), 0);
    assert_contains(refusal(early, ACCEPT, INT64_C(2), ""), "tier 2");
    assert_non_null(
        event_in(must(early, "{'event':'action.kitchen.next_tier'}"), "contracts.posted"));
    stand_up(early);

    json_t *offers[3];
    for (int i = 0; i < 3; i++) {
        sitting *game = sit_down((setup){1 + (uint64_t)i / 2, .pack = CONTRACTS("")});
        for (int piece = 0; piece < (i ? 1 : 9); piece++) {
            ask(game, "contracts.info");
            pass_seconds(game, i ? 9 * HOUR : HOUR);
        }
        offers[i] = json_deep_copy(json_object_get(ask(game, "contracts.info"), "offers"));
        stand_up(game);
    }
    assert_int_equal(json_array_size(offers[0]), 9); // three at each port that a newcomer knows
    assert_true(json_equal(offers[0], offers[1]));
    assert_false(json_equal(offers[0], offers[2]));
    for (int i = 0; i < 3; i++) {
        json_decref(offers[i]);
    }
}

TEST(one_that_cannot_be_taken_is_refused_with_the_reason) {
    sitting *game = sit_down((setup){.pack = CONTRACTS(", signings: 1")});
    offered first = wait_for_offer(game, "Luna", "Earth");
    assert_contains(refusal(game, ACCEPT, first.number + INT64_C(1000000000000), ""),
                    "no contract");
    assert_contains(refusal(game, ACCEPT, first.number, WITH_FLEET), "No fleet is idle");
    assert_contains(refusal(game, DELIVER, first.number), "You hold no contract");
    pass_seconds(game, 21 * MINUTE);
    assert_contains(refusal(game, ACCEPT, first.number, ""), "has gone: Luna withdrew it");

    offered second = wait_for_offer(game, "Luna", "Earth");
    must(game, ACCEPT, second.number, "");
    assert_contains(refusal(game, ACCEPT, second.number, ""), "already taken");
    int64_t other = wire_int(wire_row(ask(game, "contracts.info"), "offers", 0), "contract");
    assert_contains(refusal(game, ACCEPT, other, ""), "1 in any 15 minutes. The next is in 15:00");
    assert_contains(refusal(game, DELIVER, second.number), "Luna");
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_contains(refusal(game, ACCEPT, other, ""), "your new tier");
    stand_up(game);
}

TEST(the_captain_fills_a_lot_and_gets_the_stake_back_with_the_reward) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    offered lot = wait_for_offer(game, "Luna", "Earth");
    money before = cash_of(game);
    must(game, ACCEPT, lot.number, "");
    assert_money_equal(cash_of(game), before - lot.stake);
    trade(game, lot.good, lot.quantity + 1);
    fly_to(game, "Luna");
    before = cash_of(game);
    assert_true(wire_bool(event_in(must(game, DELIVER, lot.number), "contract.ended"), "filled"));
    assert_money_equal(cash_of(game), before + lot.stake + lot.reward);
    assert_contains(refusal(game, DELIVER, lot.number), "it was filled");
    trade(game, lot.good, -1);
    stand_up(game);
}

TEST(missing_one_costs_the_stake_and_no_more) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    offered lot = wait_for_offer(game, "Luna", "Earth");
    money before = cash_of(game);
    must(game, ACCEPT, lot.number, "");
    money goods = wire_money(event_in(trade(game, lot.good, 1), "market.Earth.purchased"), "total");
    money flight = cash_of(game);
    fly_to(game, "Luna");
    flight -= cash_of(game);
    must(game, DELIVER, lot.number);
    const json_t *away = pass_seconds(game, DAY);
    assert_int_equal(
        wire_int(json_object_get(event_in(away, "clock.summary"), "contracts"), "missed"), 1);
    assert_money_equal(wire_money(event_in(away, "contract.ended"), "amount"), lot.stake);
    assert_true(goods > 0);
    assert_money_equal(cash_of(game), before - flight - lot.stake);
    stand_up(game);
}

// The port pays back only what its goods cost, so taking, half filling and giving up never gains.
TEST(no_loop_of_taking_and_giving_up_pays) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    for (int round = 0; round < 3; round++) {
        offered lot = wait_for_offer(game, "Luna", "Earth");
        money before = cash_of(game);
        must(game, ACCEPT, lot.number, "");
        assert_ok(trade(game, lot.good, lot.quantity - 1));
        fly_to(game, "Luna");
        must(game, DELIVER, lot.number);
        must(game, ABANDON, lot.number);
        assert_true(cash_of(game) <= before - lot.stake);
        assert_contains(refusal(game, ACCEPT, lot.number, ""), "already taken");
        fly_to(game, "Earth");
        pass_seconds(game, 20 * MINUTE);
    }
    stand_up(game);
}

TEST(one_action_sets_a_fleet_to_it_and_the_fleet_goes_back_to_its_route) {
    formatted hashes[2];
    for (int cut = 0; cut < 2; cut++) {
        sitting *game =
            sit_down((setup){.pack = CONTRACTS(", least_lot_percent: 40, most_lot_percent: 40")});
        offered lot = wait_for_offer(game, "Luna", "Earth");
        launch_fleet(game, "Mule", "Freighter");
        say_orders(game, "Mule", "Earth buy Socks; Mars sell Socks");
        const json_t *plan = json_object_get(offer_numbered(game, lot.number), "charter");
        assert_true(wire_bool(plan, "in_time"));
        int64_t seconds = wire_int(plan, "seconds");
        must(game, ACCEPT, lot.number, WITH_FLEET);
        assert_string_equal(wire_text(fleet_named(game, "Mule"), "duty"), "contract");
        pass_seconds(game, seconds - 10);
        assert_int_equal(total(game, "filled"), 0);
        pass_seconds(game, 20);
        assert_int_equal(total(game, "filled"), 1);
        for (int piece = 0; piece < (cut ? 100 : 1); piece++) {
            pass_ticks(game, cut ? 777 : 77700);
        }
        const json_t *mule = fleet_named(game, "Mule");
        assert_string_equal(wire_text(mule, "duty"), "orders");
        assert_string_equal(wire_text(wire_row(mule, "orders", 1), "location"), "Mars");
        assert_int_equal(stored_at(game, "Luna", lot.good), 0);
        hashes[cut] = hash_of(game);
        stand_up(game);
    }
    assert_string_equal(hashes[0].text, hashes[1].text);
}

TEST(a_rate_is_held_from_the_warehouse_or_lost_the_minute_that_it_lapses) {
    for (int enough = 0; enough < 2; enough++) {
        sitting *game = sit_down((setup){.pack = CONTRACTS(", rate_percent: 100")});
        offered steady = wait_for_offer(game, "Luna", "Earth");
        int64_t rate = steady.quantity / 10;
        trade(game, steady.good, enough ? steady.quantity : 7 * rate);
        fly_to(game, "Luna");
        must(game, STORE, "Luna", steady.good);
        must(game, ACCEPT, steady.number, "");
        assert_int_equal(delivered(game), 5 * rate);
        const json_t *held = wire_row(ask(game, "contracts.info"), "active", 0);
        int64_t deadline = wire_int(held, "ends"), now = game->host->career.game->tick;
        if (!enough) {
            assert_int_equal(wire_int(held, "runs_out"), deadline - 2 * TICKS_PER_MINUTE);
        }
        pass_ticks(game, deadline - 2 * TICKS_PER_MINUTE - 1 - now);
        assert_int_equal(total(game, "missed"), 0);
        pass_ticks(game, 1);
        assert_int_equal(total(game, "missed"), !enough);
        assert_int_equal(total(game, "filled"), enough);
        stand_up(game);
    }
}

TEST(a_shelf_leaves_what_a_contract_is_waiting_for) {
    sitting *game = sit_down((setup){.pack = CONTRACTS(", rate_percent: 100")});
    offered salt = wait_for_good(game, "Earth", "Moon Salt");
    fly_to(game, "Luna");
    trade(game, salt.good, salt.quantity);
    fly_to(game, "Earth");
    must(game, ACCEPT, salt.number, "");
    must(game, STORE, "Earth", salt.good);
    pass_seconds(game, 17 * MINUTE);
    assert_int_equal(total(game, "filled"), 1);
    stand_up(game);
}

TEST(a_fleet_can_be_sent_later_but_not_for_nothing) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    offered lot = wait_for_offer(game, "Luna", "Earth");
    must(game, ACCEPT, lot.number, "");
    buy_ship(game, "Tug", false);
    must(game, ASSIGN, lot.number);
    buy_ship(game, "Tug", false);
    pass_seconds(game, 5);
    assert_contains(refusal(game, ASSIGN, lot.number), "on its way");
    pass_seconds(game, 10 * MINUTE);
    assert_int_equal(total(game, "filled"), 1);
    assert_int_equal(wire_count(fleet_named(game, "Charter"), "orders"), 0);
    stand_up(game);
}

TEST(the_latest_results_outlast_later_signings) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    offered last = {0};
    for (int i = 0; i < 12; i++) {
        pass_seconds(game, HOUR);
        last = wait_for_offer(game, "Luna", "Earth");
        must(game, ACCEPT, last.number, "");
        must(game, ABANDON, last.number);
    }
    const json_t *info = ask(game, "contracts.info");
    assert_int_equal(wire_count(info, "results"), 10);
    assert_money_equal(wire_money(wire_row(info, "results", 0), "gain"), -last.stake);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(offers_open_with_their_tier_and_depend_only_on_seed_and_time),
        cmocka_unit_test(one_that_cannot_be_taken_is_refused_with_the_reason),
        cmocka_unit_test(the_captain_fills_a_lot_and_gets_the_stake_back_with_the_reward),
        cmocka_unit_test(missing_one_costs_the_stake_and_no_more),
        cmocka_unit_test(no_loop_of_taking_and_giving_up_pays),
        cmocka_unit_test(one_action_sets_a_fleet_to_it_and_the_fleet_goes_back_to_its_route),
        cmocka_unit_test(a_rate_is_held_from_the_warehouse_or_lost_the_minute_that_it_lapses),
        cmocka_unit_test(a_shelf_leaves_what_a_contract_is_waiting_for),
        cmocka_unit_test(a_fleet_can_be_sent_later_but_not_for_nothing),
        cmocka_unit_test(the_latest_results_outlast_later_signings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
