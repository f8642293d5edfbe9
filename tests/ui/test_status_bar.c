// The figures beside a career's tabs.
#include "careers/clocks.h"
#include "lobby.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"
#include "ui/play/internal.h"

TEST(cash_counts_up_through_steady_income_and_is_never_ahead) {
    cash_glide glide = {0};
    assert_money_equal(cash_glide_shown(&glide, 0, 5000, 100), 5000);
    assert_money_equal(cash_glide_shown(&glide, 1000, 5100, 100), 5000);
    assert_money_equal(cash_glide_shown(&glide, 1500, 5100, 100), 5050);
    assert_money_equal(cash_glide_shown(&glide, 2000, 5200, 100), 5100);
    assert_money_equal(cash_glide_shown(&glide, 2100, 5150, 100), 5150); // a purchase
    assert_money_equal(cash_glide_shown(&glide, 2200, 9000, 100), 9000); // a sale
}

TEST(eighty_columns_hold_cash_income_the_next_tier_energy_and_the_place) {
    game_lobby *lobby = open_lobby_with_pack("Ada", "career: {cash: 13950000}", 0);
    app *game = app_open(lobby);
    headless *screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_type(screen, "Ada");
    headless_press(screen, UI_KEY_ENTER);
    const char *wanted[] = {"$13.95M\n", "+$1/s tier in ", "Energy ", "at Earth"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        assert_contains(headless_text(screen), wanted[i]);
    }
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

// In a new career, at the point where a loan would buy the third tier.
static void expect_tip(const char *name, bool is_due) {
    game_lobby *lobby = open_lobby_with_pack(
        name,
        "career: {cash: 1000000}\nbanking: {mafia_loan_limit: 20000}\ncontracts: {tier: 0}\n"
        "tier: [{name: Honey Roast, price: 100000},\n"
        "  {name: Storm Whipped, price: 960000, delivery: {}}]",
        0);
    app *game = app_open(lobby);
    headless *screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_type(screen, name);
    headless_press(screen, UI_KEY_ENTER);
    headless_type(screen, "n");
    headless_press(screen, UI_KEY_ESCAPE);
    headless_press(screen, UI_KEY_F1 + 1);
    assert_contains(headless_text(screen), is_due ? "A loan would buy" : "Land on Mars");
    headless_type(screen, "<");
    assert_int_equal(headless_sees(screen, "for a fee of"), is_due);
    assert_false(headless_sees(screen, "A loan would buy"));
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

TEST(a_tip_opens_its_goal_and_comes_once_for_each_player) {
    expect_tip("Bo", true);
    expect_tip("Cy", false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tip_opens_its_goal_and_comes_once_for_each_player),
        cmocka_unit_test(cash_counts_up_through_steady_income_and_is_never_ahead),
        cmocka_unit_test(eighty_columns_hold_cash_income_the_next_tier_energy_and_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
