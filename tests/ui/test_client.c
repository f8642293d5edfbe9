// The client's reckoning of the world's clock, and of when to look for answers.
#include "careers/clocks.h"
#include "host/delayed_link.h"
#include "host/live_host.h"
#include "support/support.h"
#include "ui/core/client.h"

static int64_t tick_in_frame(client *self, int64_t now_ms) {
    client_begin_frame(self, now_ms);
    (void)ASK(self, query_user_info);
    return client_tick(self);
}

TEST(it_holds_through_a_small_lead_and_gives_up_a_large_one) {
    clocks_reset();
    game_link *link = live_host_open(&(host_options){.name = "Ada"}, clocks_read, NULL);
    assert_non_null(link);
    client *self = client_open(link, 0);
    assert_int_equal(tick_in_frame(self, 0), 0);
    // Only the screen's clock moves.
    assert_int_equal(tick_in_frame(self, 5000), 5 * TICKS_PER_SECOND);
    assert_int_equal(tick_in_frame(self, 3600000), 0);
    assert_true(client_close(self, NULL));
}

static int64_t wait_after_frame(client *self, int64_t now_ms) {
    tick_in_frame(self, now_ms);
    return client_end_frame(self);
}

TEST(it_stops_polling_quickly_for_a_world_that_does_not_answer) {
    clocks_reset();
    game_link *link = live_host_open(&(host_options){.name = "Ada"}, clocks_read, NULL);
    assert_non_null(link);
    // The link's clock stands still, so nothing ever arrives.
    client *self = client_open(delayed_link_wrap(link, 100, clocks_read), 60000);
    (void)ASK(self, query_ship_info); // before any frame, as a career does on opening
    assert_int_equal(wait_after_frame(self, 60000), 8);
    assert_int_equal(wait_after_frame(self, 61999), 8);
    assert_true(wait_after_frame(self, 62000) >= 1000);
    assert_true(client_close(self, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_through_a_small_lead_and_gives_up_a_large_one),
        cmocka_unit_test(it_stops_polling_quickly_for_a_world_that_does_not_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
