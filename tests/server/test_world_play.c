// What the players of a shared world see of each other, and hear on their streams.
#include "parlour.h"
#include "server/worlds/limits.h"

#define CLICK "{'event':'action.kitchen.click'}"
#define VISIT "{'event':'query.visit.floor','username':'%s','location':'Earth'}"
#define SELL "{'event':'action.kitchen.sell'}"

static size_t count_heard(parlour *room, int64_t stream, const char *name) {
    return json_array_size(parlour_heard(room, stream, name));
}

static void earn(parlour *room, const char *who) {
    parlour_round(room, 100);
    assert_ok(parlour_say(room, who, CLICK));
    assert_ok(parlour_say(room, who, SELL));
}

TEST(trades_reach_those_in_port_who_subscribe_merged_into_the_latest_price) {
    parlour *room = parlour_open(RICH);
    assert_ok(parlour_say(room, "Cy", "{'event':'action.topic.unsubscribe','topic':'market.*'}"));
    assert_ok(
        parlour_say(room, "Di", "{'event':'action.ship.movement_attempt','destination':'Mars'}"));
    int64_t ada = parlour_watch(room, "Ada", NO_NOTICE);
    int64_t bo = parlour_watch(room, "Bo", NO_NOTICE);
    int64_t cy = parlour_watch(room, "Cy", NO_NOTICE);
    int64_t di = parlour_watch(room, "Di", NO_NOTICE);
    for (int i = 0; i < 5; i++) {
        assert_ok(parlour_trade(room, "Ada", "Medicine", 1));
    }
    parlour_round(room, 250);
    parlour_round(room, 250);

    const json_t *heard = parlour_heard(room, bo, "market.Earth.update");
    const json_t *prices = json_object_get(parlour_ask(room, "Bo", "market.Earth.info"), "prices");
    assert_int_equal(json_array_size(heard), 1);
    assert_money_equal(wire_money(json_array_get(heard, 0), "price"),
                       wire_money(prices, "Medicine"));
    assert_int_equal(count_heard(room, ada, "market.Earth.update"), 5); // her own echoes
    assert_int_equal(count_heard(room, cy, "market.Earth.update"), 0);
    assert_int_equal(count_heard(room, di, "market.Earth.update"), 0);

    assert_int_equal(count_heard(room, ada, "user.cash.update"), 5);
    assert_int_equal(count_heard(room, bo, "user.cash.update"), 0);
    assert_int_equal(count_heard(room, bo, "market.Earth.purchased"), 0);

    assert_ok(parlour_trade(room, "Ada", "Medicine", 1));
    parlour_round(room, 250);
    assert_int_equal(count_heard(room, bo, "market.Earth.update"), 1);
    parlour_round(room, WORLDS_PRICES_EVERY_MS);
    assert_int_equal(count_heard(room, bo, "market.Earth.update"), 2);
    parlour_close(room);
}

TEST(subscriptions_outlive_a_crash) {
    parlour *room = parlour_open(RICH);
    assert_ok(parlour_say(room, "Bo", "{'event':'action.topic.unsubscribe','topic':'*'}"));
    assert_ok(parlour_say(room, "Bo", "{'event':'action.topic.subscribe','topic':'market.*'}"));
    parlour_crash(room);
    int64_t stream = parlour_watch(room, "Bo", NO_NOTICE);
    earn(room, "Bo");
    assert_ok(parlour_trade(room, "Ada", "Grain", 5));
    parlour_round(room, 250);
    assert_int_equal(count_heard(room, stream, "user.cash.update"), 0);
    assert_int_equal(count_heard(room, stream, "market.Earth.update"), 1);
    parlour_close(room);
}

TEST(a_stream_resumes_exactly_or_says_that_it_cannot) {
    parlour *room = parlour_open("");
    earn(room, "Ada");
    int64_t first = parlour_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(count_heard(room, first, "stream.open"), 1);
    assert_int_equal(count_heard(room, first, "user.cash.update"), 1);
    int64_t seen = parlour_last_id(room, first);

    earn(room, "Ada");
    earn(room, "Ada");
    int64_t resumed = parlour_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, resumed, "user.cash.update"), 2);
    assert_int_equal(count_heard(room, resumed, "stream.reset"), 0);
    int64_t fresh = parlour_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(count_heard(room, fresh, "user.cash.update"), 0);

    for (int i = 0; i < WORLDS_NOTICES_KEPT; i++) {
        earn(room, "Ada");
    }
    int64_t behind = parlour_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, behind, "stream.reset"), 1);

    seen = parlour_last_id(room, behind);
    parlour_crash(room);
    int64_t after_crash = parlour_watch(room, "Ada", seen);
    assert_int_equal(count_heard(room, after_crash, "stream.reset"), 1);
    assert_true(parlour_last_id(room, after_crash) > seen);
    parlour_close(room);
}

