// The client's reckoning of the world's clock.
#include "careers/clocks.h"
#include "host/live_host.h"
#include "support/support.h"
#include "ui/client.h"

static int64_t tick_in_frame(client *self, int64_t now_ms) {
    client_begin_frame(self, now_ms);
    client_view(self, "query.user.info");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_through_a_small_lead_and_gives_up_a_large_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
