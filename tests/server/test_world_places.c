// Who gives up their place in a full world, and what they find when they return.
#include "world_fixture.h"

#include "server/worlds/limits.h"

#define LEASE "{'event':'action.factory.lease','location':'Earth'}"
static const int64_t day_ms = (int64_t)DAY * 1000;

// Everyone with a number for a name sends something.
static void hear_from_crowd(test_world *room, int count) {
    for (int i = 0; i < count; i++) {
        test_world_post(room, ENVELOPE_MESSAGE, format_digits(i).text, "{}");
    }
    test_world_round(room, 0);
}

static int status_for(test_world *room, const char *who) {
    int64_t connection =
        test_world_post(room, ENVELOPE_MESSAGE, who, "{'event':'query.user.info'}");
    test_world_round(room, 0);
    return test_world_status(room, connection);
}

static bool has_place(const test_world *room, const char *who) {
    return world_find_player(room->state.game, who) != NO_ID;
}

static int64_t banned_account;

static int64_t *read_bans(void *unused) {
    (void)unused;
    int64_t *banned = NULL;
    arrput(banned, banned_account);
    return banned;
}

static void ban(test_world *room, const char *who) {
    size_t id = (size_t)world_find_player(room->state.game, who);
    banned_account = wire_int(json_array_get(room->state.members, id), "account");
    instance_follow_bans(room->instance, read_bans, NULL);
}

// By the journal, and then by a checkpoint.
static void expect_to_survive_a_crash(test_world *room) {
    char *before = shared_state_checkpoint(&room->state);
    for (int i = 0; i < 2; i++) {
        int64_t tick = room->state.game->tick;
        test_world_crash(room);
        world_advance(room->state.game, tick - room->state.game->tick);
        free(room->checkpoint);
        room->checkpoint = shared_state_checkpoint(&room->state);
        json_array_clear(room->journal);
        assert_true(text_equal(room->checkpoint, before));
    }
    free(before);
}

TEST(a_banned_players_place_is_free_at_once_and_their_career_is_kept) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Ada", LEASE));
    assert_ok(
        test_world_say(room, "Ada", "{'event':'action.topic.unsubscribe','topic':'market.*'}"));
    const char *buy = "{'event':'action.kitchen.upgrade','upgrade':'batch_rate','id':'once'}";
    assert_ok(test_world_say(room, "Ada", "%s", buy));
    money cash = room->state.game->players[0].cash;
    int64_t stream = test_world_watch(room, "Ada", NO_NOTICE);
    hear_from_crowd(room, WORLD_MAX_PLAYERS - 1);
    assert_int_equal(status_for(room, "Bo"), 403);

    ban(room, "Ada");
    assert_int_equal(status_for(room, "Bo"), 200);
    assert_false(has_place(room, "Ada"));
    assert_int_equal(LENGTH(room->state.game->players[0].plots), 0);
    assert_ok(test_world_trade(room, "Bo", "Medicine", 1));
    assert_int_equal(json_array_size(test_world_heard(room, stream, "market.Earth.purchased")), 0);

    banned_account = 0;
    assert_refused(test_world_say(room, "Ada", "{'event':'query.user.info'}"),
                   "your career is kept");
    ban(room, "7");
    int64_t resumed = test_world_watch(room, "Ada", test_world_last_id(room, stream));
    assert_int_equal(json_array_size(test_world_heard(room, resumed, "stream.reset")), 1);
    assert_non_null(event_in(test_world_say(room, "Ada", "%s", buy), "command.repeated"));
    player_id id = world_find_player(room->state.game, "Ada");
    assert_money_equal(room->state.game->players[id].cash, cash);
    assert_int_equal(LENGTH(room->state.game->players[id].plots), 1);
    assert_true(wire_count(json_array_get(room->state.members, (size_t)id), "topics") > 0);
    expect_to_survive_a_crash(room);
    test_world_close(room);
}

TEST(the_longest_absent_makes_way_but_a_career_at_work_is_held_for_a_week) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Ada", LEASE));
    assert_int_equal(status_for(room, "Bo"), 200);
    assert_int_equal(status_for(room, "Cy"), 200);
    test_world_round(room, day_ms);
    assert_int_equal(status_for(room, "Bo"), 200);
    hear_from_crowd(room, WORLD_MAX_PLAYERS - 3);
    test_world_round(room, WORLDS_AWAY_AFTER_MS + 1000);
    assert_int_equal(status_for(room, "Di"), 200);
    assert_true(has_place(room, "Ada") && has_place(room, "Bo") && !has_place(room, "Cy"));

    expect_to_survive_a_crash(room);
    test_world_round(room, (WORLDS_PLACE_HELD_DAYS - 1) * day_ms);
    assert_int_equal(status_for(room, "Cy"), 200);
    assert_false(has_place(room, "Ada"));
    assert_int_equal(LENGTH(room->state.game->players), WORLD_MAX_PLAYERS);
    test_world_close(room);
}

TEST(a_world_keeps_the_content_that_a_stored_career_needs) {
    test_world *room =
        test_world_open(RICH "location: [{name: Earth, plot: [{price: 1, width: 9, height: 9},"
                             " {price: 1, width: 9, height: 9}]}]\n");
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.factory.lease','location':'Earth','plot':2}"));
    json_t *entry = shared_state_join_entry(&room->state, 7, "Bo", 0);
    assert_true(shared_state_apply(&room->state, entry, NULL));
    json_decref(entry);
    content *smaller = test_world_content(RICH LARGE_PLOT);
    reason why;
    assert_false(shared_state_adopt(&room->state, smaller, &why));
    assert_contains(why.text, "plot");
    content_free(smaller);
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_banned_players_place_is_free_at_once_and_their_career_is_kept),
        cmocka_unit_test(the_longest_absent_makes_way_but_a_career_at_work_is_held_for_a_week),
        cmocka_unit_test(a_world_keeps_the_content_that_a_stored_career_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
