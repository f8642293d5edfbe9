// Goals, and the ready-made lines that meet those of the shelves.
#include "follower.h"
#include "world/trade/holdings.h"

static const json_t *goal_named(sitting *game, const char *name) {
    const json_t *goal = wire_find(ask(game, "career.goals"), "goals", "name", name);
    assert_non_null(goal);
    return goal;
}

// Gives the plot's number.
static int64_t build_line(sitting *game, const char *commodity) {
    const json_t *line =
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'%s'}", commodity),
                 "factory.starter_line");
    char *edits = json_dumps(json_object_get(line, "edits"), JSON_COMPACT);
    const char *location = wire_text(line, "location");
    int64_t number = wire_int(line, "plot");
    if (!wire_bool(line, "leased")) {
        if (!text_equal(port_of(game), location)) {
            fly_to(game, location);
        }
        must(game, "{'event':'action.factory.lease','location':'%s','plot':%" PRId64 "}", location,
             number);
    }
    const json_t *built =
        must(game, "{'event':'action.factory.edit','location':'%s','plot':%" PRId64 ",'edits':%s}",
             location, number, edits);
    // A plot's own line may have generators, which count only once they are fed.
    assert_true(wire_bool(line, "whole_plot") ||
                !wire_bool(event_in(built, "factory.edited"), "overloads"));
    free(edits);
    return number;
}

TEST(a_line_of_paste_lifts_the_kitchen_by_a_quarter_within_a_minute) {
    sitting *game = sit_down((setup){
        .seed = 1,
        .pack = RICH "kitchen: {price_each: 100}\ntier: {name: Honey Roast, price: 100000000}"});
    const json_t *first = wire_row(ask(game, "career.goals"), "goals", 0);
    assert_string_equal(wire_text(first, "title"), "Peanut paste to level 1");
    assert_string_equal(wire_text(first, "progress"), "0 of 15/min");
    assert_string_equal(wire_text(first, "reward"), "+25%");
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 100);

    build_line(game, "peanut_paste");
    pass_seconds(game, MINUTE);
    assert_money_equal(wire_money(ask(game, "kitchen.info"), "income"), 125);
    pass_seconds(game, 5 * MINUTE);
    const json_t *next = goal_named(game, "shelf:peanut_paste");
    assert_int_equal(wire_int(next, "level"), 2);
    assert_in_range(wire_money(next, "have"), 15, 20);
    assert_money_equal(wire_money(next, "need"), 30);
    assert_string_equal(wire_text(next, "reward"), "+10%");
    assert_string_equal(wire_text(wire_row(ask(game, "career.goals"), "goals", 0), "name"),
                        "shelf:empty_jar");
    stand_up(game);
}

static int64_t made_in_a_minute(sitting *game, const char *commodity) {
    return wire_int(wire_find(ask(game, "factory.output"), "goods", "commodity", commodity),
                    "best_minute");
}

TEST(two_ready_made_rows_side_by_side_make_twice_as_much) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    static const char *const goods[] = {"peanut_paste", "empty_jar"};
    for (int i = 0; i < COUNT_OF(goods); i++) {
        build_line(game, goods[i]);
        pass_seconds(game, 3 * MINUTE);
        int64_t one = made_in_a_minute(game, goods[i]);
        assert_true(one >= 10);
        build_line(game, goods[i]);
        pass_seconds(game, 3 * MINUTE);
        assert_true(made_in_a_minute(game, goods[i]) >= 2 * one);
    }
    stand_up(game);
}

static const json_t *chain_of(sitting *game, const char *good) {
    return event_in(must(game, "{'event':'query.career.chain','commodity':'%s'}", good),
                    "career.chain");
}

static int64_t made_ever(sitting *game, const char *location, int64_t number, const char *good) {
    const json_t *answer =
        must(game, "{'event':'query.factory.floor','location':'%s','plot':%" PRId64 "}", location,
             number);
    return wire_int(json_object_get(event_in(answer, "factory.floor"), "made"), good);
}

