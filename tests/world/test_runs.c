// New runs, spoons, heirlooms and handicaps.
#include "careers/clocks.h"
#include "careers/saves.h"
#include "careers/sitting.h"
#include "host/local_lobby.h"
#include "world/kitchen/shelves.h"

#define NEW_RUN "{'event':'action.career.new_run'}"
#define ONCE "{'event':'action.career.new_run','id':7}"
#define BUY "{'event':'action.career.buy_heirloom','heirloom':'%s'}"
#define NEXT_TIER "{'event':'action.kitchen.next_tier'}"

static player *captain_of(sitting *game) {
    return game->host->career.game->players;
}

static sitting *finish(const char *save) {
    sitting *game = sit_down((setup){.pack = QUICK_LADDER BARE_WORLDS, .save = save});
    buy_every_tier(game);
    return game;
}

static sitting *second_run_under(const char *handicap) {
    sitting *game = finish(NULL);
    must(game, "{'event':'action.career.new_run','handicap':'%s'}", handicap);
    return game;
}

static sitting *second_run_with(const char *heirloom) {
    sitting *game = finish(NULL);
    must(game, NEW_RUN);
    captain_of(game)->runs.spoons = 1000;
    must(game, BUY, heirloom);
    return game;
}

static const char *home_of(sitting *game) {
    const content *data = game->host->career.content;
    return data->places[data->career.home].name;
}

static void set_shelf(sitting *game, const char *good, int32_t level) {
    item_id item = content_find_item(game->host->career.content, good, NULL);
    shelf_find(&captain_of(game)->kitchen, item)->level = level;
}

TEST(a_run_is_refused_with_the_reason_and_nothing_changes) {
    sitting *game = sit_down((setup){.pack = QUICK_LADDER});
    assert_contains(refusal(game, NEW_RUN), "buy Starjar, tier 8, first");
    buy_every_tier(game);
    formatted before = hash_of(game);
    assert_contains(refusal(game, "{'event':'action.career.new_run','handicap':'One Shop'}"),
                    "Did you mean One Ship?");
    assert_string_equal(hash_of(game).text, before.text);
    must(game, "{'event':'action.user.login_attempt','username':'Pip'}");
    must(game, "{'event':'action.user.login_attempt','username':'Wren'}");
    assert_contains(refusal(game, NEW_RUN), "has 2 captains");
    stand_up(game);
}

TEST(shelves_earn_spoons_and_the_last_threefold) {
    sitting *game = finish(NULL);
    assert_int_equal(wire_int(ask(game, "career.runs"), "spoons_on_leaving"), 15);
    set_shelf(game, "Moon Salt", 7);
    set_shelf(game, "Star Jam", 5);
    assert_int_equal(wire_int(ask(game, "career.runs"), "spoons_on_leaving"), 22);
    const json_t *began = event_in(must(game, NEW_RUN), "career.run_began");
    assert_int_equal(wire_int(began, "spoons"), 22);
    assert_int_equal(wire_int(began, "run"), 2);
    stand_up(game);
}

TEST(a_run_starts_afresh_with_its_automation) {
    sitting *game = finish(NULL);
    pass_seconds(game, MINUTE);
    must(game, NEW_RUN);
    assert_int_equal(game->host->career.game->tick, TICKS_PER_MINUTE);
    assert_int_equal(wire_int(ask(game, "career.info"), "tier"), 1);
    assert_true(cash_of(game) == 1000000);
    must(game, "{'event':'action.kitchen.buyer','on':false}");
    pass_seconds(game, 10);
    assert_true(cash_of(game) == 1000000 + 10 * 21); // the hands' 20 batches a second, and one more
    stand_up(game);
}

TEST(no_restart_pays_twice) {
    file_path save = scratch_path("Pip.starjar"), kept = scratch_path("Pip (run 1).starjar");
    sitting *game = finish(save.text);
    formatted finished = hash_of(game);
    assert_string_equal(wire_text(event_in(must(game, ONCE), "career.run_began"), "kept_save"),
                        kept.text);
    formatted second = hash_of(game);
    assert_non_null(event_in(must(game, ONCE), "command.repeated"));
    assert_contains(refusal(game, NEW_RUN), "after the ending");
    stand_up(game);

    // The kept career has no spoons, and leaving it again gives only the same run over.
    game = sit_down((setup){.save = kept.text});
    assert_string_equal(hash_of(game).text, finished.text);
    assert_int_equal(wire_int(ask(game, "career.runs"), "spoons"), 0);
    must(game, NEW_RUN);
    assert_string_equal(hash_of(game).text, second.text);
    stand_up(game);

    game = sit_down((setup){.save = save.text});
    assert_string_equal(hash_of(game).text, second.text);
    stand_up(game);
    assert_string_equal(verify_save(save.text).text, "");
}

