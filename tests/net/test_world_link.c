// A shared world's link, against a server that says what the test tells it to.
#include "net/world_link.h"
#include "protocol/wire.h"
#include "support/mock_server.h"
#include "support/support.h"

#include <unistd.h>

static mock_server *mock;
static net_account *account;
static game_link *world;

static void sign_in(const char *name) {
    mock_say_json(mock, 200, "{\"token\":\"secret\"}");
    account_sign_in(account, name, "peanut butter", false);
    REPEAT_UNTIL(account_sign_in_poll(account, NULL) == SIGN_IN_DONE, (void)0)
}

static int set_up(void **unused) {
    (void)unused;
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    mock = mock_open();
    account = account_open();
    assert_true(account_use_server(account, mock_url(mock).text, NULL, NULL));
    sign_in("Ada");
    world = world_link_open(account, "main");
    world->send(world, json_pack("{s:s}", "event", "action.kitchen.sell"));
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    account_close(account);
    mock_close(mock);
    return 0;
}

static void expect_nothing_until(link_health health) {
    REPEAT_UNTIL(world_link_report(world).health == health, assert_null(world->receive(world)))
    assert_int_equal(world_link_report(world).commands, 1);
}

// What a screen is handed has a tick and a list that it can use.
static void answer_and_close(void) {
    mock_say_json(mock, 200, "{\"first\":1,\"answers\":[{\"ok\":true,\"tick\":-5,\"events\":7}]}");
    json_t *answer = NULL;
    REPEAT_UNTIL(answer, answer = world->receive(world))
    assert_int_equal(wire_int(answer, "tick"), 0);
    assert_true(json_is_array(json_object_get(answer, "events")));
    json_decref(answer);
    assert_null(world->receive(world));
    assert_int_equal(world_link_report(world).health, LINK_UP);
    assert_true(world->close(world, NULL));
}

TEST(an_answer_to_other_messages_is_not_taken) {
    mock_say_json(mock, 200, "{\"first\":2,\"answers\":[{\"ok\":true}]}");
    expect_nothing_until(LINK_RETRYING);
    assert_contains(world_link_report(world).why.text, "makes no sense");
    answer_and_close();
}

TEST(a_command_waits_for_its_own_player) {
    sign_in("Bo");
    int requests = mock_request_count(mock);
    for (int i = 0; i < 20; i++) {
        workers_sleep_ms(1);
        assert_null(world->receive(world));
    }
    expect_nothing_until(LINK_SIGNED_OUT);
    assert_int_equal(mock_request_count(mock), requests);
    sign_in("Ada");
    answer_and_close();
}

TEST(a_refusal_ends_it_and_closing_tells_what_was_lost) {
    mock_refuse(mock, 403, "This world is full.");
    expect_nothing_until(LINK_LOST);
    assert_string_equal(world_link_report(world).why.text, "This world is full.");
    reason why;
    assert_false(world->close(world, &why));
    assert_contains(why.text, "your last 1 command,");
}

#define WITH_LINK(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_LINK(an_answer_to_other_messages_is_not_taken),
        WITH_LINK(a_command_waits_for_its_own_player),
        WITH_LINK(a_refusal_ends_it_and_closing_tells_what_was_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
