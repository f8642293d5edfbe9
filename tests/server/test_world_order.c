// Commands are carried out in order and once each, and a stored world comes back the same.
#include "careers/random_player.h"
#include "parlour.h"
#include "server/worlds/limits.h"
#include "world/state.h"

// Odd numbers click, and even ones sell, which is refused unless a click came first.
static int64_t post_clicks(parlour *room, int64_t first, int64_t count, int64_t answered) {
    char list[8192] = "";
    for (int64_t number = first; number < first + count; number++) {
        text_append(list, sizeof list, "%s{'event':'%s'}", *list ? "," : "",
                    number % 2 ? "action.kitchen.click" : "action.kitchen.sell");
    }
    return parlour_post(room, ENVELOPE_BATCH, "Ada",
                        "{'link':'one','first':%" PRId64 ",'answered':%" PRId64 ",'messages':[%s]}",
                        first, answered, list);
}

TEST(a_batch_that_overtakes_another_waits_for_it) {
    parlour *room = parlour_open("");
    int64_t sale = post_clicks(room, 2, 1, 0);
    parlour_round(room, 100);
    assert_int_equal(parlour_status(room, sale), 0);
    int64_t click = post_clicks(room, 1, 1, 0);
    parlour_round(room, 0);
    const json_t *sold = wire_row(parlour_answer(room, sale), "answers", 0);
    assert_money_equal(wire_money(event_in(sold, "user.cash.update"), "new_cash"), 1);
    assert_null(json_object_get(sold, "id"));
    assert_int_equal(parlour_status(room, click), 200);

    int64_t again = post_clicks(room, 1, 2, 0);
    parlour_round(room, 0);
    assert_true(json_equal(wire_row(parlour_answer(room, again), "answers", 1), sold));

    int64_t orphan = post_clicks(room, 9, 1, 2);
    int64_t late = post_clicks(room, 1, 1, 0);
    parlour_round(room, 0);
    parlour_round(room, 3000);
    assert_int_equal(parlour_status(room, orphan), 409);
    assert_int_equal(parlour_status(room, late), 409);
    assert_int_equal(room->state.game->players[0].kitchen.clicks, 1);
    parlour_close(room);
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
    parlour *room = parlour_open("");
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        int64_t ticket = parlour_post(room, ENVELOPE_BATCH, "Ada", "%s", bodies[i]);
        parlour_round(room, 0);
        assert_int_equal(parlour_status(room, ticket), 400);
    }
    parlour_close(room);
}

// The client cuts what is unanswered into batches at random; some arrive twice, late or never, some
// answers are lost, and now and then the server crashes.
TEST(a_bad_network_loses_and_doubles_nothing) {
    enum { MESSAGES = 300 };
    parlour *room = parlour_open("");
    dice luck = {12};
    int64_t answered = 0;
    while (answered < MESSAGES) {
        int64_t tickets[4];
        for (int i = 0; i < COUNT_OF(tickets); i++) {
            int64_t first = roll(&luck, answered + 1, MIN(answered + 4, MESSAGES));
            int64_t count = roll(&luck, 1, MIN(6, MESSAGES + 1 - first));
            tickets[i] = post_clicks(room, first, count, answered);
            parlour_round(room, 300);
        }
        if (roll(&luck, 0, 19) == 0) {
            parlour_crash(room);
        }
        for (int i = 0; i < COUNT_OF(tickets); i++) {
            if (parlour_status(room, tickets[i]) == 200 && roll(&luck, 0, 2)) {
                const json_t *result = parlour_answer(room, tickets[i]);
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
    parlour_close(room);
}

TEST(random_play_comes_back_the_same_from_the_journal_and_from_a_checkpoint) {
    static const char *const names[] = {"Ada", "Bo", "Cy"};
    sitting *solo = sit_down((setup){3, .pack = RANDOM_PLAY_PACK});
    tape played = play_at_random(solo, 3, 400);
    stand_up(solo);
    parlour *room = parlour_open(RANDOM_PLAY_PACK);
    int turn = 0;
    for (int i = 0; i < LENGTH(played.steps); i++) {
        const step *next = &played.steps[i];
        parlour_round(room, next->line ? 20 : MIN(next->ticks, TICKS_PER_HOUR) * 17);
        if (next->line) {
            turn += strstr(next->line, "login_attempt") != NULL;
            parlour_post(room, ENVELOPE_MESSAGE, names[turn % 3], "%s", next->line);
        }
    }
    parlour_round(room, 0);
    assert_true(json_array_size(room->journal) > 50);
    uint64_t hash = state_hash(room->state.game);
    parlour_crash(room);
    parlour_round(room, 0);
    assert_int_equal(state_hash(room->state.game), hash);

    reason why;
    realm copy;
    char *text = realm_checkpoint(&room->state);
    assert_true(realm_restore(&copy, text, NULL, &why));
    assert_int_equal(state_hash(copy.game), hash);
    realm_free(&copy);
    free(text);
    tape_free(&played);
    parlour_close(room);
}

static bool restore_edited(json_t *checkpoint, const content *spare, realm *out, reason *why) {
    char *text = json_dumps(checkpoint, 0);
    bool restored = realm_restore(out, text, spare, why);
    free(text);
    return restored;
}

TEST(a_checkpoint_outlives_a_change_of_rules) {
    parlour *room = parlour_open(RICH);
    assert_ok(parlour_trade(room, "Ada", "Grain", 3));
    char *text = realm_checkpoint(&room->state);
    json_t *old = json_loads(text, 0, NULL);
    json_t *state = json_object_get(old, "state");
    assert_int_equal(json_object_del(state, "achievement"), 0);
    assert_int_equal(json_object_del((json_t *)wire_row(state, "player", 0), "voyages"), 0);
    assert_int_equal(json_object_del((json_t *)wire_row(state, "holding", 0), "set_aside"), 0);

    realm back;
    reason why;
    assert_false(restore_edited(old, NULL, &back, &why));
    wire_put_int(old, "rules_version", WORLD_RULES_VERSION + 1);
    assert_false(restore_edited(old, NULL, &back, &why));
    assert_contains(why.text, "newer version");
    wire_put_int(old, "rules_version", WORLD_RULES_VERSION - 1);
    assert_true(restore_edited(old, NULL, &back, &why));
    assert_int_equal(state_hash(back.game), state_hash(room->state.game));

    realm_free(&back);

    wire_put_text((json_t *)wire_row(old, "files", 0), "text", "a_section_of_old: 1");
    assert_false(restore_edited(old, NULL, &back, &why));
    assert_true(restore_edited(old, room->state.content, &back, &why));
    assert_int_equal(state_hash(back.game), state_hash(room->state.game));
    realm_free(&back);
    json_decref(old);
    free(text);
    parlour_close(room);
}

TEST(a_world_keeps_its_content_when_the_new_lacks_what_it_uses) {
    parlour *room = parlour_open(RICH LARGE_PLOT);
    assert_ok(parlour_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_ok(parlour_say(room, "Ada",
                          "{'event':'action.factory.edit','location':'Earth','edits':["
                          "{'build':{'type':'belt','x':100,'y':100}}]}"));
    content *smaller = parlour_content("");
    uint64_t hash = state_hash(room->state.game);
    reason why;
    assert_false(realm_adopt(&room->state, smaller, &why));
    assert_int_equal(state_hash(room->state.game), hash);
    content_free(smaller);
    parlour_close(room);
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