// A crash between the copy and the new run leaves the finished career under both names.
TEST(starting_again_after_a_crash_replaces_the_copy_unless_it_was_played) {
    file_path save = scratch_path("Wren.starjar"), kept = scratch_path("Wren (run 1).starjar");
    file_path finished = scratch_path("finished.starjar");
    stand_up(finish(finished.text));
    for (int played = 0; played < 2; played++) {
        copy_save(finished.text, save.text);
        copy_save(finished.text, kept.text);
        if (played) {
            sitting *copy = sit_down((setup){.save = kept.text});
            must(copy, "{'event':'action.kitchen.sell'}");
            stand_up(copy);
        }
        sitting *game = sit_down((setup){.save = save.text});
        must(game, "{'event':'action.kitchen.click'}");
        const char *path =
            wire_text(event_in(must(game, NEW_RUN), "career.run_began"), "kept_save");
        assert_string_equal(path, played ? scratch_path("Wren (run 1) 2.starjar").text : kept.text);
        stand_up(game);
        assert_string_equal(verify_save(kept.text).text, "");
    }
}

TEST(heirlooms_cost_spoons_once_and_last) {
    sitting *game = finish(NULL);
    assert_contains(refusal(game, BUY, "Biscuit Tin"), "you have 0");
    must(game, NEW_RUN);
    must(game, BUY, "Biscuit Tin");
    assert_int_equal(wire_int(ask(game, "career.runs"), "spoons"), 11);
    assert_true(cash_of(game) == 1250000);
    assert_contains(refusal(game, BUY, "Biscuit Tin"), "already yours");
    assert_contains(refusal(game, BUY, "Bottomless Trunk"), "under One Ship");
    assert_contains(refusal(game, BUY, "Teapot"), "No heirloom");
    buy_every_tier(game);
    must(game, NEW_RUN);
    assert_true(cash_of(game) == 1250000);
    assert_int_equal(wire_int(ask(game, "career.runs"), "spoons"), 26);
    stand_up(game);
}

TEST(heirlooms_hand_things_over_with_each_tier) {
    sitting *game = second_run_with("Spare Keys");
    must(game, BUY, "Egg Timer");
    must(game, BUY, "Larder Key");
    must(game, NEXT_TIER);
    const player *captain = captain_of(game);
    assert_int_equal(LENGTH(captain->fleets), 3);
    assert_int_equal(captain->kitchen.boost_ticks, 2 * 15 * TICKS_PER_MINUTE);
    pass_seconds(game, 2 * MINUTE);
    item_id second = game->host->career.content->tiers[1].ingredient;
    assert_true(shelf_find(&captain->kitchen, second)->level > 0);
    stand_up(game);
}

TEST(postcards_open_a_world_from_home) {
    sitting *game = sit_down((setup){.pack = QUICK_LADDER, .as_shipped = true});
    buy_every_tier(game);
    must(game, NEW_RUN);
    must(game, NEXT_TIER);
    assert_true(json_is_object(json_object_get(ask(game, "story.info"), "landing")));
    captain_of(game)->runs.spoons = 1000;
    must(game, BUY, "Postcards");
    assert_true(json_is_null(json_object_get(ask(game, "story.info"), "landing")));
    const content *data = game->host->career.content;
    assert_contains(wire_text(wire_row(ask(game, "kitchen.story"), "chapters", 1), "story"),
                    "The rest is told when you land.");
    fly_to(game, data->places[data->tiers[1].world].name);
    assert_string_equal(wire_text(wire_row(ask(game, "kitchen.story"), "chapters", 1), "story"),
                        data->tiers[1].story);
    stand_up(game);
}

TEST(each_handicap_refuses_by_its_name) {
    static const struct {
        const char *handicap, *message;
    } bans[] = {
        {"One Ship", "{'event':'action.shipyard.buy','type':'Runabout'}"},
        {"One Plot", "{'event':'action.factory.lease','location':'%s','plot':2}"},
        {"No Science", "{'event':'action.research.buy','research':'%s'}"},
        {"No Splitters", "{'event':'action.factory.edit','location':'%s','edits':[{'build':"
                         "{'type':'splitter','x':9,'y':9}}]}"},
    };
    for (int i = 0; i < COUNT_OF(bans); i++) {
        sitting *game = second_run_under(bans[i].handicap);
        must(game, "{'event':'action.factory.lease','location':'%s'}", home_of(game));
        must(game, NEXT_TIER);
        const char *subject = strstr(bans[i].message, "location")
                                  ? home_of(game)
                                  : game->host->career.content->research->name;
        assert_contains(refusal(game, bans[i].message, subject), bans[i].handicap);
        stand_up(game);
    }
}

TEST(with_no_markets_a_port_only_sells) {
    sitting *game = second_run_under("No Markets");
    const content *data = game->host->career.content;
    const char *good = data->items[data->places[data->career.home].production->goods.item].name;
    assert_ok(trade(game, good, 2));
    assert_contains(wire_text(trade(game, good, -1), "error"), "No Markets forbids");
    must(game,
         "{'event':'action.warehouse.transfer','commodity':'%s','location':'%s','to_hold':false}",
         good, home_of(game));
    must(game, "{'event':'action.warehouse.standing_order','location':'%s','commodity':'%s'}",
         home_of(game), good);
    pass_seconds(game, 3 * MINUTE);
    assert_true(captain_of(game)->accounts[ACCOUNT_SALES] == 0);
    stand_up(game);
}

