#include "idle_client.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/play/internal.h"
#include "widgets/celebration.h"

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

static void till_frame(ui_context *ui, void *purchases) {
    *(int *)purchases += ui_key(ui, UI_KEY_ENTER, NULL);
    if (ui_key(ui, 'c', NULL)) {
        ui_celebrate(ui, CELEBRATE_RECORD, "Run 2", NULL);
    }
    if (ui_key(ui, 'l', NULL)) {
        ui_drop_notices(ui);
    }
}

TEST(enter_closes_a_banner_and_buys_nothing_and_leaving_drops_them_all) {
    int purchases = 0;
    headless *screen = headless_open_compact((ui_app){till_frame, &purchases}, 800, 400);
    headless_press(screen, 'c');
    headless_wait(screen, 300);
    assert_true(headless_sees(screen, "Run 2"));
    headless_press(screen, UI_KEY_ENTER);
    assert_false(headless_sees(screen, "Run 2"));
    assert_int_equal(purchases, 0);
    headless_type(screen, "ccl");
    headless_press(screen, UI_KEY_ENTER);
    assert_int_equal(purchases, 1);
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiers_and_milestones_get_a_banner_and_other_news_none),
        cmocka_unit_test(a_record_must_be_new_clear_and_not_too_soon_after_the_last),
        cmocka_unit_test(enter_closes_a_banner_and_buys_nothing_and_leaving_drops_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
