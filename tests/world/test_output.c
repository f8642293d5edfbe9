// The history of factories, milestones, and construction bots.
#include "factory/view.h"
#include "support/support.h"
#include "world/command.h"
#include "world/industry/output.h"
#include "world/player.h"
#include "world/state.h"
#include "world/trade/holdings.h"

static content *base;

static world *world_with_plot(void) {
    world *game = world_create(base, 1);
    world_add_player(game, "Ada");
    game->players[0].cash = 100000;
    command lease = {COMMAND_LEASE, 0, .plot = {base->career.home, 1}};
    quote terms;
    assert_true(command_check(game, &lease, &terms, NULL));
    command_apply(game, &lease, &terms);
    return game;
}

// Takes the edits.
static bool try_edits(world *game, command_kind kind, json_t *edits, reason *why) {
    command wanted = {kind, 0, .plot = {base->career.home, 1, edits}};
    quote terms;
    bool allowed = command_check(game, &wanted, &terms, why);
    if (allowed) {
        command_apply(game, &wanted, &terms);
    }
    json_decref(edits);
    return allowed;
}

// Builds a row of parts eastwards from x = 1. Each is "type" or "type:recipe-or-item".
static bool lay(world *game, command_kind kind, int y, const char *parts, reason *why) {
    json_t *edits = json_array();
    char words[256];
    text_copy(words, sizeof words, parts);
    char *rest = words;
    for (char *word; (word = strsep(&rest, " "));) {
        const char *type = strsep(&word, ":");
        json_array_append_new(edits,
                              json_pack("{s:{s:s,s:i,s:i,s:s*}}", "build", "type", type, "x",
                                        1 + (int)json_array_size(edits), "y", y,
                                        text_equal(type, "supply") ? "item" : "recipe", word));
    }
    return try_edits(game, kind, edits, why);
}

#define PLATES "miner belt smelter:iron_plate belt chest"

static int64_t sum_of(output_series series) {
    int64_t sum = 0;
    for (int i = 0; i < series.count; i++) {
        sum += series.counts[i];
    }
    return sum;
}

TEST(every_scale_shows_the_true_rate) {
    world *game = world_with_plot();
    assert_true(lay(game, COMMAND_EDIT_FLOOR, 1, PLATES, NULL));
    world_advance(game, 512 * TICKS_PER_MINUTE);
    const output_history *plates = &game->players[0].outputs[0];
    for (output_scale scale = 0; scale <= SCALE_ALL_TIME; scale++) {
        output_series series = output_read(game, plates, scale);
        assert_true(series.count > 50);
        for (int i = 1; i < series.count; i++) {
            assert_int_equal(series.counts[i] * TICKS_PER_MINUTE, 20 * series.bucket_ticks);
        }
    }
    assert_int_equal(plates->best_minute, 20);
    assert_int_equal(plates->minutes_up, 512);
    world_advance(game, 16 * TICKS_PER_MINUTE);
    assert_int_equal(sum_of(output_read(game, plates, SCALE_ALL_TIME)),
                     game->players[0].totals[0].made);
    world_free(game);
}

TEST(output_with_gaps_is_not_taken_for_a_line_that_has_just_begun) {
    world *game = world_with_plot();
    good_at good = {base->career.home, 0};
    for (int shift = 1; shift <= 200; shift++) {
        world_advance(game, TICKS_PER_MINUTE / 10);
        if (shift % 2) {
            output_record(game, game->players, good, 6, 0, game->tick);
        }
        if (shift > 100) {
            assert_int_equal(output_rate_now(game, game->players, good), 30);
        }
    }
    world_free(game);
}

TEST(the_history_is_the_same_however_time_is_cut) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        dice source = {seed};
        world *games[2] = {world_with_plot(), world_with_plot()};
        for (int i = 0; i < 2; i++) {
            assert_true(lay(games[i], COMMAND_EDIT_FLOOR, 1, PLATES, NULL));
            assert_true(
                lay(games[i], COMMAND_EDIT_FLOOR, 7, "supply:iron_plate belt belt chest", NULL));
        }
        world_advance(games[0], roll(&source, 1, 3 * TICKS_PER_HOUR));
        while (games[1]->tick < games[0]->tick) {
            int64_t piece = roll(&source, 1, seed % 2 ? 2000 : TICKS_PER_HOUR / 3);
            world_advance(games[1], MIN(piece, games[0]->tick - games[1]->tick));
        }
        assert_int_equal(state_hash(games[0]), state_hash(games[1]));
        world_free(games[0]);
        world_free(games[1]);
    }
}

TEST(a_milestone_unlocks_a_part_and_gives_energy_once) {
    world *game = world_with_plot();
    const player *captain = &game->players[0];
    reason why;
    assert_false(lay(game, COMMAND_EDIT_FLOOR, 7, "fast_belt", &why));
    assert_string_equal(why.text, "Fast belt unlocks when your factories make 10 items a minute.");
    assert_true(lay(game, COMMAND_EDIT_FLOOR, 1, PLATES, NULL));
    world_advance(game, TICKS_PER_HOUR);
    assert_int_equal(LENGTH(captain->milestones), 1);
    assert_int_equal(captain->milestones[0].tick, TICKS_PER_MINUTE);
    assert_int_equal(player_energy(game, captain).current, 12);
    assert_true(lay(game, COMMAND_EDIT_FLOOR, 7, "fast_belt", NULL));
    assert_false(lay(game, COMMAND_EDIT_FLOOR, 8, "express_belt", NULL));
    world_free(game);
}

