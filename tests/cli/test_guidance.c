// A newcomer at 80×24 who reads only the line of the next step, presses > and then the keys that it
// names.
#include "base/text.h"
#include "host/live_host.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/core/announce.h"
#include "ui/play/career.h"
#include "widgets/bindings.h"

#include <ctype.h>

static int64_t now_ms;
static career_ui *game;
static headless *screen;
static preferences *chosen;

#define assert_sees(text) assert_contains(headless_text(screen), text)

static clock_reading read_clock(void) {
    return (clock_reading){1000000000 + now_ms, 1000 + now_ms};
}

static void frame(ui_context *ui, void *context) {
    (void)context;
    now_ms = ui_now(ui);
    chosen = ui_preferences(ui);
    career_ui_frame(game, ui);
}

static void begin(const char *pack) {
    file_path path = scratch_path("pack.yaml");
    assert_true(file_write(path.text, pack, strlen(pack), NULL));
    const char *packs[] = {SOURCE_ROOT "/tests/careers/steady.yaml", path.text};
    host_options options = {.packs = packs, .pack_count = 2, .seed = &(uint64_t){1}, .name = "Ada"};
    reason why;
    now_ms = 0;
    game_link *link = live_host_open(&options, read_clock, &why);
    if (!link) {
        fail_msg("%s", why.text);
    }
    game = career_ui_open(link, 0);
    screen = headless_open((ui_app){frame}, 80, 24);
    headless_wait(screen, 1000);
}

static void quit(void) {
    headless_close(screen);
    assert_true(career_ui_close(game, NULL));
}

static void press(ui_keycode key) {
    headless_press(screen, key);
    headless_wait(screen, 50);
}

// A new line is Enter.
static void press_all(const char *keys) {
    for (; *keys; keys++) {
        press(*keys == '\n' ? UI_KEY_ENTER : (unsigned char)*keys);
    }
}

typedef struct {
    char text[256];
} step_line;

// What follows "Kitchen (F1): ".
static step_line read_step(void) {
    if (strstr(headless_text(screen), "\nMore\n")) { // a tip, while there is only waiting to do
        press_all("<<");
    }
    const char *start = strstr(headless_text(screen), "\nNext\n");
    start = start ? strstr(start, "): ") : NULL;
    step_line line = {""};
    if (start) {
        text_format(line.text, sizeof line.text, "%.*s", (int)strcspn(start + 3, "\n"), start + 3);
    } else {
        fail_msg("There is no next step in:\n%s", headless_text(screen));
    }
    return line;
}

// A key is Enter, Space, a capital on its own, or a digit in brackets. 0 if none starts there.
static ui_keycode key_named_at(const char *text, int at) {
    if (strncmp(text + at, "Enter", 5) == 0 || strncmp(text + at, "Space", 5) == 0) {
        return text[at] == 'E' ? UI_KEY_ENTER : ' ';
    }
    unsigned char mark = (unsigned char)text[at];
    if (at == 0 || !strchr("( ", text[at - 1]) || isalnum((unsigned char)text[at + 1])) {
        return 0;
    }
    return isupper(mark) ? mark - 'A' + 'a' : text[at - 1] == '(' && isdigit(mark) ? mark : 0;
}

static void press_named_keys(const char *text) {
    for (int at = 0; text[at]; at++) {
        if (key_named_at(text, at)) {
            press(key_named_at(text, at));
        }
    }
}