// In order, so the earlier lines alone must reach any milestone that a later one needs.
TEST(every_shelf_has_a_ready_made_line_that_one_ship_keeps_running) {
    sitting *game = sit_down((setup){
        .seed = 1,
        .pack =
            "career: {cash: 1000000000000000000}\ncombat: {ambush_percent: 0}\n"
            "tier: [{name: Honey Roast, price: 1, factory_scale: 1, trade_scale: 1},\n"
            "  {name: Storm Whipped, price: 1, factory_scale: 1, trade_scale: 1, delivery: {}},\n"
            "  {name: Extra Crunchy, price: 1, factory_scale: 1, trade_scale: 1, delivery: {}},\n"
            "  {name: Cocoa Swirl, price: 1, factory_scale: 1, trade_scale: 1, delivery: {}},\n"
            "  {name: Diamond Smooth, price: 1, factory_scale: 1, trade_scale: 1, delivery: {}},\n"
            "  {name: Midnight Vanilla, price: 1, factory_scale: 1, trade_scale: 1, delivery: "
            "{}},\n"
            "  {name: Starjar, price: 1, factory_scale: 1, trade_scale: 1, delivery: {}}]\n"});
    for (int tier = 2; tier <= 8; tier++) {
        must(game, "{'event':'action.kitchen.next_tier'}");
    }
    json_t *info = json_deep_copy(ask(game, "kitchen.info"));
    assert_int_equal(wire_count(info, "shelves"), 10);
    for (int i = 0; i < wire_count(info, "shelves"); i++) {
        const char *good = wire_text(wire_row(info, "shelves", i), "commodity");
        int64_t number = build_line(game, good);
        char works[NAME_SIZE];
        text_copy(works, sizeof works, port_of(game));
        if (wire_count(chain_of(game, good), "shipped_in")) {
            fly_to(game, "Earth");
            must(game, "{'event':'action.shipyard.buy','type':'%s'}",
                 wire_count(chain_of(game, good), "shipped_in") > 1 ? "Carrier" : "Freighter");
            must(game,
                 "{'event':'action.fleet.take_route','kind':'supply','commodity':'%s','to':'%s'}",
                 good, works);
        }
        pass_seconds(game, HOUR);
        int64_t before = made_ever(game, works, number, good);
        pass_seconds(game, 30 * MINUTE);
        int64_t rate = (made_ever(game, works, number, good) - before) / 30;
        if (rate < (i < 2 ? 15 : 30)) {
            fail_msg("%s makes %" PRId64 " %s a minute.", works, rate, good);
        }
    }
    json_decref(info);
    stand_up(game);
}

TEST(a_goal_that_is_met_goes_to_the_end) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    assert_true(wire_bool(ask(game, "career.goals"), "newcomer"));
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_false(wire_bool(ask(game, "career.goals"), "newcomer"));
    assert_string_equal(wire_text(goal_named(game, "delivery:honey_crate"), "progress"),
                        "0 of 60 delivered");
    assert_false(wire_bool(goal_named(game, "trade"), "met"));
    must(game, "{'event':'action.shipyard.buy','type':'Tug'}");
    must(
        game,
        "{'event':'action.fleet.take_route','commodity':'Canal Boats','from':'Mars','to':'Earth'}");
    const json_t *goals = ask(game, "career.goals");
    const json_t *last = wire_row(goals, "goals", wire_count(goals, "goals") - 1);
    assert_string_equal(wire_text(last, "name"), "trade");
    assert_true(wire_bool(last, "met"));
    stand_up(game);
}

TEST(a_new_world_is_the_first_goal_until_the_captain_lands_there) {
    sitting *game =
        sit_down((setup){.seed = 1, .pack = RICH "tier: {name: Honey Roast, opens: landing}"});
    must(game, "{'event':'action.kitchen.next_tier'}");
    const json_t *first = wire_row(ask(game, "career.goals"), "goals", 0);
    assert_string_equal(wire_text(first, "title"), "Land on Mars");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "task"));
    assert_contains(refusal(game, "{'event':'query.factory.starter_line','commodity':'Red Honey'}"),
                    "land on Mars");
    fly_to(game, "Mars");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "landing"));
    assert_contains(wire_text(goal_named(game, "task"), "progress"), ", on Mars");
    stand_up(game);
}

