// The careers of players who have lost their place, kept in the database.
#include "fixture.h"
#include "server/worlds/shared_state.h"
#include "server/worlds/storage.h"
#include "world/industry/plots.h"
#include "world/state.h"

#define PLOT "{price: 1, width: 9, height: 9}"

static content *content_with(const char *pack) {
    file_path path = scratch_path("pack.yaml");
    assert_true(file_write(path.text, pack, strlen(pack), NULL));
    content *data = shared_state_load_content((const char *[]){path.text}, 1, NULL);
    assert_non_null(data);
    return data;
}

static held_lease hold_world(void) {
    static const char *const accounts[] = {"CREATE TABLE accounts (id {id}, banned BIGINT)", NULL};
    reason why;
    database *db = db_open(test_database().text, 2, &why);
    if (!db || !db_migrate(db, "accounts", accounts, &why) ||
        !db_migrate(db, "worlds", storage_migrations, &why)) {
        fail_msg("%s", why.text);
    }
    db_run(db, "INSERT INTO worlds (name, fence, lease_until, tick_at) VALUES ('main', 1, 0, 0)");
    return (held_lease){db, "main", 1};
}

// As a runner does it: the entry is stored, and then what it displaced.
static void take_first_place(shared_state *state, journal_extent *journal, int64_t owner,
                             const char *name) {
    json_t *entries = json_pack("[o]", shared_state_join_entry(state, owner, name, 0));
    assert_true(shared_state_apply(state, json_array_get(entries, 0), NULL));
    char *text = json_dumps(entries, 0);
    assert_int_equal(storage_append(state->archive, ++journal->number, text), WRITE_STORED);
    free(text);
    json_decref(entries);
    shared_state_archive(state);
    assert_int_equal(json_object_size(state->stored), 0);
}

TEST(stored_careers_leave_memory_and_a_replay_finds_each_as_it_was) {
    shared_state world_state, *state = &world_state;
    content *data = content_with("location: [{name: Earth, plot: [" PLOT ", " PLOT "]}]\n");
    shared_state_create(state, data);
    content_free(data);
    const int64_t ada = 7;
    json_t *joined = shared_state_join_entry(state, ada, "Ada", 0);
    assert_true(shared_state_apply(state, joined, NULL));
    json_decref(joined);
    plots_apply_lease(state->game, state->game->players,
                      &(command){.plot = {state->content->career.home, 2}}, &(quote){0});
    held_lease held = hold_world();
    state->archive = &held;
    journal_extent journal = {0}, replayed;
    take_first_place(state, &journal, 700, "Bo");
    assert_true(storage_checkpoint(&held, state, &journal));
    assert_int_equal(shared_state_stored_account(state, "Ada"), ada);
    assert_int_equal(shared_state_stored_account(state, "Cy"), 0);
    content *smaller = content_with("location: [{name: Earth, plot: [" PLOT "]}]\n");
    reason why;
    assert_false(shared_state_adopt(state, smaller, &why));
    assert_contains(why.text, "plot");
    content_free(smaller);

    // Ada's later career is stored by the time that the replay needs her earlier one.
    for (int i = 0; i < 4; i++) {
        world_advance(state->game, TICKS_PER_MINUTE);
        take_first_place(state, &journal, i % 2 ? 700 : ada, i % 2 ? "Bo" : "Ada");
    }
    take_first_place(state, &journal, ada, "Ada");
    assert_int_equal(LENGTH(state->game->players[0].plots), 1);
    static const atomic_bool never;
    shared_state again;
    assert_int_equal(
        storage_load(&held, &(load_options){INT64_MAX, &never}, &again, &replayed, &why),
        LOAD_DONE);
    assert_int_equal(state_hash(again.game), state_hash(state->game));
    shared_state_free(&again);

    assert_true(storage_checkpoint(&held, state, &journal));
    assert_int_equal(db_number(held.db, "SELECT count(*) FROM world_careers"), 2);
    shared_state_free(state);
    db_close(held.db);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_careers_leave_memory_and_a_replay_finds_each_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