TEST(home_made_shelves_do_not_run_on_goods_from_elsewhere) {
    sitting *game = second_run_under("Home-Made");
    must(game, BUY, "Larder Key");
    must(game, NEXT_TIER);
    pass_seconds(game, 2 * MINUTE);
    const shelf *opened = &arrlast(captain_of(game)->kitchen.shelves);
    assert_true(opened->stock > 0);
    assert_int_equal(opened->level, 0);
    stand_up(game);
}

TEST(finishing_under_a_handicap_wins_its_heirloom_once) {
    sitting *game = second_run_under("One Ship");
    for (int run = 0; run < 2; run++) {
        assert_int_equal(LENGTH(captain_of(game)->runs.heirlooms), run);
        buy_every_tier(game);
        const json_t *prize =
            wire_find(ask(game, "career.runs"), "heirlooms", "name", "Bottomless Trunk");
        assert_true(wire_bool(prize, "owned"));
        assert_int_equal(LENGTH(captain_of(game)->runs.heirlooms), 1);
        must(game, "{'event':'action.career.new_run','handicap':'One Ship'}");
    }
    buy_every_tier(game);
    must(game, NEW_RUN);
    must(game, "{'event':'action.shipyard.buy','type':'Runabout'}");
    stand_up(game);
}

static const json_t *row_named(const json_t *event, const char *list, const char *name) {
    for (int i = 0; i < wire_count(event, list); i++) {
        if (text_equal(wire_text(wire_row(event, list, i), "name"), name)) {
            return wire_row(event, list, i);
        }
    }
    return NULL;
}

TEST(what_a_handicap_makes_useless_says_so_and_no_goal_asks_for_what_it_forbids) {
    static const struct {
        const char *handicap, *heirloom, *banned_goal;
    } cases[] = {{"One Ship", "Spare Keys", "trade"},
                 {"No Science", "Marginal Notes", "research"},
                 {"Home-Made", "Grocer's Slate", "new_run"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sitting *game = second_run_under(cases[i].handicap);
        const json_t *runs = ask(game, "career.runs");
        const json_t *row = row_named(runs, "heirlooms", cases[i].heirloom);
        assert_true(wire_bool(row, "useless"));
        assert_contains(wire_text(row, "gain"), cases[i].handicap);
        assert_false(wire_bool(row_named(runs, "heirlooms", "Star Chart"), "useless"));
        const json_t *goals = ask(game, "career.goals");
        assert_null(row_named(goals, "goals", cases[i].banned_goal));
        assert_int_equal(row_named(goals, "goals", "trade") != NULL, i > 0);
        assert_int_equal(json_object_get(ask(game, "user.info"), "no_ships") != NULL, i == 0);
        stand_up(game);
    }
}

TEST(a_game_started_on_one_save_also_lists_its_earlier_runs) {
    file_path save = scratch_path("Moss.starjar");
    stand_up(sit_down((setup){.save = scratch_path("Mossy.starjar").text}));
    sitting *game = finish(save.text);
    must(game, NEW_RUN);
    stand_up(game);
    clocks_reset();
    game_lobby *lobby = local_lobby_open((lobby_options){{save.text}, 0, clocks_read}, NULL);
    assert_int_equal(lobby->career_count, 2);
    assert_string_equal(lobby->careers[1].name, "Moss (run 1)");
    game_link *link = lobby->resume(lobby, 1, NULL);
    assert_contains(live_host_path(link), "Moss (run 1)");
    assert_true(link->close(link, NULL));
    local_lobby_close(lobby);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_refused_with_the_reason_and_nothing_changes),
        cmocka_unit_test(shelves_earn_spoons_and_the_last_threefold),
        cmocka_unit_test(a_run_starts_afresh_with_its_automation),
        cmocka_unit_test(no_restart_pays_twice),
        cmocka_unit_test(starting_again_after_a_crash_replaces_the_copy_unless_it_was_played),
        cmocka_unit_test(heirlooms_cost_spoons_once_and_last),
        cmocka_unit_test(heirlooms_hand_things_over_with_each_tier),
        cmocka_unit_test(postcards_open_a_world_from_home),
        cmocka_unit_test(each_handicap_refuses_by_its_name),
        cmocka_unit_test(with_no_markets_a_port_only_sells),
        cmocka_unit_test(home_made_shelves_do_not_run_on_goods_from_elsewhere),
        cmocka_unit_test(finishing_under_a_handicap_wins_its_heirloom_once),
        cmocka_unit_test(
            what_a_handicap_makes_useless_says_so_and_no_goal_asks_for_what_it_forbids),
        cmocka_unit_test(a_game_started_on_one_save_also_lists_its_earlier_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
