// Each property plays the same random careers again, in a way that must not change how they end.
#include "careers/random_player.h"
#include "careers/saves.h"
#include "world/bank/bank.h"
#include "world/kitchen/ladder.h"
#include "world/state.h"
#include "world/state/tables.h"

enum { CAREERS = 5, FIRST_AUTOMATED = 3, MOVES = 500 };

static tape tapes[CAREERS];
static json_t *final_states[CAREERS];

static sitting *start_career(int index, const char *save) {
    return sit_down((setup){(uint64_t)index, save,
                            index < FIRST_AUTOMATED ? RANDOM_PLAY_PACK : AUTOMATED_PLAY_PACK});
}

static int record_careers(void **unused) {
    (void)unused;
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        tapes[i] = play_at_random(game, (uint64_t)i, MOVES);
        final_states[i] = state_export(game->host->career.game);
        stand_up(game);
    }
    return 0;
}

static int forget_careers(void **unused) {
    (void)unused;
    for (int i = 0; i < CAREERS; i++) {
        tape_free(&tapes[i]);
        json_decref(final_states[i]);
    }
    return 0;
}

// Names the table that differs, which a hash could not.
static void assert_same_ending(sitting *game, int index) {
    if (!text_equal(hash_of(game).text, tapes[index].hash.text)) {
        json_t *state = state_export(game->host->career.game);
        for (int i = 0; i < state_table_count; i++) {
            const char *table = state_tables[i].name;
            if (!json_equal(json_object_get(state, table),
                            json_object_get(final_states[index], table))) {
                print_error("Table %s differs.\n", table);
            }
        }
        fail_msg("Career %d ended otherwise.", index);
    }
    stand_up(game);
}

static const step *end_of(int index) {
    return tapes[index].steps + LENGTH(tapes[index].steps);
}

TEST(every_move_is_accepted_at_least_once) {
    for (int move = 0; random_move(move); move++) {
        bool accepted = false;
        for (int i = 0; i < CAREERS; i++) {
            for (const step *at = tapes[i].steps; at < end_of(i); at++) {
                accepted |= at->line && at->move == move && at->ok;
            }
        }
        if (!accepted) {
            fail_msg("Never accepted: %s", random_move(move));
        }
    }
}

// The moves name Sol's ports, so a career can't leave it. tests/server/test_runs.c replays these.
static bool is_for_later_runs(const message_def *def) {
    return def->command == COMMAND_NEW_RUN || def->command == COMMAND_BUY_HEIRLOOM;
}

TEST(every_command_is_a_move) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            bool played = !def->command || is_for_later_runs(def);
            for (int move = 0; random_move(move); move++) {
                played |= strstr(random_move(move), def->name) != NULL;
            }
            if (!played) {
                fail_msg("Add %s to the moves in tests/careers/random_player.c.", def->name);
            }
        }
    }
}

TEST(the_careers_have_several_captains_with_lines_running_and_goods_selling_by_themselves) {
    for (int i = 0; i < CAREERS; i++) {
        assert_true(wire_count(final_states[i], "player") > 1);
        sitting *game = start_career(i, NULL);
        int64_t made = 0;
        int64_t sold = 0;
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            const json_t *summary = event_in(replay_step(game, *at), "clock.summary");
            for (int good = 0; good < wire_count(summary, "goods"); good++) {
                made += wire_int(wire_row(summary, "goods", good), "made");
                sold += wire_int(wire_row(summary, "goods", good), "sold");
            }
        }
        assert_true(made > 100 && sold > 10);
        assert_same_ending(game, i);
    }
}

static bool runs_everything(const content *data, const player *captain) {
    return ladder_has(data, captain, AUTOMATION_DISPATCHER) &&
           FIND(row, captain->kitchen.shelves, row->level > 2) &&
           FIND(own, captain->fleets, own->due);
}

static bool shares_a_shelf(const player *captain) {
    return FIND(row, captain->kitchen.shelves, row->is_shared);
}