static void follow(const char *step) {
    // What the screen that the keys lead to then asks for, or how long there is to wait.
    static const struct {
        const char *words, *keys;
        int seconds;
    } sequels[] = {{"fly to", "\n"},
                   {"(K)", "\n"},
                   {"build (B)", " "},
                   {"buy (B) a ", "\n"},
                   {"sell your crates", "\n"},
                   {"by order", "\n"},
                   {"press N", ""},
                   {"points", " "},
                   {"in the Story", "\n\n"},
                   {"in a moment", "", 5},
                   {"watch", "", 5},
                   {"you are flying", "", 5},
                   {"save $", "", 30},
                   {"more.", "", 60},
                   {"only the delivery", "", 60}};
    if (headless_sees(screen, " Chapter ") || headless_sees(screen, "A new rule")) {
        press(UI_KEY_ESCAPE);
    }
    press('>');
    if (headless_sees(screen, "A new rule")) {
        press('s');
    }
    if (strstr(step, "points")) { // the first line's next part, on the next tile
        press(UI_KEY_RIGHT);
    }
    if (strstr(step, "away from the Assembler")) { // which is two tiles long
        press(UI_KEY_RIGHT);
    }
    press_named_keys(step);
    for (int i = 0; i < COUNT_OF(sequels); i++) {
        if (strstr(step, sequels[i].words)) {
            press_all(sequels[i].keys);
            headless_wait(screen, sequels[i].seconds * 1000);
        }
    }
}

TEST(the_line_alone_leads_through_crates_and_science_to_the_third_tier) {
    begin("career: {cash: 30000}\ncombat: {ambush_percent: 0}\n"
          "kitchen: {price_each: 300}\n"
          "tier: [{name: Honey Roast, price: 900000}, {name: Storm Whipped, price: 1000, delivery: "
          "{honey_crate: 80}}]\n");
    chosen->next_step = true;
    step_line last = {""};
    bool researched = false;
    for (int turn = 0, repeats = 0; !strstr(last.text, "buy Storm Whipped"); turn++) {
        step_line step = read_step();
        repeats = text_equal(step.text, last.text) ? repeats + 1 : 0;
        if (turn > 300 || repeats > 20) {
            fail_msg("Stuck at \"%s\" in:\n%s", step.text, headless_text(screen));
        }
        follow(step.text);
        researched |= headless_sees(screen, ", level 1: ");
        last = step;
    }
    assert_true(researched);
    press(UI_KEY_ESCAPE);
    press(UI_KEY_F1 + 6);
    press('l');
    assert_sees("Next: Extra Crunchy");
    quit();
}

TEST(after_the_first_tier_the_line_shows_goals_and_the_step_only_when_asked) {
    begin("career: {cash: 1000000}");
    assert_sees("\nNext\n");
    press('n');
    press(UI_KEY_ESCAPE);
    headless_wait(screen, 20000);
    assert_sees("Choose a perk");
    press(UI_KEY_F1 + 6);
    press('p');
    press(UI_KEY_RIGHT);
    press('k');
    assert_sees("✓ Haggler");
    press(UI_KEY_F1);
    headless_wait(screen, 20000);
    assert_sees("Put a ship on a route\nabout +$");
    assert_sees("Peanut paste 0/15 +25%");
    assert_false(headless_sees(screen, "(F"));

    press('>');
    assert_contains(read_step().text, "lease the first plot");
    press(UI_KEY_ENTER);
    headless_wait(screen, 2000);
    assert_sees("Peanut paste 0/15 +25%");
    chosen->next_step = true;
    headless_wait(screen, 2000);
    for (int part = 0; part < 5; part++) {
        follow(read_step().text);
    }
    for (int second = 0; second < 60 && !headless_sees(screen, "Goal met"); second++) {
        headless_wait(screen, 1000);
    }
    assert_sees("Peanut paste to level 1");
    assert_sees("Goal met: +25%");

    press('<');
    assert_sees("Peanut paste to level 2");
    assert_true(headless_click(screen, "Buy Storm Whipped"));
    press(UI_KEY_ENTER);
    assert_sees("Next: Storm Whipped");
    quit();
}

TEST(tabs_appear_with_a_word_and_answer_to_their_keys_before_that) {
    begin("kitchen: {price_each: 100}");
    assert_false(headless_sees(screen, "Market"));
    assert_false(headless_sees(screen, "Bank"));
    press_all(" s1");
    assert_sees("New: Market (F2)");
    press(UI_KEY_F1 + 5);
    press(UI_KEY_F1);
    assert_sees("\nBank\n");
    quit();
}

static void rebind(const char *name, ui_keycode key) {
    bindings_set(chosen, action_named(name), key);
}

