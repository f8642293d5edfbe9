// The Factory tab against a real world whose every answer comes 100 ms late.
#include "host/delayed_link.h"
#include "support/support.h"
#include "ui/career.h"
#include "widgets/headless.h"

static int64_t now_ms;
static career_ui *game;
static headless *screen;

#define assert_sees(text) assert_contains(headless_text(screen), text)

static clock_reading read_clock(void) {
    return (clock_reading){1000000000 + now_ms, 1000 + now_ms};
}

static void frame(ui_context *ui, void *context) {
    (void)context;
    now_ms = ui_now(ui);
    career_ui_frame(game, ui);
}

// '>' is the right arrow, '<' the left, '_' down and '~' Escape.
static void press(const char *keys) {
    for (; *keys; keys++) {
        headless_press(screen, *keys == '>'   ? UI_KEY_RIGHT
                               : *keys == '<' ? UI_KEY_LEFT
                               : *keys == '_' ? UI_KEY_DOWN
                               : *keys == '~' ? UI_KEY_ESCAPE
                                              : *keys);
    }
}

static void lease_first_plot(const char *pack) {
    file_path path = scratch_path("pack.yaml");
    assert_true(file_write(path.text, pack, strlen(pack), NULL));
    const char *packs[] = {path.text};
    host_options options = {.packs = packs, .pack_count = 1, .seed = &(uint64_t){1}, .name = "Ada"};
    reason why;
    now_ms = 0;
    game_link *link = live_host_open(&options, read_clock, &why);
    if (!link) {
        fail_msg("%s", why.text);
    }
    game = career_ui_open(delayed_link_wrap(link, 100, read_clock), 0);
    screen = headless_open((ui_app){frame}, 100, 24);
    headless_wait(screen, 1000);
    headless_press(screen, UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
    headless_press(screen, UI_KEY_ENTER);
    headless_wait(screen, 1000);
}

static void quit(void) {
    headless_close(screen);
    assert_true(career_ui_close(game, NULL));
}

static void look_away(int seconds) {
    headless_press(screen, UI_KEY_F1 + 1);
    headless_wait(screen, seconds * 1000);
    headless_press(screen, UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
}

TEST(edits_show_at_once_and_outlast_older_answers) {
    lease_first_plot("career: {cash: 3000}");
    press("5 ");
    assert_sees("1 / 30");
    assert_sees("$940");
    // Each pause lets a question go, which is answered without the edit that follows it.
    for (int smelters = 1; smelters <= 4; smelters++) {
        headless_wait(screen, 450);
        press(smelters == 1 ? ">6 " : "> ");
        char power[16];
        snprintf(power, sizeof power, "%d / 30", 1 + 2 * smelters);
        assert_sees(power);
        headless_wait(screen, 200);
        assert_sees(power);
        headless_wait(screen, 200);
    }
    press("zzzzz");
    headless_wait(screen, 2000);
    assert_sees("0 / 30");
    assert_sees("$1,000");
    quit();
}

TEST(a_full_warehouse_is_reported) {
    lease_first_plot("career: {cash: 3000}\n"
                     "factory: {warehouse_space: 5}\n"
                     "market: {warehouse_space: 0}\n");
    press("5 1 >>8 ~");
    look_away(70);
    assert_sees("The warehouse is full");
    assert_sees("sold as scrap");
    quit();
}

TEST(bots_take_a_paste_that_cash_does_not_cover) {
    lease_first_plot("career: {cash: 2200}\n"
                     "milestone: {name: One a Second, rate: 11}\n"
                     "machine: {name: miner, cost: 100}\n");
    press("5 1 >>8 v<< __ ");
    assert_sees("short");
    assert_false(headless_sees(screen, "bots"));
    look_away(130);
    assert_sees("The bots would build it");
    press(" ");
    headless_wait(screen, 1000);
    press("~<");
    assert_sees(": planned");
    press("l");
    headless_wait(screen, 1000);
    assert_false(headless_sees(screen, "stop bots"));
    quit();
}

TEST(the_warehouse_lists_stock_before_standing_orders_that_have_none) {
    lease_first_plot("career: {cash: 3000}");
    client *own = career_ui_stage(game)->client;
    client_do(own, stage_message("action.warehouse.standing_order", "{s:s,s:s}", "location",
                                 "Earth", "commodity", "iron_ore"));
    client_do(own,
              stage_message("action.user.order", "{s:{s:s,s:s,s:b,s:i}}", "order", "location",
                            "Earth", "commodity", "Grain", "buy", true, "warehouse_quantity", 1));
    headless_press(screen, UI_KEY_F1 + 1);
    headless_wait(screen, 1000);
    press("w");
    headless_wait(screen, 1000);
    const char *stocked = strstr(headless_text(screen), "\nGrain\n");
    assert_non_null(stocked);
    assert_contains(stocked, "\nIron ore\n");
    quit();
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_show_at_once_and_outlast_older_answers),
        cmocka_unit_test(a_full_warehouse_is_reported),
        cmocka_unit_test(bots_take_a_paste_that_cash_does_not_cover),
        cmocka_unit_test(the_warehouse_lists_stock_before_standing_orders_that_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
