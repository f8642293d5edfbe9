// What the players of a shared world see of each other, and hear on their streams.
#include "careers/contracts.h"
#include "server/worlds/limits.h"
#include "world_fixture.h"

#define CLICK "{'event':'action.kitchen.click'}"
#define VISIT "{'event':'query.visit.floor','username':'%s','location':'Earth'}"
#define SELL "{'event':'action.kitchen.sell'}"

static size_t count_heard(test_world *room, int64_t stream, const char *name) {
    return json_array_size(test_world_heard(room, stream, name));
}

static void earn(test_world *room, const char *who) {
    test_world_round(room, 100);
    assert_ok(test_world_say(room, who, CLICK));
    assert_ok(test_world_say(room, who, SELL));
}

TEST(trades_reach_those_in_port_who_subscribe_merged_into_the_latest_price) {
    test_world *room = test_world_open(RICH);
    assert_ok(
        test_world_say(room, "Cy", "{'event':'action.topic.unsubscribe','topic':'market.*'}"));
    assert_ok(test_world_say(room, "Di",
                             "{'event':'action.ship.movement_attempt','destination':'Mars'}"));
    int64_t ada = test_world_watch(room, "Ada", NO_NOTICE);
    int64_t bo = test_world_watch(room, "Bo", NO_NOTICE);
    int64_t cy = test_world_watch(room, "Cy", NO_NOTICE);
    int64_t di = test_world_watch(room, "Di", NO_NOTICE);
    for (int i = 0; i < 5; i++) {
        assert_ok(test_world_trade(room, "Ada", "Medicine", 1));
    }
    test_world_round(room, 250);
    test_world_round(room, 250);

    const json_t *heard = test_world_heard(room, bo, "market.Earth.update");
    const json_t *prices =
        json_object_get(test_world_ask(room, "Bo", "market.Earth.info"), "prices");
    assert_int_equal(json_array_size(heard), 1);
    assert_money_equal(wire_money(json_array_get(heard, 0), "price"),
                       wire_money(prices, "Medicine"));
    assert_int_equal(count_heard(room, ada, "market.Earth.update"), 5); // her own echoes
    assert_int_equal(count_heard(room, cy, "market.Earth.update"), 0);
    assert_int_equal(count_heard(room, di, "market.Earth.update"), 0);

    assert_int_equal(count_heard(room, ada, "user.cash.update"), 5);
    assert_int_equal(count_heard(room, bo, "user.cash.update"), 0);
    assert_int_equal(count_heard(room, bo, "market.Earth.purchased"), 0);

    assert_ok(test_world_trade(room, "Ada", "Medicine", 1));
    test_world_round(room, 250);
    assert_int_equal(count_heard(room, bo, "market.Earth.update"), 1);
    test_world_round(room, WORLDS_PRICES_EVERY_MS);
    assert_int_equal(count_heard(room, bo, "market.Earth.update"), 2);
    test_world_close(room);
}

TEST(subscriptions_outlive_a_crash) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Bo", "{'event':'action.topic.unsubscribe','topic':'*'}"));
    assert_ok(test_world_say(room, "Bo", "{'event':'action.topic.subscribe','topic':'market.*'}"));
    test_world_crash(room);
    int64_t stream = test_world_watch(room, "Bo", NO_NOTICE);
    earn(room, "Bo");
    assert_ok(test_world_trade(room, "Ada", "Grain", 5));
    test_world_round(room, 250);
    assert_int_equal(count_heard(room, stream, "user.cash.update"), 0);
    assert_int_equal(count_heard(room, stream, "market.Earth.update"), 1);
    test_world_close(room);
}

TEST(a_stream_resumes_exactly_or_says_that_it_cannot) {
    test_world *room = test_world_open("");
    earn(room, "Ada");
    int64_t first = test_world_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(count_heard(room, first, "stream.open"), 1);
    assert_int_equal(count_heard(room, first, "user.cash.update"), 1);
    int64_t seen = test_world_last_id(room, first);

    earn(room, "Ada");
    earn(room, "Ada");
    int64_t resumed = test_world_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, resumed, "user.cash.update"), 2);
    assert_int_equal(count_heard(room, resumed, "stream.reset"), 0);
    int64_t fresh = test_world_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(count_heard(room, fresh, "user.cash.update"), 0);

    for (int i = 0; i < WORLDS_NOTICES_KEPT; i++) {
        earn(room, "Ada");
    }
    int64_t behind = test_world_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, behind, "stream.reset"), 1);

    seen = test_world_last_id(room, behind);
    test_world_crash(room);
    int64_t after_crash = test_world_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, after_crash, "stream.reset"), 1);
    assert_true(test_world_last_id(room, after_crash) > seen);
    test_world_close(room);
}

