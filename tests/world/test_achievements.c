// Achievements: what earns them, when, and what a pack may ask.
#include "careers/admiral.h"
#include "careers/contracts.h"

#define CLICK "{'event':'action.kitchen.click','count':%d}"
#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"
#define BANK \
    "{'event':'action.bank.transaction','bank':'%s','kind':'%s','amount':%d,'or_less':true}"

static const json_t *row_of(sitting *game, const char *name) {
    const json_t *info = ask(game, "achievements.info");
    int at = 0;
    while (!text_equal(wire_text(wire_row(info, "achievements", at), "name"), name)) {
        assert_true(++at < wire_count(info, "achievements"));
    }
    return wire_row(info, "achievements", at);
}

static bool has_earned(sitting *game, const char *name) {
    return wire_bool(row_of(game, name), "earned");
}

static int64_t progress_of(sitting *game, const char *name) {
    return wire_int(row_of(game, name), "progress");
}

TEST(a_new_career_has_all_of_them_still_to_earn) {
    sitting *game = sit_down((setup){.as_shipped = true});
    must(game, "{'event':'action.user.login_attempt','username':'Pip'}");
    pass_seconds(game, 1);
    must(game, "{'event':'action.kitchen.sell'}");
    const json_t *info = ask(game, "achievements.info");
    assert_true(wire_count(info, "achievements") >= 80);
    for (int i = 0; i < wire_count(info, "achievements"); i++) {
        const json_t *row = wire_row(info, "achievements", i);
        assert_false(wire_bool(row, "earned") || wire_bool(row, "missed"));
        assert_in_range(wire_int(row, "progress"), 0, wire_int(row, "goal") - 1);
    }
    stand_up(game);
}

TEST(one_is_earned_at_its_goal_and_announced_once) {
    sitting *game = sit_down((setup){0});
    assert_null(event_in(must(game, CLICK, 11), "achievements.earned"));
    assert_int_equal(progress_of(game, "Hummingbird"), 11);
    assert_int_equal(wire_int(row_of(game, "Hummingbird"), "permille"), 916);
    assert_int_equal(wire_int(row_of(game, "Needs Milk"), "permille"), 0);
    const json_t *news = event_in(must(game, CLICK, 1), "achievements.earned");
    assert_int_equal(wire_count(news, "achievements"), 1);
    assert_string_equal(wire_text(wire_row(news, "achievements", 0), "name"), "Hummingbird");
    assert_null(event_in(must(game, CLICK, 1), "achievements.earned"));
    assert_int_equal(wire_int(ask(game, "achievements.info"), "earned_count"), 1);
    stand_up(game);
}

// The one listed first is earned last, and nothing here is stepped by the minute.
TEST(time_earns_them_however_it_is_cut_and_the_report_names_them) {
    static const char pack[] =
        "achievement:\n"
        "- {name: Later, about: Wait., when: {measure: jars, at_least: 500}}\n"
        "- {name: Sooner, about: Wait., when: {measure: jars, at_least: 100}}\n"
        "- {name: Brief, about: Be quick.,\n"
        "   when: [{measure: jars, at_least: 100}, {measure: minutes, at_most: 3}]}\n";
    sitting *whole = sit_down((setup){.pack = pack}), *cut = sit_down((setup){.pack = pack});
    const json_t *report = event_in(pass_seconds(whole, 700), "clock.summary");
    assert_int_equal(wire_count(report, "achievements"), 2);
    assert_string_equal(json_string_value(wire_row(report, "achievements", 0)), "Later");
    for (int i = 0; i < 100; i++) {
        pass_seconds(cut, 7);
    }
    assert_string_equal(hash_of(cut).text, hash_of(whole).text);
    assert_false(has_earned(cut, "Brief"));
    report = event_in(pass_seconds(whole, DAY), "clock.summary");
    assert_int_equal(wire_count(report, "achievements"), 0);
    stand_up(whole);
    stand_up(cut);
}

TEST(a_feat_that_is_missed_can_be_earned_in_the_next_run_and_the_earned_last) {
    file_path save = scratch_path("Pip.starjar");
    sitting *game = sit_down((setup){.pack = QUICK_LADDER BARE_WORLDS, .save = save.text});
    must(game, CLICK, 12);
    buy_every_tier(game);
    assert_false(has_earned(game, "A Watched Pot"));
    assert_true(wire_bool(row_of(game, "A Watched Pot"), "missed"));
    must(game, "{'event':'action.career.new_run','handicap':'No Science'}");
    const json_t *news = event_in(pass_seconds(game, 1), "achievements.earned");
    assert_int_equal(wire_count(news, "achievements"), 1);
    assert_string_equal(wire_text(wire_row(news, "achievements", 0), "name"), "Needs Milk");
    assert_false(has_earned(game, "A Pinch of This"));
    buy_every_tier(game);
    stand_up(game);

    game = sit_down((setup){.save = save.text});
    assert_true(has_earned(game, "Hummingbird") && has_earned(game, "A Watched Pot"));
    assert_true(has_earned(game, "A Pinch of This"));
    assert_false(has_earned(game, "A Small Holding"));
    assert_int_equal(progress_of(game, "Elbow Grease"), 0);
    stand_up(game);
}