TEST(the_line_names_the_players_own_keys_on_the_screen_that_it_speaks_of) {
    begin("kitchen: {price_each: 100}");
    rebind("career_kitchen", UI_KEY_F1 + 9);
    rebind("kitchen_click", 'j');
    rebind("kitchen_sell", 'k');
    rebind("kitchen_upgrade_1", 'q');
    rebind("market_sell", 'x');
    press(UI_KEY_F1 + 1);
    assert_sees("Kitchen (F10): click the jar or press J, then sell with K.");
    press('?');
    assert_true(headless_click(screen, "What next?"));
    assert_sees("In the Kitchen (F10)");
    press(UI_KEY_ESCAPE);
    press_all(">jk");
    assert_sees("upgrade Price each (Q).");
    quit();
}

TEST(help_and_tips_name_the_players_own_keys) {
    begin("career: {cash: 100000}");
    rebind("kitchen_next_recipe", 'j');
    rebind("kitchen_upgrade_2", 'k');
    rebind("floor_build", 'j');
    rebind("floor_upgrade", 'k');
    rebind("floor_miner", 'h');
    press('?');
    assert_sees("1, K and 3 buy");
    assert_sees("J buys the next recipe");
    assert_true(headless_click(screen, "Crates"));
    assert_sees("J builds it");
    assert_sees("and U has"); // Crafting's own U, and not the floor's
    for (int topic = 0; topic < 20; topic++) {
        press(UI_KEY_RIGHT);
        assert_false(headless_sees(screen, "{"));
    }
    press(UI_KEY_ESCAPE);
    press(UI_KEY_F1 + 3);
    press(UI_KEY_ENTER);
    assert_sees("Put a miner (H) on it");
    quit();
}

TEST(help_opens_on_the_screen_that_is_showing_and_has_every_topic) {
    begin("career: {cash: 0}");
    press(UI_KEY_F1 + 6);
    press('?');
    assert_sees("The Ladder (L)");
    assert_true(headless_click(screen, "Pirates"));
    assert_sees("Farther out");
    assert_true(headless_click(screen, "What next?"));
    assert_sees("In the Kitchen (F1)");
    press(UI_KEY_LEFT);
    assert_sees("F1 goes to");
    press(UI_KEY_ESCAPE);
    assert_false(headless_sees(screen, "F1 goes to"));
    quit();
}

TEST(an_upgrade_that_the_jars_would_pay_for_says_so) {
    begin("kitchen: {price_each: 150}");
    press(' ');
    headless_wait(screen, 1000);
    assert_sees("$100: sell jars");
    quit();
}

TEST(a_chapter_is_read_in_peace_and_the_fireworks_follow) {
    begin("career: {cash: 1000000}");
    press('n');
    assert_sees("Chapter 2");
    assert_false(headless_sees(screen, "A new recipe"));
    headless_wait(screen, 20000);
    press(UI_KEY_ESCAPE);
    assert_sees("A new recipe");
    headless_wait(screen, 20000);
    assert_false(headless_sees(screen, "A new recipe"));
    quit();
}

TEST(the_ending_follows_the_last_chapter_and_can_be_seen_again) {
    begin("career: {cash: 1000000}\n"
          "tier: [{name: Storm Whipped, price: 1, delivery: {}}, {name: Extra Crunchy, price: 1, "
          "delivery: {}},\n"
          "  {name: Cocoa Swirl, price: 1, delivery: {}}, {name: Diamond Smooth, price: 1, "
          "delivery: {}},\n"
          "  {name: Midnight Vanilla, price: 1, delivery: {}}, {name: Starjar, price: 1, delivery: "
          "{},\n  opens: landing, world: Luna, task: [{do: Wave, presses: 2, after: She "
          "waves.}]}]\n");
    for (int tier = 2; tier < 8; tier++) {
        press('n');
        press(UI_KEY_ESCAPE);
    }
    press('n');
    assert_sees("Chapter 8 waits on Luna");
    press(UI_KEY_ESCAPE);
    assert_false(headless_sees(screen, "Ada fed the stars."));
    press_all("&\nr");
    assert_sees("What It Needed");
    press_all("\n\n\n"); // once too often
    assert_sees("She waves.");
    headless_wait(screen, 1000);
    press_all("\n");
    assert_sees("Ada fed the stars.");
    assert_sees("actories and fleets");
    press_all("\n");
    assert_false(headless_sees(screen, "fed the stars"));
    headless_wait(screen, 500);
    assert_sees("The stars are fed"); // and not the recipes that came before
    press(UI_KEY_F1 + 6);
    press('e');
    assert_sees("Ada fed the stars.");
    quit();
}