TEST(goods_that_are_only_passed_round_earn_no_milestone) {
    world *game = world_with_plot();
    player *captain = &game->players[0];
    good_at plates = {base->career.home, content_find_item(base, "iron_plate", NULL)};
    holdings_add(game, captain, plates, (lot){.quantity = 400});
    assert_true(lay(game, COMMAND_EDIT_FLOOR, 7, "supply:iron_plate belt belt chest", NULL));
    assert_true(lay(game, COMMAND_EDIT_FLOOR, 8, "supply:iron_plate belt buffer buffer", NULL));
    world_advance(game, 10 * TICKS_PER_MINUTE);

    // The buffers are full of bought plates. Let them out all at once.
    json_t *edits = json_pack("[{s:{s:i,s:i}},{s:{s:s,s:i,s:i}}]", "remove", "x", 1, "y", 8,
                              "build", "type", "chest", "x", 5, "y", 8);
    command release = {COMMAND_EDIT_FLOOR, 0, .plot = {plates.place, 1, edits}};
    quote terms;
    assert_true(command_check(game, &release, &terms, NULL));
    command_apply(game, &release, &terms);
    json_decref(edits);
    world_advance(game, 5 * TICKS_PER_MINUTE);
    assert_true(captain->outputs[0].best_minute > 100);
    assert_int_equal(LENGTH(captain->milestones), 0);
    world_free(game);
}

TEST(bots_build_a_plan_as_money_allows) {
    world *game = world_with_plot();
    player *captain = &game->players[0];
    reason why;
    assert_false(lay(game, COMMAND_PLAN, 1, PLATES, &why));
    assert_contains(why.text, "60 items a minute");
    arrput(captain->milestones, ((milestone_mark){60, 0}));

    captain->cash = 70;
    assert_true(lay(game, COMMAND_PLAN, 1, PLATES, NULL));
    assert_int_equal(floor_part_count(captain->plots[0].floor), 2);
    assert_money_equal(captain->cash, 6);
    assert_false(lay(game, COMMAND_PLAN, 1, "belt", NULL));

    json_t *state = state_export(game);
    world *reopened = state_import(base, state, NULL);
    assert_int_equal(state_hash(reopened), state_hash(game));
    json_decref(state);
    world_free(reopened);

    captain->cash = 1000;
    world_advance(game, TICKS_PER_MINUTE);
    assert_int_equal(floor_part_count(captain->plots[0].floor), 5);
    assert_int_equal(LENGTH(captain->plots[0].planned), 0);
    assert_money_equal(captain->cash, 1000 - 40 - 4 - 50);
    world_free(game);
}

static bool call_off(world *game, const char *text, reason *why) {
    return try_edits(game, COMMAND_CANCEL_PLAN, json_loads(text, 0, NULL), why);
}

#define REMOVE_AT(x) "{\"remove\":{\"x\":" #x ",\"y\":1}}"

TEST(parts_are_called_off_whether_or_not_the_bots_have_built_them) {
    world *game = world_with_plot();
    player *captain = &game->players[0];
    arrput(captain->milestones, ((milestone_mark){60, 0}));
    captain->cash = 70;
    assert_true(lay(game, COMMAND_PLAN, 1, PLATES, NULL));

    reason why;
    assert_false(call_off(game, "[{\"build\":{\"type\":\"belt\",\"x\":9,\"y\":1}}]", &why));
    assert_contains(why.text, "only a removal");
    assert_false(call_off(game, "[" REMOVE_AT(1) "," REMOVE_AT(1) "]", &why));
    assert_true(call_off(game, "[" REMOVE_AT(1) "," REMOVE_AT(4) "," REMOVE_AT(9) "]", NULL));
    assert_int_equal(floor_part_count(captain->plots[0].floor), 1);
    assert_money_equal(captain->cash, 66);
    assert_int_equal(LENGTH(captain->plots[0].planned), 2);
    assert_int_equal(captain->plots[0].planned[1].x, 5);
    world_free(game);
}

int main(void) {
    base = content_load(NULL, 0, NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scale_shows_the_true_rate),
        cmocka_unit_test(output_with_gaps_is_not_taken_for_a_line_that_has_just_begun),
        cmocka_unit_test(the_history_is_the_same_however_time_is_cut),
        cmocka_unit_test(a_milestone_unlocks_a_part_and_gives_energy_once),
        cmocka_unit_test(goods_that_are_only_passed_round_earn_no_milestone),
        cmocka_unit_test(bots_build_a_plan_as_money_allows),
        cmocka_unit_test(parts_are_called_off_whether_or_not_the_bots_have_built_them),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    content_free(base);
    return failed;
}
