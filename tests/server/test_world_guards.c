// What a player of a shared world can't do, learn or cost.
#include "base/hash.h"
#include "parlour.h"
#include "server/worlds/limits.h"

#define INFO "{'event':'query.user.info'}"
#define LOGIN "{'event':'action.user.login_attempt','username':'%s'%s}"

TEST(a_player_is_only_ever_themselves) {
    parlour *room = parlour_open("");
    assert_ok(parlour_say(room, "Bo", "{'event':'action.kitchen.click','id':1}"));
    assert_non_null(event_in(parlour_say(room, "Ada", LOGIN, "Ada", ""), "user.login_success"));
    assert_non_null(event_in(parlour_say(room, "Ada", LOGIN, "Bo", ""), "user.login_failure"));
    assert_refused(parlour_say(room, "Ada", LOGIN, " Bo ", ""), "can't play as anyone else");
    assert_refused(parlour_say(room, "Ada", LOGIN, "Newcomer", ""), "can't play as anyone else");
    assert_refused(parlour_say(room, "Ada", LOGIN, "Ada", ",'password':'hunter22'"),
                   "Leave it out");
    assert_refused(parlour_say(room, "Ada", "{'event':'query.user.info','username':'Bo'}"),
                   "only about yourself");
    assert_refused(parlour_say(room, "Ada", "{'event':'action.kitchen.sell','player':0}"),
                   "no field");
    assert_string_equal(wire_text(parlour_ask(room, "Ada", "user.info"), "username"), "Ada");
    assert_int_equal(json_array_size(room->journal), 3); // two joins and the click

    // Ids are each player's own.
    assert_null(event_in(parlour_say(room, "Ada", "{'event':'action.kitchen.click','id':1}"),
                         "command.repeated"));

    int64_t namesake = parlour_post(room, ENVELOPE_MESSAGE, "Bo", INFO);
    arrlast(room->arriving).account++;
    parlour_round(room, 0);
    assert_int_equal(parlour_status(room, namesake), 403);
    parlour_close(room);
}

TEST(nobody_moves_the_clock) {
    parlour *room = parlour_open("");
    assert_refused(parlour_say(room, "Ada", "{'event':'action.clock.advance','seconds':60}"),
                   "server owns");
    assert_refused(parlour_say(room, "Ada", "{'event':'action.clock.cut_short'}"), "server owns");
    assert_refused(parlour_say(room, "Ada", "{'event':'action.clock.reset_date'}"), "server owns");
    assert_int_equal(room->state.game->tick, 0);
    parlour_close(room);
}

TEST(no_answer_holds_the_seed_or_a_path_of_the_server) {
    parlour *room = parlour_open(RICH);
    assert_refused(parlour_say(room, "Ada", "{'event':'query.world.hash'}"), "keeps its hash");
    parlour_watch(room, "Ada", NO_NOTICE);
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            const char *hole = strstr(def->name, LOCATION_IN_NAME);
            parlour_round(room, 1000);
            parlour_say(room, "Ada", "{'event':'%.*s%s%s'}", hole ? (int)(hole - def->name) : 100,
                        def->name, hole ? "Earth" : "",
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
        wire_find(parlour_ask(room, "Ada", "world.content"), "files", "pack", "owner.yaml"));

    realm one, other;
    realm_create(&one, room->state.content);
    realm_create(&other, room->state.content);
    assert_true((one.game->seed ^ other.game->seed) >> 32);
    realm_free(&one);
    realm_free(&other);
    parlour_close(room);
}

static int messages_until_refused(parlour *room, const char *who, int padding) {
    for (int count = 0; count < 10000; count++) {
        int64_t ticket = parlour_post(room, ENVELOPE_MESSAGE, who, "%*s" INFO, padding, "");
        parlour_round(room, 0);
        if (parlour_status(room, ticket) == 429) {
            return count;
        }
    }
    return -1;
}