TEST(the_first_chapter_opens_the_game_and_stands_in_nobodys_way) {
    begin("career: {cash: 0}");
    press(' ');
    assert_sees("Eleven years ago");
    press('s');
    assert_false(headless_sees(screen, "Eleven years ago"));
    quit();
}

TEST(enter_alone_plays_a_chapter_through_its_flights_purchases_and_waits) {
    begin("career: {cash: 1000000}\n"
          "tier: {name: Honey Roast, opens: landing, task: [{do: Knock, wait: 5, after: One.},\n"
          "  {do: Dress, at: Luna, bring: {Socks: 3}, after: The socks fit.}]}\n");
    press_all("nl");
    press(UI_KEY_F1 + 2);
    assert_sees("★ Mars");
    press('&');
    for (int turns = 0; !headless_sees(screen, "The socks fit."); turns++) {
        assert_true(turns < 60);
        if (!headless_sees(screen, "Land now")) {
            press(UI_KEY_ENTER);
        }
        headless_wait(screen, 3000);
    }
    press(UI_KEY_ENTER);
    assert_false(headless_sees(screen, "★ Story"));
    quit();
}

static void open_a_floor_on_luna(void) {
    begin("career: {cash: 1000000}");
    client *link = career_ui_stage(game)->client;
    SEND(link, action_factory_lease, .location = "Luna");
    SEND(link, action_ship_movement_attempt, .destination = "Mars");
    headless_wait(screen, 1000);
    press(UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
}

TEST(a_lesson_is_offered_once_and_the_career_runs_on_behind_it) {
    setenv("XDG_DATA_HOME", scratch_path("newcomer").text, 1);
    setenv("XDG_DATA_HOME", scratch_path("untaught").text, 1);
    open_a_floor_on_luna();
    assert_sees("A new rule");
    press('s');
    quit();

    open_a_floor_on_luna();
    assert_false(headless_sees(screen, "A new rule"));
    press_all("!\n");
    assert_sees("Solutions");
    headless_wait(screen, 60000);
    press(UI_KEY_ESCAPE);
    headless_wait(screen, 1000);
    assert_sees("Dashboard");
    assert_string_equal(ASK(career_ui_stage(game)->client, query_user_info)->location, "Mars");
    quit();
}

TEST(an_empty_ruled_plot_offers_its_poor_line_which_can_be_undone) {
    setenv("XDG_DATA_HOME", scratch_path("ready-made").text, 1);
    open_a_floor_on_luna();
    press('s'); // skips the lesson
    assert_sees("40 a minute.");
    press('h');
    headless_wait(screen, 2000);
    assert_false(headless_sees(screen, "Ready-made"));
    const factory_plots *plots = ASK(career_ui_stage(game)->client, query_factory_plots);
    assert_true(FIND_ROW(plots->plots, land.location, "Luna")->land.parts > 0);
    press('z');
    headless_wait(screen, 2000);
    assert_sees("Ready-made line");
    quit();
}

TEST(rebinding_puts_no_tab_and_no_key_of_a_dialog_out_of_reach) {
    begin("career: {cash: 100000}");
    static const char *const tabs[] = {"career_kitchen", "career_market", "career_map",
                                       "career_factory", "career_fleet",  "career_bank",
                                       "career_ladder"};
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        rebind(tabs[i], UI_KEY_CTRL | "kapfebl"[i]);
        press(UI_KEY_CTRL | "kapfebl"[i]);
    }
    assert_sees("\nBank\nCareer\n");
    rebind("market_messages", '8');
    press(UI_KEY_CTRL | 'a');
    press_all("b1");
    assert_sees("Buy 1\n");
    press('m');
    assert_false(strstr(headless_text(screen), "Buy 1\n"));
    quit();
}