TEST(each_captain_earns_their_own) {
    sitting *game = sit_down((setup){0});
    must(game, "{'event':'action.user.login_attempt','username':'Pip'}");
    must(game, CLICK, 12);
    must(game, "{'event':'action.user.login_attempt','username':'Wren'}");
    assert_false(has_earned(game, "Hummingbird"));
    assert_null(event_in(must(game, "{'event':'action.user.login_attempt','username':'Pip'}"),
                         "achievements.earned"));
    assert_true(has_earned(game, "Hummingbird"));
    stand_up(game);
}

TEST(they_pay_nothing) {
    sitting *games[] = {sit_down((setup){.pack = RICH}),
                        sit_down((setup){.pack = RICH "replaces: achievements\n"})};
    for (int i = 0; i < COUNT_OF(games); i++) {
        must(games[i], CLICK, 20);
        must(games[i], NEXT_TIER);
        pass_seconds(games[i], HOUR);
    }
    assert_true(wire_int(ask(games[0], "achievements.info"), "earned_count") >= 2);
    assert_int_equal(wire_count(ask(games[1], "achievements.info"), "achievements"), 0);
    assert_true(json_equal(ask(games[0], "kitchen.info"), ask(games[1], "kitchen.info")));
    assert_true(json_equal(ask(games[0], "user.info"), ask(games[1], "user.info")));
    stand_up(games[0]);
    stand_up(games[1]);
}

TEST(factories_are_measured_by_what_they_make_and_what_was_ever_built) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    lay_plate_line(game, 1);
    pass_seconds(game, 5 * MINUTE);
    assert_int_equal(progress_of(game, "It Goes By Itself"), 20);
    assert_int_equal(progress_of(game, "Spaghetti"), 2);
    assert_int_equal(progress_of(game, "A Bit of Everything"), 1);
    assert_int_equal(progress_of(game, "Under Glass"), 0);
    assert_true(wire_bool(row_of(game, "No Visible Means of Transport"), "missed"));
    assert_false(wire_bool(row_of(game, "Keep to Your Own Lane"), "missed"));
    lay_plate_line(game, 3);
    lay_plate_line(game, 5);
    pass_seconds(game, 5 * MINUTE);
    assert_true(has_earned(game, "It Goes By Itself"));
    stand_up(game);
}

TEST(a_floor_with_no_belt_can_earn_its_feat) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    for (int y = 1; y <= 3; y += 2) {
        must(game,
             "{'event':'action.factory.edit','location':'Earth','edits':["
             "{'build':{'type':'miner','x':3,'y':%d,'recipe':'iron_ore'}},"
             "{'build':{'type':'buffer','x':4,'y':%d}},{'build':{'type':'chest','x':5,'y':%d}}]}",
             y, y, y);
    }
    pass_seconds(game, 3 * MINUTE);
    assert_true(has_earned(game, "No Visible Means of Transport"));
    stand_up(game);
}

TEST(a_tow_counts_and_a_paid_flight_does_not) {
    sitting *game = sit_down((setup){.pack = "ship: [{type: Runabout, tank: 3}]"});
    fly_to(game, "Luna");
    assert_false(has_earned(game, "The Long Way Home"));
    fly_to(game, "Earth");
    assert_true(has_earned(game, "The Long Way Home"));
    stand_up(game);
}

TEST(one_strong_ship_can_storm_a_base_and_win_at_once) {
    sitting *game =
        sit_down((setup){.pack = "career: {cash: 100000000}\nship: [{type: Cruiser, industry: 1}]\n"
                                 "pirate: [{name: Fort, fort: true, armor: 14, lasers: 2}]\n"
                                 "combat: {ambush_percent: 100, cleared_seconds: 2700}\n"});
    buy_ship(game, "Cruiser", true);
    must(game, "{'event':'action.fleet.split','ships':[1],'name':'Spare'}");
    must(game, "{'event':'action.fleet.stance','stance':'fight'}");
    trade(game, "Medicine", 40);
    for (int trip = 0; trip < 4; trip++) {
        fly_to(game, trip % 2 ? "Earth" : "Ceres");
    }
    assert_true(has_earned(game, "Was That It?"));
    fly_to(game, "Ceres");
    assert_false(has_earned(game, "You and Whose Army?"));
    must(game, "{'event':'action.fight.storm','location':'Ceres'}");
    must(game, "{'event':'action.fight.answer','answer':'fight'}");
    assert_true(has_earned(game, "You and Whose Army?") && has_earned(game, "Knock Knock"));
    assert_int_equal(progress_of(game, "And Stay Down"), 1);
    assert_int_equal(progress_of(game, "Season Ticket"), 0);
    stand_up(game);
}