TEST(messages_bytes_and_time_are_rationed_for_each_player) {
    parlour *room = parlour_open("");
    assert_int_equal(messages_until_refused(room, "Ada", 0), WORLDS_MESSAGES_BURST);
    assert_int_equal(messages_until_refused(room, "Bo", WORLDS_BYTES_BURST / 4), 4);
    parlour_round(room, 1000);
    assert_int_equal(messages_until_refused(room, "Ada", 0), WORLDS_MESSAGES_A_SECOND);

    parlour_cpu_step_ns = 10000000;
    assert_int_equal(messages_until_refused(room, "Cy", 0), WORLDS_CPU_US_BURST / 10000);
    assert_refused(parlour_say(room, "Cy", INFO), "server's time");
    assert_ok(parlour_say(room, "Di", INFO));
    parlour_close(room);
}

TEST(a_flood_waits_its_turn_while_others_are_served) {
    parlour *room = parlour_open("");
    parlour_cpu_step_ns = 5000000;
    int64_t flood = parlour_post(room, ENVELOPE_MESSAGE, "Ada", INFO);
    for (int i = 1; i < 100; i++) {
        parlour_post(room, ENVELOPE_MESSAGE, "Ada", INFO);
    }
    int64_t other = parlour_post(room, ENVELOPE_MESSAGE, "Bo", INFO);
    assert_true(parlour_round(room, 0));
    assert_int_equal(parlour_status(room, other), 200);
    assert_int_equal(parlour_status(room, flood), 200);
    assert_int_equal(parlour_status(room, flood + 1), 0);
    assert_int_equal(parlour_status(room, flood + 99), 429);
    parlour_close(room);
}

static const json_t *lay_belts(parlour *room, int first, int count) {
    json_t *edits = json_array();
    for (int i = first; i < first + count; i++) {
        json_array_append_new(edits, json_pack("{s:{s:s,s:i,s:i}}", "build", "type", "belt", "x",
                                               i % PLOT_SIDE, "y", i / PLOT_SIDE));
    }
    char *text = json_dumps(edits, JSON_COMPACT);
    const json_t *answer = parlour_say(
        room, "Ada", "{'event':'action.factory.edit','location':'Earth','edits':%s}", text);
    free(text);
    json_decref(edits);
    return answer;
}

TEST(edits_and_parts_are_bounded) {
    parlour *room = parlour_open(RICH LARGE_PLOT);
    assert_ok(parlour_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(lay_belts(room, 0, WORLDS_EDITS_BURST));
    assert_refused(lay_belts(room, WORLDS_EDITS_BURST, 1), "1,000 edits a second");
    parlour_round(room, 5000);
    assert_ok(lay_belts(room, WORLDS_EDITS_BURST, WORLDS_PARTS - WORLDS_EDITS_BURST));
    parlour_round(room, 1000);
    assert_refused(lay_belts(room, WORLDS_PARTS, 1), "may have 10000 parts");
    assert_ok(parlour_say(room, "Ada",
                          "{'event':'action.factory.edit','location':'Earth','edits':["
                          "{'remove':{'x':0,'y':0}},{'build':{'type':'belt','x':0,'y':110}}]}"));
    parlour_close(room);
}

TEST(one_stream_too_many_closes_the_oldest) {
    parlour *room = parlour_open("");
    int64_t oldest = parlour_watch(room, "Ada", NO_NOTICE);
    for (int i = 1; i < WORLDS_STREAMS; i++) {
        parlour_watch(room, "Ada", NO_NOTICE);
    }
    assert_int_equal(parlour_status(room, oldest), 0);
    parlour_watch(room, "Ada", NO_NOTICE);
    assert_int_equal(parlour_status(room, oldest), 429);
    assert_int_equal(parlour_status(room, oldest + 1), 0);
    parlour_close(room);
}

TEST(a_full_world_turns_newcomers_away) {
    parlour *room = parlour_open("");
    int64_t last = 0;
    for (int i = 0; i <= WORLD_MAX_PLAYERS; i++) {
        last = parlour_post(room, ENVELOPE_MESSAGE, format_digits(i).text, "{}");
    }
    parlour_round(room, 0);
    assert_int_equal(parlour_status(room, last - 1), 200);
    assert_int_equal(parlour_status(room, last), 403);
    parlour_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_is_only_ever_themselves),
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