TEST(a_fleets_name_that_is_too_long_stays_to_be_shortened) {
    begin("career: {cash: 0}");
    press(UI_KEY_F1 + 4);
    press_all("rthe longest name in the system\n");
    assert_sees("24 characters");
    assert_sees("the longest name in the system");
    quit();
}

TEST(the_shipyard_opens_where_the_captain_is_and_its_route_is_for_the_spare_ship) {
    begin("career: {cash: 1000000}");
    press(UI_KEY_F1 + 4);
    press_all("yb\nt\n");
    headless_wait(screen, 10000);
    press('y');
    assert_sees("The shipyard at Earth");
    assert_sees("With you at Earth.");
    assert_sees("Switch to ");
    press('n');
    assert_sees("The shipyard left behind at Earth");
    press_all("fp");
    assert_sees("With you at Earth.");
    press_all("yb\nnt");
    assert_sees("The best routes, for a spare ship");
    quit();
}

TEST(news_waits_for_the_story_to_be_closed) {
    begin("career: {cash: 0}\nkitchen: {price_each: 100}\ntier: [{name: Honey Roast, price: 1}]");
    press_all(" n");
    assert_sees("Chapter 2");
    assert_false(headless_sees(screen, "New: "));
    headless_wait(screen, 60000);
    press(UI_KEY_ESCAPE);
    assert_sees("New: ");
    headless_wait(screen, 20000);
    assert_false(headless_sees(screen, "New: "));
    quit();
}

TEST(a_milestone_claims_no_reward_that_it_lacks) {
    begin("career: {cash: 0}");
    json_t *event =
        json_pack("{s:s,s:s,s:i}", "event", "factory.milestone", "name", "First Few", "rate", 5);
    announce_event(career_ui_stage(game), event, false);
    press(UI_KEY_F1);
    assert_sees("\nMilestone: First Few, 5 a minute!\n");
    json_decref(event);
    quit();
}

TEST(a_fight_is_judged_by_what_it_cost) {
    static const struct {
        const char *outcome;
        int loot, plundered, repairs;
        severity expected;
    } cases[] = {{"drawn", 0, 5000, 10, SEVERITY_ERROR},   {"drawn", 0, 0, 10, SEVERITY_WARNING},
                 {"escaped", 0, 5000, 10, SEVERITY_ERROR}, {"escaped", 0, 0, 10, SEVERITY_GOOD},
                 {"won", 50, 0, 10, SEVERITY_GOOD},        {"won", 5, 0, 10, SEVERITY_WARNING},
                 {"lost", 0, 0, 10, SEVERITY_ERROR},       {"paid", 0, 0, 0, SEVERITY_WARNING}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        fight_ended fight = {.outcome = cases[i].outcome,
                             .loot = cases[i].loot,
                             .plundered = cases[i].plundered,
                             .repairs = cases[i].repairs};
        assert_int_equal(fight_severity(&fight), cases[i].expected);
    }
}

static const char tea_pack[] =
    "career: {cash: 100000000}\n"
    "commodity: [{name: Tea, type: crop, mean_price: 90}]\n"
    "rule: [{name: bubbles, kind: domes, about: Only tunnels join the domes.}]\n"
    "machine: [{name: teapot}]\n"
    "recipe: [{name: brew, machine: teapot, seconds: 12, inputs: {Grain: 1, Socks: 1},\n"
    "          outputs: Tea, rule: bubbles}]\n"
    "location:\n"
    "  - name: Luna\n"
    "    plot:\n"
    "      - {price: 10, tier: 1, rule: bubbles, ground: \"=...=_\\n....._\\n..=.._\",\n"
    "         layouts: ['{\"format\":1,\"entities\":["
    "{\"type\":\"supply\",\"x\":0,\"y\":0,\"item\":\"Grain\"},{\"type\":\"belt\",\"x\":1,\"y\":0},"
    "{\"type\":\"supply\",\"x\":2,\"y\":2,\"item\":\"Socks\"},"
    "{\"type\":\"belt\",\"x\":2,\"y\":1,\"dir\":\"north\"},"
    "{\"type\":\"teapot\",\"x\":2,\"y\":0,\"recipe\":\"brew\"},"
    "{\"type\":\"belt\",\"x\":3,\"y\":0},{\"type\":\"chest\",\"x\":4,\"y\":0}]}']}\n";