TEST(any_step_of_a_ruled_chain_leads_to_its_plots_own_line) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    const json_t *line = event_in(must(game, "{'event':'query.factory.starter_line','commodity':'"
                                             "coarse_salt','product':'regular_crate'}"),
                                  "factory.starter_line");
    assert_string_equal(wire_text(line, "commodity"), "Moon Salt");
    assert_string_equal(wire_text(line, "location"), "Luna");
    assert_true(wire_bool(line, "whole_plot"));
    stand_up(game);
}

TEST(new_lines_count_at_once_and_the_shelf_says_to_wait) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    for (int i = 0; i < 3; i++) {
        build_line(game, "peanut_paste");
    }
    for (int seconds = 40; seconds < 9 * MINUTE; seconds += 40) {
        pass_seconds(game, 40);
        const json_t *paste =
            wire_find(ask(game, "kitchen.info"), "shelves", "commodity", "peanut_paste");
        assert_int_equal(wire_int(paste, "making"), 60);
        assert_int_equal(wire_int(paste, "counted"), 60);
        assert_true(wire_bool(paste, "rising"));
        assert_int_equal(wire_bool(paste, "only_just"), wire_int(paste, "level") == 2);
        const json_t *goal = goal_named(game, "shelf:peanut_paste");
        assert_money_equal(wire_money(goal, "have"), wire_money(goal, "need"));
    }
    stand_up(game);
}

static const json_t *step_toward(sitting *game, const char *goal) {
    return event_in(must(game, "{'event':'query.career.next_step','goal':'%s'}", goal),
                    "career.next_step");
}

TEST(each_goal_has_a_next_step_of_its_own) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    build_line(game, "peanut_paste");
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_string_equal(wire_text(step_toward(game, "delivery:honey_crate"), "product"),
                        "honey_crate");
    assert_string_equal(wire_text(step_toward(game, "shelf:empty_jar"), "product"), "empty_jar");
    assert_string_equal(wire_text(step_toward(game, "perk"), "page"), "Perks");
    assert_string_equal(wire_text(step_toward(game, "no such goal"), "text"),
                        wire_text(ask(game, "career.next_step"), "text"));
    stand_up(game);
}

TEST(a_shelf_with_no_plot_left_leads_to_the_one_that_makes_its_good) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    build_line(game, "Moon Salt");
    must(game, "{'event':'action.fleet.supply_shelf','commodity':'Moon Salt','buy':'Freighter'}");
    pass_seconds(game, HOUR);
    assert_contains(wire_text(step_toward(game, "shelf:Moon Salt"), "text"),
                    "on Luna 1, make 20 more Moon Salt a minute");
    stand_up(game);
}

TEST(a_shelf_that_fills_itself_is_never_called_a_pantry) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    fly_to(game, "Luna");
    assert_ok(trade(game, "Moon Salt", 3));
    fly_to(game, "Earth");
    must(game, "{'event':'action.kitchen.stock_pantry'}");
    const json_t *news = pass_seconds(game, MINUTE);
    assert_non_null(event_in(news, "kitchen.shelf_level"));
    assert_null(event_in(news, "kitchen.pantry_empty"));
    stand_up(game);
}

TEST(a_goal_leads_to_the_bounty_on_a_base_that_has_been_seen) {
    sitting *game =
        sit_down((setup){.pack = RICH "pirate: {name: Fort, fort: true, armor: 14, lasers: 2}\n"
                                      "combat: {bounty: 1000, cleared_seconds: 60}"});
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "bounty"));
    fly_to(game, "Ceres");
    assert_contains(wire_text(goal_named(game, "bounty"), "reward"), "up to $");
    assert_string_equal(wire_text(step_toward(game, "bounty"), "page"), "Bases");
    assert_string_equal(wire_text(goal_named(game, "bounty"), "tip"), "");
    game->host->career.game->players->fights.gain = -50000;
    assert_contains(wire_text(goal_named(game, "bounty"), "tip"), "Pirates have cost you $50K.");
    stand_up(game);
}

