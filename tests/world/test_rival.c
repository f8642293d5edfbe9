// The rival: what draws her, what she costs, and the answers to her.
#include "careers/admiral.h"
#include "careers/contracts.h"
#include "world/trade/market.h"

#define RIVAL(more) "rival: {tier: 1" more "}\n" RICH
#define ANSWER "{'event':'action.rival.answer','answer':'%s'}"
#define CLICK "{'event':'action.kitchen.click'}"

static const json_t *raid_of(sitting *game) {
    return json_object_get(ask(game, "rival.info"), "raid");
}

// Leaves her on her way to the market of Mule's route.
static sitting *milk_a_route(const char *pack) {
    sitting *game = sit_down((setup){.pack = pack});
    launch_fleet(game, "Mule", "Freighter");
    must(game,
         "{'event':'action.fleet.take_route','commodity':'Socks','from':'Earth','to':'Mars'}");
    pass_seconds(game, 16 * MINUTE);
    assert_null(raid_of(game));
    must(game, CLICK);
    assert_contains(wire_text(event_in(pass_seconds(game, MINUTE), "rival.moved"), "msg"),
                    "Mrs. Grout is bringing");
    return game;
}

static money price_there(sitting *game, const json_t *plan) {
    const world *played = game->host->career.game;
    good_at good = {content_find_place(played->content, wire_text(plan, "location"), NULL),
                    content_find_item(played->content, wire_text(plan, "commodity"), NULL)};
    return 100 * market_now(played, good).middle / (price_at(played, good, played->tick) - 5);
}

TEST(she_gives_warning_costs_what_she_says_and_comes_once_in_an_absence) {
    sitting *game = milk_a_route(RIVAL(""));
    sitting *spared = milk_a_route(RIVAL(", cut_percent: 0"));
    assert_money_equal(price_there(game, raid_of(game)), 100);
    assert_string_equal(wire_text(wire_row(ask(game, "rival.info"), "ships", 0), "destination"),
                        wire_text(raid_of(game), "location"));
    pass_seconds(game, 4 * MINUTE);
    assert_money_equal(price_there(game, raid_of(game)), 80);
    assert_contains(wire_text(event_in(pass_seconds(game, DAY), "clock.summary"), "rival"),
                    "has left");
    pass_seconds(spared, DAY + 4 * MINUTE);
    money cost = wire_money(ask(game, "rival.info"), "cost");
    money really = cash_of(spared) - cash_of(game);
    assert_in_range((int64_t)cost, 1000, INT32_MAX);
    assert_in_range((int64_t)really, (int64_t)cost * 95 / 100, (int64_t)cost * 105 / 100);
    pass_seconds(game, DAY);
    assert_money_equal(wire_money(ask(game, "rival.info"), "cost"), cost);
    assert_false(wire_bool(fleet_named(game, "Mule"), "paused"));
    stand_up(game);
    stand_up(spared);
}

TEST(undercutting_drives_her_off_however_time_is_cut) {
    formatted hashes[2];
    for (int cut = 0; cut < 2; cut++) {
        sitting *game = milk_a_route(RIVAL(""));
        must(game, ANSWER, "undercut");
        assert_string_equal(wire_text(ask(game, "rival.info"), "face"), "grout_cross");
        assert_contains(refusal(game, ANSWER, "undercut"), "already");
        pass_seconds(game, 4 * MINUTE);
        assert_money_equal(price_there(game, raid_of(game)), 70);
        for (int piece = 0; piece < (cut ? 100 : 1); piece++) {
            pass_ticks(game, cut ? 777 : 77700);
        }
        assert_null(raid_of(game));
        assert_int_equal(wire_int(ask(game, "rival.info"), "beaten"), 1);
        assert_contains(refusal(game, ANSWER, "avoid"), "Nobody");
        hashes[cut] = hash_of(game);
        stand_up(game);
    }
    assert_string_equal(hashes[0].text, hashes[1].text);
}

TEST(a_rising_shelf_outbuilds_her) {
    sitting *game = milk_a_route(RIVAL(", outbuild_levels: 1"));
    fly_to(game, "Luna");
    trade(game, "Moon Salt", 50);
    fly_to(game, "Earth");
    must(game, "{'event':'action.warehouse.transfer','location':'Earth','commodity':'Moon Salt',"
               "'to_hold':false}");
    assert_contains(wire_text(event_in(pass_seconds(game, MINUTE), "rival.moved"), "msg"),
                    "outbuilt");
    stand_up(game);
}

TEST(a_fleet_avoids_her_when_told_to_or_by_the_dispatcher) {
    for (int hired = 0; hired < 2; hired++) {
        sitting *game = milk_a_route(RIVAL(", cut_percent: 60") "kitchen: {dispatcher_tier: 2}\n");
        if (hired) {
            must(game, "{'event':'action.kitchen.next_tier'}");
        } else {
            must(game, ANSWER, "avoid");
        }
        pass_seconds(game, 10 * MINUTE);
        int64_t sold = wire_int(raid_of(game), "sold");
        money profit = wire_money(fleet_named(game, "Mule"), "profit");
        pass_seconds(game, 15 * MINUTE);
        assert_int_equal(wire_int(raid_of(game), "sold"), sold);
        assert_true(wire_money(fleet_named(game, "Mule"), "profit") > profit);
        stand_up(game);
    }
}

