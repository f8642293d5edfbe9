// The kitchen's screen at 80×24, played by keys and by mouse.
#include "base/text.h"
#include "careers/clocks.h"
#include "lobby.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"

static game_lobby *lobby;
static app *game;
static headless *screen;

#define assert_shows(text) assert_contains(headless_text(screen), text)

static void wait_for(int milliseconds) {
    for (int waited = 0; waited < milliseconds; waited += 100) {
        clocks_run(100);
        headless_wait(screen, 100);
    }
}

static void press(ui_keycode key) {
    headless_press(screen, key);
    wait_for(200);
}

static void click(const char *label) {
    assert_true(headless_click(screen, label));
    wait_for(200);
}

// Every recipe costs next to nothing, and upgrades cost the same whatever the base game says.
static void start_career(const char *name, int cash) {
    char pack[1024];
    text_format(pack, sizeof pack,
                "career: {cash: %d}\n"
                "kitchen: {price_each_cost: 100, price_factor: 4, third_price_factor: 4,\n"
                "          till_tier: 2, hands_tier: 3, buyers_tier: 4}\n"
                "tier:\n"
                "- {name: Honey Roast, price: 1, delivery: {}}\n"
                "- {name: Storm Whipped, price: 2, delivery: {}}\n"
                "- {name: Extra Crunchy, price: 3, delivery: {}}\n"
                "- {name: Cocoa Swirl, price: 4, delivery: {}}\n"
                "- {name: Diamond Smooth, price: 5, delivery: {}}\n"
                "- {name: Midnight Vanilla, price: 6, delivery: {}}\n"
                "- {name: Starjar, price: 7, delivery: {}}\n",
                cash);
    lobby = open_lobby_with_pack(name, pack, 0);
    game = app_open(lobby);
    screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_type(screen, name);
    press(UI_KEY_ENTER);
}

static void end_career(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

static void buy_recipes(int count) {
    for (int i = 0; i < count; i++) {
        press('n');
        assert_shows("Chapter");
        press(UI_KEY_ESCAPE);
    }
}

TEST(max_buys_every_level_that_cash_allows) {
    start_career("Ada", 2150); // 100 + 400 + 1,600
    press('4');
    assert_shows("$5\n→ $8");
    assert_shows("\n$50\n");
    end_career();
}

TEST(each_helper_arrives_with_its_tier_and_says_so) {
    start_career("Bo", 50);
    assert_shows("Nothing to sell yet");
    buy_recipes(1);
    for (int i = 0; i < 200 && !headless_sees(screen, "★ A till"); i++) {
        wait_for(100);
    }
    assert_shows("It sells your jars for you");
    assert_shows("Till: ");
    assert_false(headless_sees(screen, "hired hands"));
    buy_recipes(1);
    assert_shows("+ 20 by hired hands");
    assert_false(headless_sees(screen, "Auto"));
    buy_recipes(1);
    assert_shows("Auto");
    end_career();
}

static bool last_buyer_is_on(void) {
    return (headless_find(screen, "Auto")->style & UI_TONE_MASK) == UI_PLAIN;
}

TEST(a_buyer_is_switched_by_key_or_by_mouse) {
    start_career("Cy", 50);
    buy_recipes(3);
    assert_true(last_buyer_is_on());
    press('9');
    assert_false(last_buyer_is_on());
    click("Auto");
    assert_true(last_buyer_is_on());
    end_career();
}

TEST(all_ten_shelves_show_and_each_can_be_reached) {
    start_career("Di", 50);
    assert_shows("7 more to find");
    buy_recipes(7);
    assert_shows("Peanut paste");
    assert_shows("Star Jam");
    press('h');
    assert_shows("Shelf: Peanut paste");
    press(UI_KEY_LEFT);
    assert_shows("Shelf: Star Jam");
    end_career();
}

TEST(a_shelf_says_what_it_lacks_takes_a_limit_and_leads_to_its_supply) {
    start_career("Eve", 50);
    assert_shows("get +15");
    click("Moon Salt");
    assert_shows("a minute to Earth");
    press('-');
    assert_shows("Switched off");
    press('+');
    assert_shows("Limit: level 1");
    press('n');
    assert_false(headless_sees(screen, "Limit: level"));
    click("Keep it supplied");
    assert_false(headless_sees(screen, "Shelf: "));
    assert_shows("Luna");
    end_career();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(max_buys_every_level_that_cash_allows),
        cmocka_unit_test(each_helper_arrives_with_its_tier_and_says_so),
        cmocka_unit_test(a_buyer_is_switched_by_key_or_by_mouse),
        cmocka_unit_test(all_ten_shelves_show_and_each_can_be_reached),
        cmocka_unit_test(a_shelf_says_what_it_lacks_takes_a_limit_and_leads_to_its_supply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
