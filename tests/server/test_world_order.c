// Commands are carried out in order and once each, and a stored world comes back the same.
#include "careers/random_player.h"
#include "server/worlds/limits.h"
#include "world/state.h"
#include "world_fixture.h"

// Odd numbers click, and even ones sell, which is refused unless a click came first.
static int64_t post_clicks(test_world *room, int64_t first, int64_t count, int64_t answered) {
    char list[8192] = "";
    for (int64_t number = first; number < first + count; number++) {
        text_append(list, sizeof list, "%s{'event':'%s'}", *list ? "," : "",
                    number % 2 ? "action.kitchen.click" : "action.kitchen.sell");
    }
    return test_world_post(room, ENVELOPE_BATCH, "Ada",
                           "{'link':'one','first':%" PRId64 ",'answered':%" PRId64
                           ",'messages':[%s]}",
                           first, answered, list);
}

TEST(a_batch_that_overtakes_another_waits_for_it) {
    test_world *room = test_world_open("");
    int64_t sale = post_clicks(room, 2, 1, 0);
    test_world_round(room, 100);
    assert_int_equal(test_world_status(room, sale), 0);
    int64_t click = post_clicks(room, 1, 1, 0);
    test_world_round(room, 0);
    const json_t *sold = wire_row(test_world_answer(room, sale), "answers", 0);
    assert_money_equal(wire_money(event_in(sold, "user.cash.update"), "new_cash"), 1);
    assert_null(json_object_get(sold, "id"));
    assert_int_equal(test_world_status(room, click), 200);

    int64_t again = post_clicks(room, 1, 2, 0);
    test_world_round(room, 0);
    assert_true(json_equal(wire_row(test_world_answer(room, again), "answers", 1), sold));

    int64_t orphan = post_clicks(room, 9, 1, 2);
    int64_t late = post_clicks(room, 1, 1, 0);
    test_world_round(room, 0);
    test_world_round(room, 3000);
    assert_int_equal(test_world_status(room, orphan), 409);
    assert_int_equal(test_world_status(room, late), 409);
    assert_int_equal(room->state.game->players[0].kitchen.clicks, 1);
    test_world_close(room);
}

TEST(malformed_batches_are_refused) {
    static const char *const bodies[] = {
        "[",
        "[]",
        "{'link':'a b','first':1,'answered':0,'messages':[{}]}",
        "{'link':'a','first':1,'messages':[{}]}",
        "{'link':'a','first':1,'answered':1,'messages':[{}]}",
        "{'link':'a','first':1,'answered':0,'messages':[]}",
        "{'link':'a','first':129,'answered':0,'messages':[{}]}",
        "{'link':'a','first':9223372036854775807,'answered':9223372036854775806,'messages':[1,2]}",
    };
    test_world *room = test_world_open("");
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        int64_t connection = test_world_post(room, ENVELOPE_BATCH, "Ada", "%s", bodies[i]);
        test_world_round(room, 0);
        assert_int_equal(test_world_status(room, connection), 400);
    }
    test_world_close(room);
}

// The client cuts what is unanswered into batches at random; some arrive twice, late or never, some
// answers are lost, and now and then the server crashes.
TEST(a_bad_network_loses_and_doubles_nothing) {
    enum { MESSAGES = 300 };
    test_world *room = test_world_open("");
    dice luck = {12};
    int64_t answered = 0;
    while (answered < MESSAGES) {
        int64_t connections[4];
        for (int i = 0; i < COUNT_OF(connections); i++) {
            int64_t first = roll(&luck, answered + 1, MIN(answered + 4, MESSAGES));
            int64_t count = roll(&luck, 1, MIN(6, MESSAGES + 1 - first));
            connections[i] = post_clicks(room, first, count, answered);
            test_world_round(room, 300);
        }
        if (roll(&luck, 0, 19) == 0) {
            test_world_crash(room);
        }
        for (int i = 0; i < COUNT_OF(connections); i++) {
            if (test_world_status(room, connections[i]) == 200 && roll(&luck, 0, 2)) {
                const json_t *result = test_world_answer(room, connections[i]);
                int64_t first = wire_int(result, "first");
                if (first <= answered + 1) {
                    answered = MAX(answered, first + wire_count(result, "answers") - 1);
                }
            }
        }
    }
    assert_true(room->fence > 2);
    assert_int_equal(json_array_size(room->journal), 1 + MESSAGES);
    for (int number = 1; number <= MESSAGES; number++) {
        const json_t *entry = json_array_get(room->journal, (size_t)number);
        char id[32];
        text_format(id, sizeof id, "one:%d", number);
        assert_string_equal(wire_text(json_object_get(entry, "message"), "id"), id);
    }
    test_world_close(room);
}