TEST(a_ready_made_line_makes_what_its_offer_says) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    must(game, "{'event':'action.kitchen.next_tier'}");
    int64_t promised = wire_int(
        event_in(must(game, "{'event':'query.factory.starter_line','commodity':'peanut_paste'}"),
                 "factory.starter_line"),
        "rate");
    build_line(game, "peanut_paste");
    pass_seconds(game, 3 * MINUTE);
    assert_in_range(made_in_a_minute(game, "peanut_paste"), promised, promised + 1);
    stand_up(game);
}

TEST(a_shelf_says_when_bought_goods_stop_counting_and_why_it_fell) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    fly_to(game, "Luna");
    fly_to(game, "Earth");
    must(game, "{'event':'action.fleet.supply_shelf','commodity':'Moon Salt','buy':'Freighter'}");
    pass_seconds(game, HOUR);
    const json_t *salt = wire_find(ask(game, "kitchen.info"), "shelves", "commodity", "Moon Salt");
    assert_true(wire_bool(salt, "counts_made"));
    assert_contains(wire_text(salt, "advice"), "Bought goods lift it no further.");
    assert_string_equal(wire_text(goal_named(game, "shelf:Moon Salt"), "progress"),
                        "0 of 60 made/min");

    must(game, "{'event':'action.fleet.pause','fleet':'Moon Salt Shelf'}");
    const json_t *report = event_in(pass_seconds(game, 8 * HOUR), "clock.summary");
    assert_string_equal(wire_text(wire_find(report, "shelves", "commodity", "Moon Salt"), "cause"),
                        "Moon Salt Shelf has paused.");
    stand_up(game);
}

TEST(a_new_world_leads_with_its_rule_and_says_what_a_design_would_make) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    for (int i = 0; i < 4; i++) { // for the milestones that unlock a good layout's parts
        build_line(game, "peanut_paste");
    }
    pass_seconds(game, 3 * MINUTE);
    must(game, "{'event':'action.kitchen.next_tier'}");
    const json_t *goal =
        wire_row(ask(game, "career.goals"), "goals", 2); // after the perk and a route
    assert_string_equal(wire_text(goal, "brief"), "Share beds among hives 0/80");
    assert_string_equal(wire_text(goal, "reward"), "+10%");
    assert_string_equal(wire_text(goal, "tip"), "");
    build_line(game, "Red Honey");
    must(game, "{'event':'action.fleet.supply_shelf','commodity':'Red Honey','buy':'Freighter'}");
    pass_seconds(game, 30 * MINUTE);
    assert_string_equal(wire_text(goal_named(game, "design:Red Honey"), "tip"),
                        "A layout of your own on Mars could make 153 a minute, not 40.");
    assert_contains(wire_text(step_toward(game, "design:Red Honey"), "text"), "rework Mars 1");
    const json_t *offer = must(game, "{'event':'query.factory.ready_made','location':'Mars'}");
    assert_int_equal(wire_int(event_in(offer, "factory.ready_made"), "best_rate"), 153);

    player *captain = game->host->career.game->players;
    captain->kitchen.tier++;
    arrput(captain->rungs, (rung){0});
    assert_string_equal(wire_text(goal_named(game, "design:Red Honey"), "progress"),
                        "40 of 80/min");
    assert_contains(wire_text(step_toward(game, "design:Red Honey"), "text"), "rework Mars 1");
    stand_up(game);
}

