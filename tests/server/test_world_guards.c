// What a player of a shared world can't do, learn or cost.
#include "base/hash.h"
#include "server/worlds/limits.h"
#include "world_fixture.h"

#define INFO "{'event':'query.user.info'}"
#define LOGIN "{'event':'action.user.login_attempt','username':'%s'%s}"

TEST(a_player_is_only_ever_themselves) {
    test_world *room = test_world_open("");
    assert_ok(test_world_say(room, "Bo", "{'event':'action.kitchen.click','id':1}"));
    assert_non_null(event_in(test_world_say(room, "Ada", LOGIN, "Ada", ""), "user.login_success"));
    assert_non_null(event_in(test_world_say(room, "Ada", LOGIN, "Bo", ""), "user.login_failure"));
    assert_refused(test_world_say(room, "Ada", LOGIN, " Bo ", ""), "can't play as anyone else");
    assert_refused(test_world_say(room, "Ada", LOGIN, "Newcomer", ""), "can't play as anyone else");
    assert_refused(test_world_say(room, "Ada", LOGIN, "Ada", ",'password':'hunter22'"),
                   "Leave it out");
    assert_refused(test_world_say(room, "Ada", "{'event':'query.user.info','username':'Bo'}"),
                   "only about yourself");
    assert_refused(test_world_say(room, "Ada", "{'event':'action.kitchen.sell','player':0}"),
                   "no field");
    assert_string_equal(wire_text(test_world_ask(room, "Ada", "user.info"), "username"), "Ada");
    assert_int_equal(json_array_size(room->journal), 3); // two joins and the click

    // Ids are each player's own.
    assert_null(event_in(test_world_say(room, "Ada", "{'event':'action.kitchen.click','id':1}"),
                         "command.repeated"));

    int64_t namesake = test_world_post(room, ENVELOPE_MESSAGE, "Bo", INFO);
    arrlast(room->arriving).account++;
    test_world_round(room, 0);
    assert_int_equal(test_world_status(room, namesake), 403);
    test_world_close(room);
}

TEST(nobody_starts_a_new_run) {
    test_world *room = test_world_open(QUICK_LADDER);
    for (int tier = 2; tier <= 8; tier++) {
        assert_ok(test_world_say(room, "Ada", "{'event':'action.kitchen.next_tier'}"));
    }
    assert_refused(test_world_say(room, "Ada", "{'event':'action.career.new_run'}"),
                   "this world is shared");
    assert_false(wire_bool(test_world_ask(room, "Ada", "career.runs"), "can_start"));
    test_world_close(room);
}

TEST(nobody_moves_the_clock) {
    test_world *room = test_world_open("");
    assert_refused(test_world_say(room, "Ada", "{'event':'action.clock.advance','seconds':60}"),
                   "server owns");
    assert_refused(test_world_say(room, "Ada", "{'event':'action.clock.cut_short'}"),
                   "server owns");
    assert_refused(test_world_say(room, "Ada", "{'event':'action.clock.reset_date'}"),
                   "server owns");
    assert_int_equal(room->state.game->tick, 0);
    test_world_close(room);
}

TEST(no_answer_holds_the_seed_or_a_path_of_the_server) {
    test_world *room = test_world_open(RICH);
    assert_refused(test_world_say(room, "Ada", "{'event':'query.world.hash'}"), "keeps its hash");
    test_world_watch(room, "Ada", NO_NOTICE);
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            const char *hole = strstr(def->name, LOCATION_IN_NAME);
            test_world_round(room, 1000);
            test_world_say(room, "Ada", "{'event':'%.*s%s%s'}",
                           hole ? (int)(hole - def->name) : 100, def->name, hole ? "Earth" : "",
                           hole ? hole + strlen(LOCATION_IN_NAME) : "");
        }
    }
    uint64_t seed = room->state.game->seed;
    assert_contains(room->checkpoint, format_digits(seed).text);
    for (int i = 0; i < LENGTH(room->received); i++) {
        assert_null(strstr(room->received[i].text, format_digits(seed).text));
        assert_null(strstr(room->received[i].text, hash_format(seed).text));
        assert_null(strstr(room->received[i].text, scratch_path("").text));
    }
    assert_non_null(
        wire_find(test_world_ask(room, "Ada", "world.content"), "files", "pack", "owner.yaml"));

    shared_state one, other;
    shared_state_create(&one, room->state.content);
    shared_state_create(&other, room->state.content);
    assert_true((one.game->seed ^ other.game->seed) >> 32);
    shared_state_free(&one);
    shared_state_free(&other);
    test_world_close(room);
}

static int messages_until_refused(test_world *room, const char *who, int padding) {
    for (int count = 0; count < 10000; count++) {
        int64_t connection = test_world_post(room, ENVELOPE_MESSAGE, who, "%*s" INFO, padding, "");
        test_world_round(room, 0);
        if (test_world_status(room, connection) == 429) {
            return count;
        }
    }
    return -1;
}

