#include "idle_client.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/play/internal.h"

typedef struct {
    record_watch watch;
    int best_minute;
    const char *event; // JSON, for the next frame
} party;

static void frame(ui_context *ui, void *context) {
    party *self = context;
    output_row good = {{.title = "Circuit"}, "Mars", .best_minute = self->best_minute};
    celebrations_notice_output(&self->watch, ui,
                               &(factory_output){{.arrived = true}, .goods = {&good, .count = 1}});
    if (self->event) {
        json_t *event = json_loads(self->event, 0, NULL);
        stage on = {ui, idle_client_open()};
        celebrations_notice(&on, event);
        idle_client_close(on.client);
        json_decref(event);
        self->event = NULL;
    }
}

TEST(tiers_and_milestones_get_a_banner_and_other_news_none) {
    static const char *const cases[][2] = {
        {"{\"event\":\"kitchen.new_tier\",\"name\":\"Honey Roast\",\"tier\":2}",
         "★ Honey Roast ★  A new recipe: tier 2\n"},
        {"{\"event\":\"factory.milestone\",\"name\":\"Busy\",\"rate\":1500}",
         "★ Busy ★  1,500 items a minute\n"},
        {"{\"event\":\"ship.moved\",\"name\":\"Luna\"}", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        party state = {.event = cases[i][0]};
        headless *screen = headless_open((ui_app){frame, &state}, 80, 24);
        assert_string_equal(headless_text(screen), cases[i][1]);
        headless_close(screen);
    }
}

TEST(a_record_must_be_new_clear_and_not_too_soon_after_the_last) {
    static const struct {
        int seconds_later, best_minute;
        bool celebrated;
    } steps[] = {{0, 100, false},  {10, 119, false}, {10, 120, true},
                 {10, 200, false}, {180, 200, true}, {600, 200, false}};
    party state = {.best_minute = 100};
    headless *screen = headless_open((ui_app){frame, &state}, 80, 24);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        headless_wait(screen, 1000 * steps[i].seconds_later);
        state.best_minute = steps[i].best_minute;
        headless_press(screen, ' ');
        assert_int_equal(headless_sees(screen, "Circuit on Mars"), steps[i].celebrated);
    }
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiers_and_milestones_get_a_banner_and_other_news_none),
        cmocka_unit_test(a_record_must_be_new_clear_and_not_too_soon_after_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