TEST(a_shelfs_words_hold_still_while_its_rate_wavers_at_the_threshold) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    for (int i = 0; i < 3; i++) {
        build_line(game, "peanut_paste");
        pass_seconds(game, 7);
    }
    pass_seconds(game, 80);
    int dips = 0;
    for (int i = 0; i < 12; i++) {
        pass_seconds(game, 20);
        const json_t *paste =
            wire_find(ask(game, "kitchen.info"), "shelves", "commodity", "peanut_paste");
        dips += wire_int(paste, "counted") < 60;
        assert_true(wire_bool(paste, "only_just"));
        assert_false(wire_bool(paste, "counts_made"));
        assert_contains(wire_text(paste, "advice"), "so make a little more.");
    }
    assert_in_range(dips, 1, 11);
    stand_up(game);
}

TEST(a_contract_and_a_loan_are_tipped_only_while_they_would_pay) {
    sitting *game = sit_down((setup){
        .seed = 1, .pack = RICH "tier: {name: Storm Whipped, price: 960000, delivery: {}}"});
    must(game, "{'event':'action.kitchen.next_tier'}");
    assert_contains(wire_text(goal_named(game, "loan"), "tip"),
                    "A loan would buy Storm Whipped now");
    assert_string_equal(wire_text(step_toward(game, "loan"), "step"), "borrow_for_tier");
    assert_string_equal(wire_text(goal_named(game, "contract"), "tip"), "");
    must(game, "{'event':'action.shipyard.buy','type':'Freighter'}");
    must(game, "{'event':'action.shipyard.buy','type':'Corvette'}");
    assert_contains(wire_text(goal_named(game, "contract"), "tip"), "could clear about $");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "loan"));
    stand_up(game);
}

// At the second tier, with a plot, and having seen the near ports.
static sitting *sit_down_with_honey(void) {
    sitting *game = sit_down((setup){.seed = 1, .pack = "career: {cash: 10000000}"});
    build_line(game, "peanut_paste");
    must(game, "{'event':'action.kitchen.next_tier'}");
    fly_to(game, "Luna");
    fly_to(game, "Mars");
    fly_to(game, "Earth");
    return game;
}

static const char *first_after_perk(sitting *game) {
    return wire_text(wire_row(ask(game, "career.goals"), "goals", 1), "name");
}

// Gives the step's name.
static formatted take_step(sitting *game, const char *goal) {
    json_t *step = json_deep_copy(step_toward(game, goal));
    for (int i = 0; i < wire_count(step, "messages"); i++) {
        char *line = json_dumps(wire_row(step, "messages", i), JSON_COMPACT);
        assert_ok(say_line(game, line));
        free(line);
    }
    formatted name;
    text_copy(name.text, sizeof name.text, wire_text(step, "step"));
    json_decref(step);
    return name;
}

TEST(a_route_that_pays_more_than_a_shelf_comes_first_with_its_figure) {
    sitting *game = sit_down_with_honey();
    assert_string_equal(first_after_perk(game), "trade");
    assert_contains(wire_text(goal_named(game, "trade"), "reward"), "about +$");
    assert_contains(wire_text(step_toward(game, "trade"), "detail"),
                    "It holds 400, and a Tug 120.");
    assert_string_equal(take_step(game, "trade").text, "buy_ship");
    assert_string_equal(take_step(game, "trade").text, "take_route");
    assert_true(wire_bool(goal_named(game, "trade"), "met"));
    assert_string_equal(first_after_perk(game), "route");

    game->host->career.game->players->cash = 0;
    assert_string_not_equal(first_after_perk(game), "route");
    assert_contains(wire_text(goal_named(game, "route"), "progress"), "takes about $");
    assert_contains(wire_text(step_toward(game, "route"), "detail"), "for a laden Tug sooner");
    stand_up(game);
}

static void give(sitting *game, const char *commodity, int64_t quantity) {
    const world *state = game->host->career.game;
    good_at home = {state->content->career.home,
                    content_find_item(state->content, commodity, NULL)};
    holdings_add(state, state->players, home, (lot){quantity, 0, state->tick});
}

