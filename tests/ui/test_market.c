// The Market's pages, in a new career with a rich captain at Earth.
#include "base/array.h"
#include "base/looks.h"
#include "careers/clocks.h"
#include "lobby.h"
#include "scenes/picture.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/app.h"
#include "widgets/context.h"

static game_lobby *lobby;
static app *game;
static headless *screen;

#define assert_shows(text) assert_contains(headless_text(screen), text)

static void open_market(const char *name) {
    lobby = open_lobby_with_pack(name, "career: {cash: 1000000}\ncontracts: {tier: 1}", 0);
    game = app_open(lobby);
    screen = headless_open((ui_app){app_frame, game}, 80, 24);
    headless_type(screen, name);
    headless_press(screen, UI_KEY_ENTER);
    headless_press(screen, UI_KEY_F1 + 1);
}

static void close_market(void) {
    headless_close(screen);
    assert_true(app_close(game, NULL));
    local_lobby_close(lobby);
}

static formatted route_shown(void) {
    const char *about = strstr(headless_text(screen), "sell at");
    assert_non_null(about);
    formatted words;
    text_copy(words.text, strlen("sell at Mars") + 1, about);
    return words;
}

TEST(left_and_right_show_the_other_buyers_of_a_good) {
    open_market("Ada");
    headless_press(screen, 'r');
    for (int row = 0; row < 20 && !headless_sees(screen, "Buyer 1 of"); row++) {
        headless_press(screen, UI_KEY_DOWN);
    }
    formatted best = route_shown();
    headless_press(screen, UI_KEY_RIGHT);
    assert_shows("Buyer 2 of");
    assert_string_not_equal(route_shown().text, best.text);
    headless_press(screen, UI_KEY_LEFT);
    assert_string_equal(route_shown().text, best.text);
    close_market();
}

TEST(unloading_none_does_not_unload_all) {
    open_market("Bo");
    headless_type(screen, "b7");
    headless_press(screen, UI_KEY_ENTER);
    headless_type(screen, "wu0");
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("Give a quantity");
    headless_press(screen, UI_KEY_ESCAPE);
    assert_shows("None stored");
    headless_type(screen, "u3");
    headless_press(screen, UI_KEY_ENTER);
    assert_false(headless_sees(screen, "None stored"));
    close_market();
}

TEST(a_standing_order_is_placed_and_stopped) {
    open_market("Cy");
    headless_press(screen, 'b');
    headless_press(screen, UI_KEY_ENTER);
    headless_type(screen, "wo12");
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("keep 12, from $0");
    headless_type(screen, "ox");
    assert_false(headless_sees(screen, "keep 12"));
    close_market();
}

TEST(a_cap_is_set_and_put_back) {
    open_market("Di");
    headless_press(screen, 'b');
    headless_press(screen, UI_KEY_ENTER);
    headless_type(screen, "wc321");
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("321");
    headless_type(screen, "cx");
    assert_false(headless_sees(screen, "321"));
    close_market();
}

TEST(a_shelf_gets_a_new_ship_from_the_route_dialog_and_then_another) {
    open_market("Ed");
    headless_press(screen, UI_KEY_F1 + 4);
    headless_type(screen, "tk");
    assert_true(headless_click(screen, "Moon Salt"));
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("From Luna");
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("It supplies the Moon Salt shelf from Luna");
    headless_press(screen, 'k');
    headless_press(screen, UI_KEY_ENTER);
    assert_shows("to Moon Salt Shelf");
    close_market();
}

TEST(a_contract_is_taken_and_given_up_only_after_the_price_is_told) {
    open_market("Flo");
    headless_press(screen, 'k');
    assert_shows("you may take 3 more");
    headless_press(screen, 'e');
    assert_shows("you may take 2 more");
    assert_shows("0% sent");
    headless_press(screen, 'x');
    assert_shows("keeps your $");
    headless_press(screen, UI_KEY_ESCAPE);
    assert_shows("0% sent");
    headless_press(screen, 'x');
    headless_press(screen, UI_KEY_ENTER);
    assert_false(headless_sees(screen, "0% sent"));
    headless_press(screen, 'y');
    assert_shows("0 filled, 1 missed");
    assert_shows("-$");
    close_market();
}