TEST(messages_bytes_and_time_are_rationed_for_each_player) {
    test_world *room = test_world_open("");
    assert_int_equal(messages_until_refused(room, "Ada", 0), WORLDS_MESSAGES_BURST);
    assert_int_equal(messages_until_refused(room, "Bo", WORLDS_BYTES_BURST / 4), 4);
    test_world_round(room, 1000);
    assert_int_equal(messages_until_refused(room, "Ada", 0), WORLDS_MESSAGES_A_SECOND);

    test_world_cpu_step_ns = 10000000;
    assert_int_equal(messages_until_refused(room, "Cy", 0), WORLDS_CPU_US_BURST / 10000);
    assert_refused(test_world_say(room, "Cy", INFO), "server's time");
    assert_ok(test_world_say(room, "Di", INFO));
    test_world_close(room);
}

TEST(a_flood_waits_its_turn_while_others_are_served) {
    test_world *room = test_world_open("");
    test_world_cpu_step_ns = 5000000;
    int64_t flood = test_world_post(room, ENVELOPE_MESSAGE, "Ada", INFO);
    for (int i = 1; i < 100; i++) {
        test_world_post(room, ENVELOPE_MESSAGE, "Ada", INFO);
    }
    int64_t other = test_world_post(room, ENVELOPE_MESSAGE, "Bo", INFO);
    assert_true(test_world_round(room, 0));
    assert_int_equal(test_world_status(room, other), 200);
    assert_int_equal(test_world_status(room, flood), 200);
    assert_int_equal(test_world_status(room, flood + 1), 0);
    assert_int_equal(test_world_status(room, flood + 99), 429);
    test_world_close(room);
}

static const json_t *lay_belts(test_world *room, int first, int count) {
    json_t *edits = json_array();
    for (int i = first; i < first + count; i++) {
        json_array_append_new(edits, json_pack("{s:{s:s,s:i,s:i}}", "build", "type", "belt", "x",
                                               i % PLOT_SIDE, "y", i / PLOT_SIDE));
    }
    char *text = json_dumps(edits, JSON_COMPACT);
    const json_t *answer = test_world_say(
        room, "Ada", "{'event':'action.factory.edit','location':'Earth','edits':%s}", text);
    free(text);
    json_decref(edits);
    return answer;
}

TEST(edits_and_parts_are_bounded) {
    test_world *room = test_world_open(RICH LARGE_PLOT);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(lay_belts(room, 0, WORLDS_EDITS_BURST));
    assert_refused(lay_belts(room, WORLDS_EDITS_BURST, 1), "1,000 edits a second");
    test_world_round(room, 5000);
    assert_ok(lay_belts(room, WORLDS_EDITS_BURST, WORLDS_PARTS - WORLDS_EDITS_BURST));
    test_world_round(room, 1000);
    assert_refused(lay_belts(room, WORLDS_PARTS, 1), "may have 10000 parts");
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.factory.edit','location':'Earth','edits':["
                             "{'remove':{'x':0,'y':0}},{'build':{'type':'belt','x':0,'y':110}}]}"));
    test_world_close(room);
}

TEST(one_stream_too_many_closes_the_oldest) {
    test_world *room = test_world_open("");
    int64_t oldest = test_world_watch(room, "Ada", NO_NOTICE);
    for (int i = 1; i < WORLDS_STREAMS; i++) {
        test_world_watch(room, "Ada", NO_NOTICE);
    }
    assert_int_equal(test_world_status(room, oldest), 0);
    test_world_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(test_world_status(room, oldest), 429);
    assert_int_equal(test_world_status(room, oldest + 1), 0);
    test_world_close(room);
}

TEST(a_full_world_turns_newcomers_away) {
    test_world *room = test_world_open("");
    int64_t last = 0;
    for (int i = 0; i <= WORLD_MAX_PLAYERS; i++) {
        last = test_world_post(room, ENVELOPE_MESSAGE, format_digits(i).text, "{}");
    }
    test_world_round(room, 0);
    assert_int_equal(test_world_status(room, last - 1), 200);
    assert_int_equal(test_world_status(room, last), 403);
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_only_ever_themselves),
        cmocka_unit_test(nobody_starts_a_new_run),
        cmocka_unit_test(nobody_moves_the_clock),
        cmocka_unit_test(no_answer_holds_the_seed_or_a_path_of_the_server),
        cmocka_unit_test(messages_bytes_and_time_are_rationed_for_each_player),
        cmocka_unit_test(a_flood_waits_its_turn_while_others_are_served),
        cmocka_unit_test(edits_and_parts_are_bounded),
        cmocka_unit_test(one_stream_too_many_closes_the_oldest),
        cmocka_unit_test(a_full_world_turns_newcomers_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
