// The Chain in a shared world is each player's own, and never holds up a round.
#include "platform/threads.h"
#include "world_fixture.h"

static const json_t *await_flow(test_world *room, const char *who) {
    for (;;) {
        if (wire_bool(test_world_ask(room, who, "career.bottlenecks"), "current")) {
            return test_world_ask(room, who, "career.flow");
        }
        thread_sleep_ms(10);
        test_world_round(room, 100);
    }
}

static int plots_at_home(const json_t *flow) {
    return wire_count(wire_row(flow, "worlds", 0), "plots");
}

TEST(each_player_sees_only_their_own_empire) {
    test_world *room = test_world_open(RICH);
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    assert_int_equal(plots_at_home(await_flow(room, "Bo")), 0);
    assert_int_equal(plots_at_home(await_flow(room, "Ada")), 1);
    test_world_close(room);
}

TEST(changes_in_a_flood_wait_for_one_study) {
    test_world *room = test_world_open(RICH);
    await_flow(room, "Ada");
    test_world_round(room, 100000); // the answer is now old, so asking begins a study
    test_world_ask(room, "Ada", "career.flow");
    assert_ok(test_world_say(room, "Ada", "{'event':'action.factory.lease','location':'Earth'}"));
    // The world's clock stands still, so however long this takes, no other may begin.
    for (int i = 0; i < 50; i++) {
        const json_t *flow = test_world_ask(room, "Ada", "career.flow");
        assert_true(wire_bool(flow, "ready") && !wire_bool(flow, "current"));
        assert_int_equal(plots_at_home(flow), 0);
        thread_sleep_ms(2);
    }
    assert_int_equal(plots_at_home(await_flow(room, "Ada")), 1);
    test_world_close(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_sees_only_their_own_empire),
        cmocka_unit_test(changes_in_a_flood_wait_for_one_study),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