TEST(an_offer_is_early_by_the_time_that_it_shows) {
    open_market("Kit");
    clocks_run(2000); // so that its deadline would be rounded up
    headless_press(screen, UI_KEY_F1 + 4);
    headless_press(screen, 'y');
    for (int row = 0; row < 2; row++) { // to the Tug
        headless_press(screen, UI_KEY_DOWN);
    }
    headless_press(screen, 'b');
    headless_press(screen, UI_KEY_ENTER);
    headless_press(screen, UI_KEY_F1 + 1);
    headless_press(screen, 'k');
    for (int row = 0; row < 20 && !headless_sees(screen, " early"); row++) {
        headless_press(screen, UI_KEY_DOWN);
    }
    assert_shows("finish 26 s early");
    close_market();
}

// The window's own view of contracts, on a tablet.
static void open_port(const char *name, const char *pack) {
    lobby = open_lobby_with_pack(name, pack, 0);
    game = app_open(lobby);
    screen = headless_open_compact((ui_app){app_frame, game}, 1180, 820);
    assert_true(headless_click(screen, "Pick one"));
    assert_true(headless_click(screen, "Start a career"));
    headless_press(screen, UI_KEY_F1 + 1);
    headless_press(screen, 'k');
}

static port_picture port_shown(void) {
    const draw_command *found =
        FIND(each, headless_ui(screen)->commands,
             each->kind == DRAW_PICTURE && each->picture->kind == PICTURE_PORT);
    assert_non_null(found);
    return found ? found->picture->port : (port_picture){0};
}

TEST(the_port_has_its_contracts_as_cards_and_the_table_a_key_away) {
    open_port("Gus", "career: {cash: 1000000}\ncontracts: {tier: 1, offer_percent: 100}\n"
                     "rival: {tier: 1}");
    assert_int_equal(port_shown().town, SPRITE_TOWN_HOME);
    assert_shows(", here");
    assert_shows("[grout]");
    assert_shows("Do pick a little job");
    assert_true(headless_click(screen, "Take it"));
    assert_shows("0% sent");
    headless_press(screen, 'a');
    assert_false(headless_sees(screen, ", here"));
    assert_true(headless_click(screen, "The port"));
    assert_shows(", here");
    close_market();
}

TEST(a_card_says_why_no_fleet_could_go) {
    open_port("Jo", "contracts: {tier: 1, offer_percent: 100}");
    assert_shows("No fleet is idle or only trading.");
    close_market();
}

TEST(a_port_with_no_picture_of_its_own_is_made_from_parts) {
    open_port("Hal", "career: {home: Titan}");
    port_picture titan = port_shown();
    assert_int_equal(titan.town, SPRITE_TOWN_DOME);
    assert_int_equal(titan.land, SPRITE_LAND_HILLS);
    assert_string_equal(looks_of_worlds[titan.globe.look], "ringed");
    assert_false(titan.yacht);
    close_market();
}

TEST(a_chapter_shows_the_face_that_its_pack_names) {
    open_port("Ivy", "tier: [{name: Regular Peanut Butter, face: grout, guide: pell, task: [\n"
                     "  {do: Wave, at: Earth, after: Nobody.}, {do: Call, at: Earth, after: "
                     "Hello., face: marge}]}]");
    assert_shows("[pell]");
    assert_false(headless_sees(screen, "[grout]"));
    headless_press(screen, UI_KEY_F1);
    headless_press(screen, 'i');
    assert_shows("[grout]");
    assert_true(headless_click(screen, "Wave"));
    assert_shows("Nobody.");
    assert_shows("[grout]");
    assert_true(headless_click(screen, "Call"));
    assert_shows("[marge]");
    assert_false(headless_sees(screen, "[grout]"));
    close_market();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_and_right_show_the_other_buyers_of_a_good),
        cmocka_unit_test(unloading_none_does_not_unload_all),
        cmocka_unit_test(a_standing_order_is_placed_and_stopped),
        cmocka_unit_test(a_cap_is_set_and_put_back),
        cmocka_unit_test(a_shelf_gets_a_new_ship_from_the_route_dialog_and_then_another),
        cmocka_unit_test(a_contract_is_taken_and_given_up_only_after_the_price_is_told),
        cmocka_unit_test(the_port_has_its_contracts_as_cards_and_the_table_a_key_away),
        cmocka_unit_test(an_offer_is_early_by_the_time_that_it_shows),
        cmocka_unit_test(a_card_says_why_no_fleet_could_go),
        cmocka_unit_test(a_port_with_no_picture_of_its_own_is_made_from_parts),
        cmocka_unit_test(a_chapter_shows_the_face_that_its_pack_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
