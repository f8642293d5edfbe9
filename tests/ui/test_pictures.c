// The window's pictured pages, on a tablet: they draw the numbers, and keep the tables' keys.
#include "base/array.h"
#include "careers/clocks.h"
#include "lobby.h"
#include "scenes/picture.h"
#include "scenes/things.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"
#include "widgets/celebration.h"
#include "widgets/context.h"

static game_lobby *lobby;
static app *game;
static headless *screen;

#define assert_shows(text) assert_contains(headless_text(screen), text)

static void open_title(const char *name) {
    lobby = open_lobby_with_pack(name, "career: {cash: 1000000}", 0);
    game = app_open(lobby);
    screen = headless_open_compact((ui_app){app_frame, game}, 1180, 820);
}

static void open_career(const char *name, int function_key) {
    open_title(name);
    assert_true(headless_click(screen, "Pick one"));
    assert_true(headless_click(screen, "Start a career"));
    headless_press(screen, UI_KEY_F1 + (ui_keycode)function_key - 1);
}

static void open_on_desk(const char *name) {
    lobby = open_lobby_with_pack(name, "career: {cash: 0}", 0);
    game = app_open(lobby);
    screen = headless_open_window((ui_app){app_frame, game}, 1280, 720);
    assert_true(headless_click(screen, "Pick one"));
    assert_true(headless_click(screen, "Start a career"));
}

static void close_game(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

static int count_of(sprite_id sprite) {
    int count = 0;
    EACH(drawn, headless_ui(screen)->commands) {
        count += drawn->kind == DRAW_PICTURE && drawn->picture->kind == PICTURE_SPRITE &&
                 drawn->picture->sprite.id == sprite;
    }
    return count;
}

static void confirm(const char *keys) {
    headless_type(screen, keys);
    headless_press(screen, UI_KEY_ENTER);
    headless_wait(screen, 1100);
}

TEST(two_keys_fill_the_hold_with_crates_and_two_empty_it) {
    open_career("Ada", 2);
    assert_int_equal(count_of(SPRITE_NO_CARGO), 20);
    confirm("b25");
    assert_shows("Hold 25 / 50");
    assert_int_equal(count_of(SPRITE_NO_CARGO), 10);
    confirm("b");
    assert_int_equal(count_of(SPRITE_NO_CARGO), 0);
    confirm("s");
    assert_int_equal(count_of(SPRITE_NO_CARGO), 20);
    close_game();
}

TEST(the_tables_keep_the_chosen_good_and_are_remembered) {
    open_career("Bo", 2);
    assert_true(headless_click(screen, "Socks"));
    headless_press(screen, 'z');
    assert_int_equal(count_of(SPRITE_BOOTH), 0);
    confirm("b7");
    assert_shows("Bought 7 Socks");
    close_game();

    open_career("Cy", 2);
    assert_int_equal(count_of(SPRITE_BOOTH), 0);
    headless_press(screen, 'z');
    assert_in_range(count_of(SPRITE_BOOTH), 5, 8);
    close_game();
}

TEST(the_last_stall_is_a_page_turn_or_a_key_away) {
    open_career("Di", 2);
    assert_shows("\n1/");
    assert_true(headless_click(screen, "›"));
    assert_shows("\n2/");
    headless_press(screen, UI_KEY_UP);
    assert_shows("\n1/");
    close_game();
}

TEST(coins_and_bills_pile_up_with_a_deposit_and_a_loan) {
    open_career("Ed", 6);
    assert_true(headless_click(screen, "Solar Mutual"));
    assert_int_equal(count_of(SPRITE_FLAT_COIN) + count_of(SPRITE_BILL), 0);
    confirm("d1");
    assert_int_equal(count_of(SPRITE_FLAT_COIN), 1);
    confirm("d");
    assert_int_equal(count_of(SPRITE_FLAT_COIN), 100);
    confirm("b");
    assert_int_equal(count_of(SPRITE_BILL), 22);
    close_game();
}

TEST(the_opening_comes_in_pieces_and_outlasts_the_first_sale) {
    open_on_desk("Gus");
    assert_shows("Eleven years ago");
    assert_false(headless_sees(screen, "She has left you"));
    headless_type(screen, " s");
    assert_shows("Shelves");
    assert_true(headless_click(screen, "Read on"));
    assert_shows("She has left you");
    headless_press(screen, UI_KEY_RIGHT);
    headless_press(screen, UI_KEY_RIGHT);
    assert_shows("glove box");
    assert_true(headless_click(screen, "Close"));
    assert_false(headless_sees(screen, "glove box"));
    close_game();
}

TEST(a_new_tiers_banner_keeps_to_the_frame_on_a_desk_and_on_a_tablet) {
    open_on_desk("Hal");
    ui_celebrate(headless_ui(screen), CELEBRATE_TRIUMPH, "Rocky Road", "A new recipe");
    headless_press(screen, ' ');
    int y = ui_middle(headless_find(screen, "Rocky Road")->box).y;
    assert_true(y < 48 || y > 720 - 56);
    close_game();

    open_career("Ivy", 1);
    ui_celebrate(headless_ui(screen), CELEBRATE_TRIUMPH, "Rocky Road", "A new recipe");
    headless_press(screen, ' ');
    assert_in_range(headless_find(screen, "Rocky Road")->box.y, 0, 24);
    close_game();
}

TEST(a_thing_is_pictured_by_a_whole_word_of_its_name_or_else_by_its_kind) {
    assert_int_equal(thing_picture("Egg Timer", "kitchen").id, SPRITE_THING_TIMER);
    assert_int_equal(thing_picture("Timers  of Old", "kitchen").id, SPRITE_THING_JAR);
    assert_int_equal(thing_picture("", "nonesuch").id, SPRITE_THING_BOX);
}

TEST(no_number_of_escapes_quits_from_the_title) {
    open_title("Flo");
    for (int i = 1; i <= 5; i++) {
        headless_press(screen, UI_KEY_ESCAPE);
        assert_false(headless_has_quit(screen));
        assert_int_equal(headless_sees(screen, "Quit Starjar?"), i % 2);
        assert_int_equal(app_asks_whether_to_quit(game), i % 2);
    }
    headless_press(screen, UI_KEY_ENTER);
    assert_true(headless_has_quit(screen));
    close_game();
}

TEST(no_two_heirlooms_share_a_picture) {
    content *data = content_load(NULL, 0, NULL);
    bool taken[SPRITE_COUNT] = {0};
    assert_true(data->heirloom_count > 20);
    for (int i = 0; i < data->heirloom_count; i++) {
        sprite_id picture = thing_picture(data->heirlooms[i].name, "").id;
        assert_string_equal(taken[picture] ? data->heirlooms[i].name : "", "");
        taken[picture] = true;
    }
    content_free(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_heirlooms_share_a_picture),
        cmocka_unit_test(two_keys_fill_the_hold_with_crates_and_two_empty_it),
        cmocka_unit_test(the_tables_keep_the_chosen_good_and_are_remembered),
        cmocka_unit_test(the_last_stall_is_a_page_turn_or_a_key_away),
        cmocka_unit_test(coins_and_bills_pile_up_with_a_deposit_and_a_loan),
        cmocka_unit_test(the_opening_comes_in_pieces_and_outlasts_the_first_sale),
        cmocka_unit_test(a_new_tiers_banner_keeps_to_the_frame_on_a_desk_and_on_a_tablet),
        cmocka_unit_test(a_thing_is_pictured_by_a_whole_word_of_its_name_or_else_by_its_kind),
        cmocka_unit_test(no_number_of_escapes_quits_from_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