TEST(crates_beyond_the_delivery_are_a_goal_until_something_sells_them) {
    sitting *game = sit_down_with_honey();
    build_line(game, "honey_crate");
    give(game, "honey_crate", 60);
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "crates"));
    give(game, "honey_crate", 100);
    assert_string_equal(wire_text(goal_named(game, "crates"), "progress"), "100 unsold");
    assert_contains(wire_text(goal_named(game, "crates"), "tip"), "would fetch about $");
    assert_string_equal(take_step(game, "crates").text, "buy_ship");
    assert_string_equal(take_step(game, "crates").text, "sell_crates");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "crates"));
    stand_up(game);
}

TEST(a_shelf_that_lives_on_its_stock_aims_at_the_level_that_it_has) {
    sitting *game = sit_down((setup){.seed = 1, .pack = RICH});
    int running = 0;
    for (int minute = 0; minute < 40; minute++) {
        give(game, "Moon Salt", 5);
        pass_seconds(game, MINUTE);
        const json_t *goal = goal_named(game, "shelf:Moon Salt");
        if (minute < 4) {
            continue; // too soon to tell
        }
        running += text_equal(wire_text(goal, "title"), "Keep Moon Salt at level 1");
        assert_int_equal(wire_int(goal, "level"), 1);
        assert_string_equal(wire_text(goal, "reward"), "+25%");
    }
    assert_in_range(running, 1, 35);
    stand_up(game);
}

TEST(a_supply_ship_that_is_too_small_is_not_asked_for_as_if_it_were_missing) {
    sitting *game = sit_down_with_honey();
    build_line(game, "honey_crate");
    must(game, "{'event':'action.shipyard.buy','type':'Scout','quantity':2}");
    const char *goal = "delivery:honey_crate";
    for (int i = 0; i < 9 && !text_equal(take_step(game, goal).text, "supply_line"); i++) {
    }
    assert_contains(wire_text(step_toward(game, goal), "text"), "have another ship supply");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_that_pays_more_than_a_shelf_comes_first_with_its_figure),
        cmocka_unit_test(crates_beyond_the_delivery_are_a_goal_until_something_sells_them),
        cmocka_unit_test(a_shelf_that_lives_on_its_stock_aims_at_the_level_that_it_has),
        cmocka_unit_test(a_supply_ship_that_is_too_small_is_not_asked_for_as_if_it_were_missing),
        cmocka_unit_test(a_new_world_leads_with_its_rule_and_says_what_a_design_would_make),
        cmocka_unit_test(a_shelfs_words_hold_still_while_its_rate_wavers_at_the_threshold),
        cmocka_unit_test(a_contract_and_a_loan_are_tipped_only_while_they_would_pay),
        cmocka_unit_test(a_line_of_paste_lifts_the_kitchen_by_a_quarter_within_a_minute),
        cmocka_unit_test(two_ready_made_rows_side_by_side_make_twice_as_much),
        cmocka_unit_test(every_shelf_has_a_ready_made_line_that_one_ship_keeps_running),
        cmocka_unit_test(a_new_world_is_the_first_goal_until_the_captain_lands_there),
        cmocka_unit_test(any_step_of_a_ruled_chain_leads_to_its_plots_own_line),
        cmocka_unit_test(a_goal_that_is_met_goes_to_the_end),
        cmocka_unit_test(new_lines_count_at_once_and_the_shelf_says_to_wait),
        cmocka_unit_test(each_goal_has_a_next_step_of_its_own),
        cmocka_unit_test(a_shelf_with_no_plot_left_leads_to_the_one_that_makes_its_good),
        cmocka_unit_test(a_shelf_that_fills_itself_is_never_called_a_pantry),
        cmocka_unit_test(a_goal_leads_to_the_bounty_on_a_base_that_has_been_seen),
        cmocka_unit_test(a_ready_made_line_makes_what_its_offer_says),
        cmocka_unit_test(a_shelf_says_when_bought_goods_stop_counting_and_why_it_fell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