TEST(a_player_who_is_away_goes_on_producing_and_is_told) {
    parlour *room = parlour_open("");
    int64_t before = parlour_watch(room, "Ada", NO_NOTICE);
    parlour_round(room, WORLDS_AWAY_AFTER_MS + 1000);
    int64_t seen = parlour_last_id(room, before);
    parlour_round(room, 3600000);

    int64_t back = parlour_watch(room, "Ada", seen);
    const json_t *summary = json_array_get(parlour_heard(room, back, "clock.summary"), 0);
    assert_int_equal(count_heard(room, back, "stream.reset"), 1);
    assert_int_equal(wire_int(summary, "seconds"), 3600);
    assert_money_equal(wire_money(summary, "jars"), 3600);
    parlour_close(room);
}

TEST(the_board_ranks_by_wealth_and_leaves_off_the_banned) {
    parlour *room = parlour_open(RICH);
    assert_ok(parlour_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    parlour_ask(room, "Bo", "user.info");
    parlour_ask(room, "Cy", "user.info");
    parlour_round(room, 40000);
    const json_t *board = parlour_ask(room, "Ada", "world.board");
    assert_int_equal(wire_int(board, "players"), 3);
    assert_string_equal(wire_text(wire_row(board, "entries", 0), "username"), "Bo");
    assert_int_equal(wire_int(wire_row(board, "entries", 1), "rank"), 1);
    assert_false(wire_bool(wire_row(board, "entries", 1), "online"));
    assert_int_equal(wire_int(json_object_get(board, "you"), "rank"), 3);
    assert_int_equal(wire_int(json_object_get(board, "you"), "plots"), 1);

    int64_t *banned = NULL;
    arrput(banned, wire_int(json_array_get(room->state.members, 1), "account"));
    hall_leave_off_board(room->hall, banned);
    parlour_round(room, 100);
    board = parlour_ask(room, "Ada", "world.board");
    assert_null(wire_find(board, "entries", "username", "Bo"));
    assert_int_equal(wire_int(json_object_get(board, "you"), "rank"), 2);
    assert_true(wire_bool(json_object_get(board, "you"), "online"));
    parlour_close(room);
}

TEST(a_visitor_sees_the_floor_and_can_change_nothing) {
    parlour *room = parlour_open(RICH);
    assert_ok(parlour_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(parlour_say(room, "Ada",
                          "{'event':'action.factory.edit','location':'Earth','edits':["
                          "{'build':{'type':'belt','x':4,'y':1}}]}"));
    const json_t *plots = event_in(
        parlour_say(room, "Bo", "{'event':'query.visit.plots','username':'Ada'}"), "visit.plots");
    assert_int_equal(wire_count(plots, "plots"), 1);
    assert_int_equal(wire_int(wire_row(plots, "plots", 0), "parts"), 1);

    const json_t *seen = event_in(parlour_say(room, "Bo", VISIT, "Ada"), "visit.floor");
    const json_t *own =
        event_in(parlour_say(room, "Ada", "{'event':'query.factory.floor','location':'Earth'}"),
                 "factory.floor");
    assert_true(json_equal(json_object_get(seen, "state"), json_object_get(own, "state")));
    assert_null(json_object_get(seen, "stock"));
    assert_refused(parlour_say(room, "Ada", VISIT, "Bo"), "Bo has not leased plot 1 on Earth");
    assert_refused(parlour_say(room, "Ada", VISIT, "Zed"), "Nobody in this world is called Zed");
    assert_refused(parlour_say(room, "Bo",
                               "{'event':'action.factory.edit','location':'Earth','edits':["
                               "{'remove':{'x':4,'y':1}}]}"),
                   "You have not leased");
    parlour_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trades_reach_those_in_port_who_subscribe_merged_into_the_latest_price),
        cmocka_unit_test(subscriptions_outlive_a_crash),
        cmocka_unit_test(a_stream_resumes_exactly_or_says_that_it_cannot),
        cmocka_unit_test(a_player_who_is_away_goes_on_producing_and_is_told),
        cmocka_unit_test(the_board_ranks_by_wealth_and_leaves_off_the_banned),
        cmocka_unit_test(a_visitor_sees_the_floor_and_can_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