TEST(some_careers_run_high_shelves_and_all_automation_beside_fleets_and_overdue_loans) {
    int64_t together = 0, in_debt = 0, shared = 0, bought = 0;
    for (int i = FIRST_AUTOMATED; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        const world *played = game->host->career.game;
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            // A till may pay an overdue loan off within one wait, so it is seen as that begins.
            EACH(captain, played->players) {
                in_debt += at->ticks && captain->kitchen.tier &&
                           bank_first_due(captain) < played->tick + at->ticks;
            }
            bought += wire_int(event_in(replay_step(game, *at), "clock.summary"), "upgrades");
            EACH(captain, played->players) {
                together += at->ticks && runs_everything(played->content, captain);
                shared += at->ticks && shares_a_shelf(captain);
            }
        }
        stand_up(game);
    }
    assert_in_range(together, 10, INT32_MAX);
    assert_in_range(in_debt, 1, INT32_MAX);
    assert_in_range(shared, 1, INT32_MAX);
    assert_in_range(bought, 10, INT32_MAX);
}

TEST(time_in_pieces_equals_time_at_once) {
    dice luck = {1};
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            int64_t left = at->ticks;
            for (int cuts = 0; cuts < 4 && left; cuts++) {
                int64_t piece = roll(&luck, 0, cuts % 2 ? left : MIN(left, 3));
                pass_ticks(game, piece);
                left -= piece;
            }
            replay_step(game, (step){at->line, left, at->ok});
        }
        assert_same_ending(game, i);
    }
}

// Long enough for loans to fall overdue, warehouses to overflow and the engine to find its cycles.
TEST(a_day_in_pieces_equals_a_day_at_once) {
    dice luck = {2};
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        const content *data = game->host->career.content;
        world *whole = state_import(data, final_states[i], NULL);
        world *pieces = state_import(data, final_states[i], NULL);
        world_advance(whole, DAY * TICKS_PER_SECOND);
        while (pieces->tick < whole->tick) {
            int64_t piece = roll(&luck, 1, 2 * TICKS_PER_HOUR);
            world_advance(pieces, MIN(piece, whole->tick - pieces->tick));
        }
        assert_int_equal(state_hash(pieces), state_hash(whole));
        world_free(whole);
        world_free(pieces);
        stand_up(game);
    }
}

static sitting *reopen(sitting *game, int index, const char *path, bool crash) {
    file_path wreck = scratch_path("wreck");
    formatted before = hash_of(game);
    if (crash) {
        copy_save(path, wreck.text);
    }
    stand_up(game);
    if (crash) {
        copy_save(wreck.text, path);
    }
    game = sit_down((setup){(uint64_t)index, path});
    assert_string_equal(hash_of(game).text, before.text);
    return game;
}

TEST(closing_or_crashing_at_any_tick_changes_nothing) {
    dice luck = {3};
    for (int i = 0; i < CAREERS; i++) {
        file_path save = scratch_path(format_digits(i).text);
        sitting *game = start_career(i, save.text);
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            int64_t before = 0;
            if (roll(&luck, 1, 50) == 1) {
                before = roll(&luck, 0, at->ticks);
                pass_ticks(game, before);
                game = reopen(game, i, save.text, roll(&luck, 0, 1));
            }
            replay_step(game, (step){at->line, at->ticks - before, at->ok});
        }
        assert_same_ending(game, i);
        assert_string_equal(verify_save(save.text).text, "");
    }
}