TEST(the_rival_is_counted_by_how_she_left) {
    for (int undercut = 0; undercut < 2; undercut++) {
        sitting *game = sit_down((setup){.pack = "rival: {tier: 1}\n" RICH});
        launch_fleet(game, "Mule", "Freighter");
        must(game,
             "{'event':'action.fleet.take_route','commodity':'Socks','from':'Earth','to':'Mars'}");
        pass_seconds(game, 16 * MINUTE);
        must(game, CLICK, 1);
        pass_seconds(game, MINUTE);
        if (undercut) {
            must(game, "{'event':'action.rival.answer','answer':'undercut'}");
        }
        pass_seconds(game, HOUR);
        assert_int_equal(has_earned(game, "How Bracing"), undercut);
        assert_int_equal(has_earned(game, "Not at Home to Callers"), !undercut);
        assert_false(has_earned(game, "A Taste of Yours"));
        stand_up(game);
    }
}

TEST(a_loan_counts_as_cleared_only_when_all_of_it_is_repaid) {
    sitting *game = sit_down((setup){.pack = RICH});
    const char *bank = "The Syndicate";
    must(game, BANK, bank, "borrow", 1000);
    must(game, BANK, bank, "repay", 400);
    assert_false(has_earned(game, "Paid in Full"));
    pass_seconds(game, 8 * HOUR);
    must(game, CLICK, 1);
    assert_true(has_earned(game, "Popping Out for a Minute"));
    assert_true(has_earned(game, "It's in the Post"));
    assert_true(wire_bool(row_of(game, "Neither a Borrower"), "missed"));
    stand_up(game);

    game = sit_down((setup){.pack = RICH});
    must(game, BANK, bank, "borrow", 1000);
    must(game, NEXT_TIER);
    assert_int_equal(progress_of(game, "On the Never-Never"), 1);
    must(game, BANK, bank, "repay", 2000);
    assert_true(has_earned(game, "Paid in Full") && has_earned(game, "Such Nice Gentlemen"));
    stand_up(game);
}

TEST(a_missed_contract_ends_a_clean_record) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("")});
    int64_t number = wait_for_offer(game, "Luna", "Earth").number;
    must(game, ACCEPT, number, "");
    assert_int_equal(progress_of(game, "Spinning Plates"), 1);
    must(game, ABANDON, number);
    assert_true(has_earned(game, "The Wedding Went Ahead"));
    assert_true(wire_bool(row_of(game, "As Good as Your Word"), "missed"));
    stand_up(game);
}

TEST(conditions_that_make_no_sense_are_refused) {
    static const char *const cases[][2] = {
        {"{measure: clics, at_least: 1}", "clicks"},
        {"{measure: clicks}", "needs 'at_least' or 'at_most'"},
        {"{measure: clicks, at_most: 5}", "an 'at_least' of 1 or more"},
        {"[]", "an 'at_least' of 1 or more"},
        {"{measure: clicks, at_least: 6, at_most: 5}", "more than at_most, 5"},
        {"{measure: clicks, at_least: 1, good: Grain}", "clicks takes no 'good'"},
        {"{measure: sold, at_least: 1, good: Grian}", "Did you mean Grain?"},
        {"{measure: tier, at_least: 9}", "tier never passes 8"},
        {"7", "when"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char pack[200] = "";
        text_append(pack, sizeof pack, "achievement: {name: Odd, about: Odd., when: %s}",
                    cases[i][0]);
        reason why;
        assert_null(try_to_sit_down((setup){.pack = pack}, &why));
        assert_contains(why.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_career_has_all_of_them_still_to_earn),
        cmocka_unit_test(one_is_earned_at_its_goal_and_announced_once),
        cmocka_unit_test(time_earns_them_however_it_is_cut_and_the_report_names_them),
        cmocka_unit_test(a_feat_that_is_missed_can_be_earned_in_the_next_run_and_the_earned_last),
        cmocka_unit_test(each_captain_earns_their_own),
        cmocka_unit_test(they_pay_nothing),
        cmocka_unit_test(factories_are_measured_by_what_they_make_and_what_was_ever_built),
        cmocka_unit_test(a_floor_with_no_belt_can_earn_its_feat),
        cmocka_unit_test(a_tow_counts_and_a_paid_flight_does_not),
        cmocka_unit_test(one_strong_ship_can_storm_a_base_and_win_at_once),
        cmocka_unit_test(the_rival_is_counted_by_how_she_left),
        cmocka_unit_test(a_loan_counts_as_cleared_only_when_all_of_it_is_repaid),
        cmocka_unit_test(a_missed_contract_ends_a_clean_record),
        cmocka_unit_test(conditions_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
