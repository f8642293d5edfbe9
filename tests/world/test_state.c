// What follows from the list of state: upgrades, and what lasts from run to run.
#include "careers/sitting.h"
#include "world/state.h"

enum { OLDER = WORLD_RULES_VERSION - 1 };

static json_t *first_row(json_t *state, const char *table) {
    return json_array_get(json_object_get(state, table), 0);
}

TEST(what_an_older_state_lacks_is_as_a_new_player_has_it) {
    sitting *game = sit_down((setup){.pack = RICH});
    const career *now = &game->host->career;
    json_t *whole = state_export(now->game);
    json_t *old = json_deep_copy(whole);
    assert_int_equal(json_object_del(old, "energy"), 0);
    assert_int_equal(json_object_del(old, "annex"), 0);
    assert_int_equal(json_object_del(first_row(old, "player"), "cash"), 0);
    assert_int_equal(json_object_del(first_row(old, "vessel"), "damage"), 0);
    assert_true(state_upgrade(now->content, old, OLDER, NULL));
    assert_true(json_equal(old, whole));
    json_decref(old);
    json_decref(whole);
    stand_up(game);
}

TEST(an_upgrade_drops_nothing_that_no_step_names) {
    sitting *game = sit_down((setup){0});
    const career *now = &game->host->career;
    json_t *old = state_export(now->game);
    reason why;
    wire_put_list(old, "teapot");
    assert_false(state_upgrade(now->content, old, OLDER, &why));
    assert_contains(why.text, "has a table");
    wire_put_int(first_row(old, "vessel"), "dents", 1);
    assert_false(state_upgrade(now->content, old, OLDER, &why));
    assert_contains(why.text, "Table vessel");
    assert_false(state_upgrade(now->content, old, WORLD_RULES_VERSION + 1, &why));
    assert_contains(why.text, "newer version");
    json_decref(old);
    stand_up(game);
}

TEST(the_next_run_keeps_only_what_is_the_players) {
    sitting *game = sit_down((setup){.pack = RICH});
    must(game, "{'event':'action.user.login_attempt','username':'Pip'}");
    must(game, "{'event':'action.factory.lease','location':'Earth','id':1}");
    pass_seconds(game, HOUR);
    const career *now = &game->host->career;
    arrput(now->game->players[0].milestones, ((milestone_mark){60, now->game->tick}));

    world *next = state_next_run(now->game, now->content, NULL);
    assert_int_equal(LENGTH(next->players[0].receipts), 1);
    world *expected = world_create(now->content, now->game->seed);
    expected->tick = now->game->tick;
    world_add_player(expected, "Pip");
    expected->players[0].goals_met = now->game->players[0].goals_met;
    arrput(expected->players[0].milestones, ((milestone_mark){60, now->game->tick}));
    assert_int_equal(state_hash(next), state_hash(expected));
    world_free(expected);
    world_free(next);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_an_older_state_lacks_is_as_a_new_player_has_it),
        cmocka_unit_test(an_upgrade_drops_nothing_that_no_step_names),
        cmocka_unit_test(the_next_run_keeps_only_what_is_the_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