TEST(a_player_who_is_away_goes_on_producing_and_is_told) {
    test_world *room = test_world_open("");
    int64_t before = test_world_watch(room, "Ada", NO_NOTICE);
    test_world_round(room, WORLDS_AWAY_AFTER_MS + 1000);
    int64_t seen = test_world_last_id(room, before);
    test_world_round(room, 3600000);

    int64_t back = test_world_watch(room, "Ada", seen);
    const json_t *summary = json_array_get(test_world_heard(room, back, "clock.summary"), 0);
    assert_int_equal(count_heard(room, back, "stream.reset"), 1);
    assert_int_equal(wire_int(summary, "seconds"), 3600);
    assert_money_equal(wire_money(summary, "jars"), 3600);
    test_world_close(room);
}

TEST(the_board_ranks_by_wealth_and_leaves_off_the_banned) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    test_world_ask(room, "Bo", "user.info");
    test_world_ask(room, "Cy", "user.info");
    test_world_round(room, 40000);
    const json_t *board = test_world_ask(room, "Ada", "world.board");
    assert_int_equal(wire_int(board, "players"), 3);
    assert_string_equal(wire_text(wire_row(board, "entries", 0), "username"), "Bo");
    assert_int_equal(wire_int(wire_row(board, "entries", 1), "rank"), 1);
    assert_false(wire_bool(wire_row(board, "entries", 1), "online"));
    assert_int_equal(wire_int(json_object_get(board, "you"), "rank"), 3);
    assert_int_equal(wire_int(json_object_get(board, "you"), "plots"), 1);

    int64_t *banned = NULL;
    arrput(banned, wire_int(json_array_get(room->state.members, 1), "account"));
    instance_set_banned(room->instance, banned);
    test_world_round(room, 100);
    board = test_world_ask(room, "Ada", "world.board");
    assert_null(wire_find(board, "entries", "username", "Bo"));
    assert_int_equal(wire_int(json_object_get(board, "you"), "rank"), 2);
    assert_true(wire_bool(json_object_get(board, "you"), "online"));
    test_world_close(room);
}

TEST(a_visitor_sees_the_floor_and_can_change_nothing) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.factory.edit','location':'Earth','edits':["
                             "{'build':{'type':'belt','x':4,'y':1}}]}"));
    const json_t *plots =
        event_in(test_world_say(room, "Bo", "{'event':'query.visit.plots','username':'Ada'}"),
                 "visit.plots");
    assert_int_equal(wire_count(plots, "plots"), 1);
    assert_int_equal(wire_int(wire_row(plots, "plots", 0), "parts"), 1);

    const json_t *seen = event_in(test_world_say(room, "Bo", VISIT, "Ada"), "visit.floor");
    const json_t *own =
        event_in(test_world_say(room, "Ada", "{'event':'query.factory.floor','location':'Earth'}"),
                 "factory.floor");
    assert_true(json_equal(json_object_get(seen, "state"), json_object_get(own, "state")));
    assert_null(json_object_get(seen, "stock"));
    assert_refused(test_world_say(room, "Ada", VISIT, "Bo"), "Bo has not leased plot 1 on Earth");
    assert_refused(test_world_say(room, "Ada", VISIT, "Zed"), "Nobody in this world is called Zed");
    assert_refused(test_world_say(room, "Bo",
                                  "{'event':'action.factory.edit','location':'Earth','edits':["
                                  "{'remove':{'x':4,'y':1}}]}"),
                   "You have not leased");
    test_world_close(room);
}

TEST(each_player_opens_a_chapter_by_their_own_landing_and_keeps_it_through_a_crash) {
    test_world *room = test_world_open(RICH "tier: {name: Honey Roast, opens: landing}\n");
    assert_ok(test_world_say(room, "Ada", "{'event':'action.kitchen.next_tier'}"));
    assert_ok(test_world_say(room, "Bo", "{'event':'action.kitchen.next_tier'}"));
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.ship.movement_attempt','destination':'Mars'}"));
    test_world_round(room, 20000); // a stream with no heartbeat would not last the flight
    int64_t ada = test_world_watch(room, "Ada", NO_NOTICE);
    test_world_round(room, 15000);
    assert_int_equal(count_heard(room, ada, "story.chapter_opened"), 1);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.story.step'}"));
    test_world_crash(room);
    const json_t *task = json_object_get(test_world_ask(room, "Ada", "story.info"), "task");
    assert_int_equal(wire_int(task, "tier"), 2);
    assert_int_equal(wire_int(task, "presses_left"), wire_int(task, "presses") - 1);
    assert_refused(test_world_say(room, "Bo", "{'event':'action.factory.lease','location':'Mars'}"),
                   "when you land on Mars");
    test_world_close(room);
}