static void ask_everything(sitting *game) {
    for (const message_group *const *group = message_groups; *group; group++) {
        for (const message_def *def = (*group)->messages; def->name; def++) {
            if (!text_starts_with(def->name, "query.")) {
                continue;
            }
            const char *hole = strstr(def->name, LOCATION_IN_NAME);
            json_t *query =
                json_pack("{s:o}", "event",
                          hole ? json_sprintf("%.*s%s%s", (int)(hole - def->name), def->name,
                                              port_of(game), hole + strlen(LOCATION_IN_NAME))
                               : json_string(def->name));
            json_t *samples = json_pack("{ss ss s{ss ss sb si}}", "location", "Earth", "commodity",
                                        "Grain", "order", "location", "Earth", "commodity", "Grain",
                                        "buy", true, "hold_quantity", 1);
            for (const field_def *field = def->fields; field && field->name; field++) {
                json_object_set(query, field->name, json_object_get(samples, field->name));
            }
            char *line = json_dumps(query, 0);
            say_line(game, line);
            free(line);
            json_decref(samples);
            json_decref(query);
        }
    }
}

TEST(queries_change_nothing) {
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            replay_step(game, *at);
            if ((at - tapes[i].steps) % 40 == 0) {
                ask_everything(game);
            }
        }
        assert_same_ending(game, i);
    }
}

TEST(refused_commands_change_nothing) {
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        int left_out = 0;
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            left_out += !at->ok;
            if (at->ok) {
                replay_step(game, *at);
            }
        }
        assert_true(left_out > 50);
        assert_same_ending(game, i);
    }
}

TEST(a_command_sent_again_with_its_id_is_done_once) {
    for (int i = 0; i < CAREERS; i++) {
        sitting *game = start_career(i, NULL);
        for (const step *at = tapes[i].steps; at < end_of(i); at++) {
            replay_step(game, *at);
            if (at->line && at->ok && strstr(at->line, "\"id\"")) {
                const json_t *again = replay_step(game, *at);
                assert_true(event_in(again, "command.repeated") || strstr(at->line, "login"));
            }
        }
        assert_same_ending(game, i);
    }
}

static void work_away_from_markets(sitting *game) {
    must(game, "{'event':'action.user.login_attempt','username':'Hermit'}");
    must(game, "{'event':'action.kitchen.upgrade','upgrade':'batch_rate'}");
    must(game, "{'event':'action.kitchen.boost'}");
    must(game, "{'event':'action.factory.lease','location':'Earth'}");
    lay_plate_line(game, 1);
    must(game, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
}

TEST(players_meet_only_in_markets) {
    static const char *const topics[] = {"user.info", "kitchen.info", "energy.info",
                                         "ship.info", "bank.info",    "factory.output"};
    sitting *alone = start_career(0, NULL);
    sitting *among_others = start_career(0, NULL);
    work_away_from_markets(alone);
    work_away_from_markets(among_others);
    for (const step *at = tapes[0].steps; at < end_of(0); at++) {
        if (at->line) {
            say_line(among_others, at->line);
        }
        pass_ticks(among_others, at->ticks);
        pass_ticks(alone, at->ticks);
    }
    must(among_others, "{'event':'action.user.login_attempt','username':'Hermit'}");
    for (int i = 0; i < COUNT_OF(topics); i++) {
        assert_true(json_equal(ask(alone, "%s", topics[i]), ask(among_others, "%s", topics[i])));
    }
    stand_up(alone);
    stand_up(among_others);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_is_accepted_at_least_once),
        cmocka_unit_test(every_command_is_a_move),
        cmocka_unit_test(
            the_careers_have_several_captains_with_lines_running_and_goods_selling_by_themselves),
        cmocka_unit_test(
            some_careers_run_high_shelves_and_all_automation_beside_fleets_and_overdue_loans),
        cmocka_unit_test(time_in_pieces_equals_time_at_once),
        cmocka_unit_test(a_day_in_pieces_equals_a_day_at_once),
        cmocka_unit_test(closing_or_crashing_at_any_tick_changes_nothing),
        cmocka_unit_test(queries_change_nothing),
        cmocka_unit_test(refused_commands_change_nothing),
        cmocka_unit_test(a_command_sent_again_with_its_id_is_done_once),
        cmocka_unit_test(players_meet_only_in_markets),
    };
    return cmocka_run_group_tests(tests, record_careers, forget_careers);
}