TEST(a_ruled_floor_names_all_that_it_lacks_and_offers_a_fleet_for_it) {
    setenv("XDG_DATA_HOME", scratch_path("supplies").text, 1);
    begin(tea_pack);
    client *link = career_ui_stage(game)->client;
    SEND(link, action_factory_lease, .location = "Luna");
    headless_wait(screen, 1000);
    press(UI_KEY_F1 + 3);
    headless_wait(screen, 1000);
    press('s'); // skips the lesson
    assert_sees("Ship in Grain, Socks.");
    press('h');
    headless_wait(screen, 15000);
    assert_sees("No fleet brings Grain and Socks.");

    const career_flow *flow = ASK(link, query_career_flow);
    for (int waits = 0; !flow->current; waits++) {
        assert_true(waits < 100000);
        headless_wait(screen, 100);
        flow = ASK(link, query_career_flow);
    }
    assert_int_equal(FIND_ROW(flow->worlds, location, "Luna")->plots.rows[0].lacking.count, 2);

    press('h');
    headless_wait(screen, 1000);
    assert_sees("a hold of 200 or more");
    assert_sees("Buy a Freighter");
    assert_false(headless_sees(screen, "Buy a Tug"));
    press(UI_KEY_ENTER);
    headless_wait(screen, 5000);
    assert_false(headless_sees(screen, "No fleet brings"));
    for (int waits = 0; waits < 30 && headless_sees(screen, "has waited"); waits++) {
        headless_wait(screen, 10000);
    }
    assert_false(headless_sees(screen, "has waited"));
    assert_sees("5 / min");
    quit();
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_line_alone_leads_through_crates_and_science_to_the_third_tier),
        cmocka_unit_test(after_the_first_tier_the_line_shows_goals_and_the_step_only_when_asked),
        cmocka_unit_test(tabs_appear_with_a_word_and_answer_to_their_keys_before_that),
        cmocka_unit_test(the_line_names_the_players_own_keys_on_the_screen_that_it_speaks_of),
        cmocka_unit_test(help_and_tips_name_the_players_own_keys),
        cmocka_unit_test(help_opens_on_the_screen_that_is_showing_and_has_every_topic),
        cmocka_unit_test(an_upgrade_that_the_jars_would_pay_for_says_so),
        cmocka_unit_test(a_chapter_is_read_in_peace_and_the_fireworks_follow),
        cmocka_unit_test(the_ending_follows_the_last_chapter_and_can_be_seen_again),
        cmocka_unit_test(the_first_chapter_opens_the_game_and_stands_in_nobodys_way),
        cmocka_unit_test(enter_alone_plays_a_chapter_through_its_flights_purchases_and_waits),
        cmocka_unit_test(a_lesson_is_offered_once_and_the_career_runs_on_behind_it),
        cmocka_unit_test(an_empty_ruled_plot_offers_its_poor_line_which_can_be_undone),
        cmocka_unit_test(rebinding_puts_no_tab_and_no_key_of_a_dialog_out_of_reach),
        cmocka_unit_test(a_fleets_name_that_is_too_long_stays_to_be_shortened),
        cmocka_unit_test(
            the_shipyard_opens_where_the_captain_is_and_its_route_is_for_the_spare_ship),
        cmocka_unit_test(news_waits_for_the_story_to_be_closed),
        cmocka_unit_test(a_milestone_claims_no_reward_that_it_lacks),
        cmocka_unit_test(a_fight_is_judged_by_what_it_cost),
        cmocka_unit_test(a_ruled_floor_names_all_that_it_lacks_and_offers_a_fleet_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