TEST(a_perk_is_one_players_own_and_outlasts_a_crash) {
    static const char *const names[] = {"Ada", "Bo"};
    static const int speeds[] = {150, 100};
    test_world *room =
        test_world_open("perk: [{name: Zip, tier: 1, suits: risk, gives: {speed: 50}},"
                        " {name: Zap, tier: 1, suits: away}]");
    assert_ok(test_world_say(room, "Ada", "{'event':'action.perk.choose','perk':'Zip'}"));
    assert_ok(test_world_say(room, "Bo", "{'event':'action.perk.choose','perk':'Zap'}"));
    test_world_crash(room);
    assert_refused(test_world_say(room, "Bo", "{'event':'action.perk.choose','perk':'Zip'}"),
                   "you kept Zap");
    for (int i = 0; i < COUNT_OF(names); i++) {
        const json_t *own = wire_row(test_world_ask(room, names[i], "fleet.info"), "fleets", 0);
        assert_int_equal(wire_int(own, "speed"), speeds[i]);
    }
    test_world_close(room);
}

TEST(a_base_falls_for_one_player_and_their_orders_outlast_a_crash) {
    static const char *const names[] = {"Ada", "Bo"};
    test_world *room = test_world_open(
        "career: {cash: 900000}\nlocation: [{name: Earth, pirates: 1}]\n"
        "ship: [{type: Runabout, weaponmount: 16, armor: 500}]\n"
        "pirate: [{name: Fort, fort: true, armor: 1, lasers: 1}]\n"
        "combat: {order_seconds: 60, cleared_seconds: 600, aim_broadside_deals: 0}\n");
    test_world_round(room, 1000);
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.port.buy','equipment':'laser','quantity':9}"));
    assert_ok(test_world_say(room, "Ada", "{'event':'action.fight.storm','location':'Earth'}"));
    assert_ok(test_world_say(room, "Ada", "{'event':'action.fight.order','order':'aim'}"));
    test_world_crash(room);
    const json_t *fight = json_object_get(test_world_ask(room, "Ada", "fight.info"), "ambush");
    assert_int_equal(wire_int(json_object_get(fight, "choice"), "turn"), 2);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.fight.answer','answer':'fight'}"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        const json_t *base = wire_row(test_world_ask(room, names[i], "fight.bases"), "bases", 0);
        assert_int_equal(wire_int(base, "falls"), i == 0);
    }
    test_world_close(room);
}

static int64_t contracts_held(test_world *room, const char *who) {
    return wire_count(test_world_ask(room, who, "contracts.info"), "active");
}

TEST(two_players_take_one_offer_and_each_answers_for_their_own_through_a_crash) {
    test_world *room = test_world_open(CONTRACTS(""));
    const json_t *offer = wire_row(test_world_ask(room, "Ada", "contracts.info"), "offers", 0);
    int64_t number = wire_int(offer, "contract");
    money before = wire_money(test_world_ask(room, "Ada", "user.info"), "cash");
    assert_ok(test_world_say(room, "Ada", ACCEPT, number, ""));
    assert_int_equal(contracts_held(room, "Bo"), 0);
    assert_refused(test_world_say(room, "Bo", ABANDON, number), "You hold no contract");
    assert_ok(test_world_say(room, "Bo", ACCEPT, number, ""));
    assert_ok(test_world_say(room, "Bo", ABANDON, number));
    test_world_crash(room);
    assert_int_equal(contracts_held(room, "Ada"), 1);
    assert_int_equal(contracts_held(room, "Bo"), 0);
    assert_money_equal(wire_money(test_world_ask(room, "Ada", "user.info"), "cash"),
                       before - wire_money(offer, "stake"));
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_base_falls_for_one_player_and_their_orders_outlast_a_crash),
        cmocka_unit_test(a_perk_is_one_players_own_and_outlasts_a_crash),
        cmocka_unit_test(trades_reach_those_in_port_who_subscribe_merged_into_the_latest_price),
        cmocka_unit_test(subscriptions_outlive_a_crash),
        cmocka_unit_test(a_stream_resumes_exactly_or_says_that_it_cannot),
        cmocka_unit_test(a_player_who_is_away_goes_on_producing_and_is_told),
        cmocka_unit_test(the_board_ranks_by_wealth_and_leaves_off_the_banned),
        cmocka_unit_test(a_visitor_sees_the_floor_and_can_change_nothing),
        cmocka_unit_test(
            each_player_opens_a_chapter_by_their_own_landing_and_keeps_it_through_a_crash),
        cmocka_unit_test(two_players_take_one_offer_and_each_answers_for_their_own_through_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