TEST(she_leaves_alone_a_shelfs_good_and_a_fleet_that_stocks_a_warehouse) {
    static const char *const routes[] = {
        "Luna buy Moon Salt; Mars sell Moon Salt",
        "Earth buy Socks; Mars sell Socks; Luna buy Moon Salt; Earth unload Moon Salt",
        "Earth buy Socks; Mars sell Socks"};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        sitting *game = sit_down((setup){.pack = RIVAL("")});
        launch_fleet(game, "Mule", "Tug");
        say_orders(game, "Mule", routes[i]);
        pass_seconds(game, 16 * MINUTE);
        must(game, CLICK);
        pass_seconds(game, MINUTE);
        assert_int_equal(raid_of(game) != NULL, i == 2);
        stand_up(game);
    }
}

TEST(she_bids_for_a_plot_only_where_the_player_has_one) {
    sitting *game = milk_a_route(RIVAL(", stay_minutes: 1"));
    assert_null(json_object_get(raid_of(game), "bid"));
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':1}");
    pass_seconds(game, 30 * MINUTE);
    must(game, CLICK);
    pass_seconds(game, 5 * MINUTE);
    int64_t number = wire_int(json_object_get(raid_of(game), "bid"), "plot");
    const content *data = game->host->career.content;
    money before = cash_of(game);
    must(game, "{'event':'action.factory.lease','location':'Earth','plot':%" PRId64 "}", number);
    assert_money_equal(before - cash_of(game),
                       4 * data->places[data->career.home].plots[number - 1].price);
    stand_up(game);
}

TEST(she_takes_a_contract_that_she_bids_for) {
    sitting *game = sit_down((setup){.pack = CONTRACTS("") "rival: {tier: 1, bid_percent: 100}\n"});
    offered lot = wait_for_offer(game, "Luna", "Earth");
    assert_true(wire_bool(offer_numbered(game, lot.number), "contested"));
    pass_seconds(game, 10 * MINUTE);
    assert_contains(refusal(game, ACCEPT, lot.number, ""), "has gone: Mrs. Grout took it");
    stand_up(game);
}

TEST(each_answer_costs_about_what_was_quoted) {
    for (int undercuts = 0; undercuts < 2; undercuts++) {
        sitting *game = milk_a_route(RIVAL(""));
        money quoted =
            wire_money(ask(game, "rival.answers"), undercuts ? "undercutting" : "waiting");
        if (undercuts) {
            must(game, ANSWER, "undercut");
        }
        pass_seconds(game, HOUR);
        money cost = wire_money(ask(game, "rival.info"), "cost");
        assert_in_range((int64_t)cost, (int64_t)quoted * 2 / 3, (int64_t)quoted * 3 / 2);
        assert_contains(wire_text(ask(game, "rival.answers"), "no_avoiding"), "Nobody");
        stand_up(game);
    }
}

TEST(a_goal_says_what_undercutting_saves_until_it_is_done) {
    sitting *game = milk_a_route(RIVAL(", quota_percent: 10"));
    const json_t *goal = wire_find(ask(game, "career.goals"), "goals", "name", "rival");
    assert_contains(wire_text(goal, "tip"), "Undercutting Mrs. Grout would save you about $");
    must(game, ANSWER, "undercut");
    assert_null(wire_find(ask(game, "career.goals"), "goals", "name", "rival"));
    stand_up(game);
}

TEST(once_the_story_makes_it_up_she_is_kind_and_costs_the_same) {
    sitting *game = milk_a_route(RIVAL(", friend_after: 1"));
    assert_contains(wire_text(ask(game, "rival.info"), "says"), "What a sweet little route.");
    world *played = game->host->career.game;
    played->players->rungs[0].steps = played->content->tiers[0].step_count;
    assert_contains(wire_text(ask(game, "rival.info"), "says"), "I am so sorry, dear.");
    assert_string_equal(wire_text(ask(game, "rival.info"), "face"), "grout_glad");
    pass_seconds(game, 4 * MINUTE);
    assert_money_equal(price_there(game, raid_of(game)), 80);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_says_what_undercutting_saves_until_it_is_done),
        cmocka_unit_test(once_the_story_makes_it_up_she_is_kind_and_costs_the_same),
        cmocka_unit_test(she_gives_warning_costs_what_she_says_and_comes_once_in_an_absence),
        cmocka_unit_test(undercutting_drives_her_off_however_time_is_cut),
        cmocka_unit_test(a_rising_shelf_outbuilds_her),
        cmocka_unit_test(a_fleet_avoids_her_when_told_to_or_by_the_dispatcher),
        cmocka_unit_test(she_leaves_alone_a_shelfs_good_and_a_fleet_that_stocks_a_warehouse),
        cmocka_unit_test(she_bids_for_a_plot_only_where_the_player_has_one),
        cmocka_unit_test(she_takes_a_contract_that_she_bids_for),
        cmocka_unit_test(each_answer_costs_about_what_was_quoted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