TEST(random_play_comes_back_the_same_from_the_journal_and_from_a_checkpoint) {
    static const char *const names[] = {"Ada", "Bo", "Cy"};
    sitting *solo = sit_down((setup){3, .pack = RANDOM_PLAY_PACK});
    tape played = play_at_random(solo, 3, 400);
    stand_up(solo);
    test_world *room = test_world_open(RANDOM_PLAY_PACK);
    int turn = 0;
    for (int i = 0; i < LENGTH(played.steps); i++) {
        const step *next = &played.steps[i];
        test_world_round(room, next->line ? 20 : MIN(next->ticks, TICKS_PER_HOUR) * 17);
        if (next->line) {
            turn += strstr(next->line, "login_attempt") != NULL;
            test_world_post(room, ENVELOPE_MESSAGE, names[turn % 3], "%s", next->line);
        }
    }
    test_world_round(room, 0);
    assert_true(json_array_size(room->journal) > 50);
    uint64_t hash = state_hash(room->state.game);
    test_world_crash(room);
    test_world_round(room, 0);
    assert_int_equal(state_hash(room->state.game), hash);

    reason why;
    shared_state copy;
    char *text = shared_state_checkpoint(&room->state);
    assert_true(shared_state_restore(&copy, text, NULL, &why));
    assert_int_equal(state_hash(copy.game), hash);
    shared_state_free(&copy);
    free(text);
    tape_free(&played);
    test_world_close(room);
}

static bool restore_edited(json_t *checkpoint, const content *spare, shared_state *out,
                           reason *why) {
    char *text = json_dumps(checkpoint, 0);
    bool restored = shared_state_restore(out, text, spare, why);
    free(text);
    return restored;
}

TEST(a_checkpoint_outlives_a_change_of_rules) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_trade(room, "Ada", "Grain", 3));
    char *text = shared_state_checkpoint(&room->state);
    json_t *old = json_loads(text, 0, NULL);
    json_t *state = json_object_get(old, "state");
    assert_int_equal(json_object_del(state, "achievement"), 0);
    assert_int_equal(json_object_del((json_t *)wire_row(state, "player", 0), "voyages"), 0);
    assert_int_equal(json_object_del((json_t *)wire_row(state, "holding", 0), "set_aside"), 0);

    shared_state back;
    reason why;
    assert_false(restore_edited(old, NULL, &back, &why));
    wire_put_int(old, "rules_version", WORLD_RULES_VERSION + 1);
    assert_false(restore_edited(old, NULL, &back, &why));
    assert_contains(why.text, "newer version");
    wire_put_int(old, "rules_version", WORLD_RULES_VERSION - 1);
    assert_true(restore_edited(old, NULL, &back, &why));
    assert_int_equal(state_hash(back.game), state_hash(room->state.game));

    shared_state_free(&back);

    wire_put_text((json_t *)wire_row(old, "files", 0), "text", "a_section_of_old: 1");
    assert_false(restore_edited(old, NULL, &back, &why));
    assert_true(restore_edited(old, room->state.content, &back, &why));
    assert_int_equal(state_hash(back.game), state_hash(room->state.game));
    shared_state_free(&back);
    json_decref(old);
    free(text);
    test_world_close(room);
}

TEST(a_world_keeps_its_content_when_the_new_lacks_what_it_uses) {
    test_world *room = test_world_open(RICH LARGE_PLOT);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(test_world_say(room, "Ada",
                             "{'event':'action.factory.edit','location':'Earth','edits':["
                             "{'build':{'type':'belt','x':100,'y':100}}]}"));
    content *smaller = test_world_content("");
    uint64_t hash = state_hash(room->state.game);
    reason why;
    assert_false(shared_state_adopt(&room->state, smaller, &why));
    assert_int_equal(state_hash(room->state.game), hash);
    content_free(smaller);
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_batch_that_overtakes_another_waits_for_it),
        cmocka_unit_test(malformed_batches_are_refused),
        cmocka_unit_test(a_bad_network_loses_and_doubles_nothing),
        cmocka_unit_test(random_play_comes_back_the_same_from_the_journal_and_from_a_checkpoint),
        cmocka_unit_test(a_checkpoint_outlives_a_change_of_rules),
        cmocka_unit_test(a_world_keeps_its_content_when_the_new_lacks_what_it_uses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
