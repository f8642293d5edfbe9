// A career that gives up its place in a world, and comes back.
#include "careers/random_player.h"
#include "world/player.h"
#include "world/slots.h"
#include "world/state.h"

static json_t *leave(world *game, player_id place) {
    return slots_hand_over(game, place, slots_start_career(game, "Stand-in"));
}

// Takes the career.
static void come_back(world *game, player_id place, json_t *stored) {
    player returning;
    reason why;
    if (!slots_resume_career(game, stored, &returning, &why)) {
        fail_msg("%s", why.text);
    }
    json_decref(stored);
    json_decref(slots_hand_over(game, place, returning));
}

static world *copy_of(const world *game) {
    reason why;
    json_t *state = state_export(game);
    world *copy = state_import(game->content, state, &why);
    json_decref(state);
    if (!copy) {
        fail_msg("%s", why.text);
    }
    return copy;
}

static sitting *played_world(uint64_t seed) {
    sitting *played = sit_down((setup){.seed = seed, .pack = RANDOM_PLAY_PACK});
    tape moves = play_at_random(played, seed, 400);
    tape_free(&moves);
    return played;
}

TEST(leaving_and_returning_at_once_changes_nothing_then_or_later) {
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sitting *played = played_world(seed);
        world *game = played->host->career.game;
        world *stayed = copy_of(game);
        for (player_id id = 0; id < LENGTH(game->players); id++) {
            come_back(game, id, leave(game, id));
        }
        assert_int_equal(state_hash(game), state_hash(stayed));
        world_advance(game, TICKS_PER_HOUR);
        world_advance(stayed, TICKS_PER_HOUR);
        assert_int_equal(state_hash(game), state_hash(stayed));
        world_free(stayed);
        stand_up(played);
    }
}

TEST(a_long_absence_takes_nothing_and_the_work_goes_on_afterwards) {
    static const char *const kept[] = {"vessel",    "fleet_order", "fleet_cargo", "standing_order",
                                       "discovery", "delivery",    "annex",       "receipt"};
    int plots = 0, fleets_at_work = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        sitting *played = played_world(seed);
        world *game = played->host->career.game;
        json_t *before = state_export(game);
        world *then = copy_of(game);
        json_t *careers = json_array();
        for (player_id id = 0; id < LENGTH(game->players); id++) {
            json_array_append_new(careers, leave(game, id));
        }
        int64_t away = (int64_t)YEAR * TICKS_PER_SECOND + (int64_t)seed * 77;
        world_advance(game, away);
        for (player_id id = 0; id < LENGTH(game->players); id++) {
            come_back(game, id, json_incref(json_array_get(careers, (size_t)id)));
            const player *was = &then->players[id], *is = &game->players[id];
            money till = is->accounts[ACCOUNT_JARS] - was->accounts[ACCOUNT_JARS];
            assert_true(is->cash >= was->cash &&
                        is->cash <= was->cash + till); // loans take a share
            assert_true(till > 0 || is->kitchen.jars > was->kitchen.jars);
            assert_int_equal(LENGTH(is->plots), LENGTH(was->plots));
            plots += LENGTH(is->plots);
            for (int i = 1; i < LENGTH(is->fleets); i++) {
                assert_int_equal(is->fleets[i].due,
                                 was->fleets[i].due ? was->fleets[i].due + away : 0);
                fleets_at_work += is->fleets[i].due != 0;
            }
        }
        json_t *after = state_export(game);
        for (int i = 0; i < COUNT_OF(kept); i++) {
            assert_true(
                json_equal(json_object_get(before, kept[i]), json_object_get(after, kept[i])));
        }
        world *reloaded = copy_of(game);
        world_advance(game, TICKS_PER_HOUR);
        world_advance(reloaded, TICKS_PER_HOUR);
        assert_int_equal(state_hash(game), state_hash(reloaded));
        world_free(reloaded);
        world_free(then);
        json_decref(careers);
        json_decref(before);
        json_decref(after);
        stand_up(played);
    }
    assert_true(plots && fleets_at_work);
}

TEST(a_career_with_nothing_at_work_ends_up_as_if_it_had_stayed) {
    sitting *played = sit_down((setup){.seed = 1, .pack = RICH});
    must(played, "{'event':'action.kitchen.click','count':5}");
    must(played, "{'event':'action.ship.movement_attempt','destination':'Mars'}");
    world *game = played->host->career.game;
    assert_false(player_is_busy(&game->players[0]));
    world *stayed = copy_of(game);
    json_t *stored = leave(game, 0);
    world_advance(game, (int64_t)DAY * TICKS_PER_SECOND + 1);
    world_advance(stayed, (int64_t)DAY * TICKS_PER_SECOND + 1);
    come_back(game, 0, stored);
    assert_int_equal(state_hash(game), state_hash(stayed));
    world_free(stayed);
    stand_up(played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaving_and_returning_at_once_changes_nothing_then_or_later),
        cmocka_unit_test(a_long_absence_takes_nothing_and_the_work_goes_on_afterwards),
        cmocka_unit_test(a_career_with_nothing_at_work_ends_up_as_if_it_had_stayed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
