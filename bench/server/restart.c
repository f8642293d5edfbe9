// What a shared world costs its server: a restart after 30 days down with careless factories in it,
// and the careers of players who have lost their place.
#include "../host/away.h"
#include "factory/edit.h"
#include "server/catch_up.h"
#include "server/worlds/shared_state.h"
#include "server/worlds/storage.h"
#include "world/industry/plots.h"

enum { ACCOUNTS = 10, ROWS_EACH = 2, DEPARTURES = 3000 };

static const atomic_bool never;

static shared_state new_world(void) {
    static const char pack[] =
        "factory: {free_power: 200}\n"
        "system: {name: Sol, location: {name: Earth, plot: {price: 1, width: 40, height: 12,\n"
        "  deposit: {item: iron_ore, x: 0, y: 0, width: 1, height: 12}}}}\n";
    file_path path = file_beside_program("away-pack.yaml");
    require(file_write(path.text, pack, strlen(pack), &why));
    content *data = shared_state_load_content((const char *[]){path.text}, 1, &why);
    require(data);
    shared_state state;
    shared_state_create(&state, data);
    content_free(data);
    return state;
}

static void join(shared_state *state, int account, player_id place) {
    json_t *entry = shared_state_join_entry(state, account, format_digits(account).text, place);
    require(shared_state_apply(state, entry, &why));
    json_decref(entry);
}

static void build_rows(world *game, player *captain) {
    static factory_warehouse bin;
    const content *data = game->content;
    plots_apply_lease(game, captain, &(command){.plot = {data->career.home, 1}}, &(quote){0});
    factory_design row = splitter_row(data, "iron_ore", "iron_plate");
    for (int i = 0; i < ROWS_EACH; i++) {
        floor_edit *edits = NULL;
        EACH(part, row.parts) {
            arrput(edits, ((floor_edit){EDIT_BUILD, *part}));
        }
        factory_floor *floor = captain->plots[0].floor;
        require(floor_check_edits(floor, edits, LENGTH(edits), &(edit_quote){0}, &why));
        floor_apply_edits(floor, edits, LENGTH(edits), &bin);
        arrfree(edits);
        design_move(&row, 0, 6);
        world_advance(game, 7 * SHIFT_TICKS);
    }
    design_free(&row);
}

static void restart(void) {
    shared_state before = new_world(), after;
    for (player_id id = 0; id < ACCOUNTS; id++) {
        join(&before, id + 1, id);
        build_rows(before.game, &before.game->players[id]);
    }
    char *checkpoint = shared_state_checkpoint(&before);
    int64_t start = clock_cpu_ns();
    require(shared_state_restore(&after, checkpoint, NULL, &why));
    catch_up_to(after.game, after.game->tick + MONTH_TICKS, &never);
    printf("%d accounts with %d long rows each, after 30 days down: %.2f s, %ld MB; each made "
           "%" PRId64 "\n",
           ACCOUNTS, ROWS_EACH, seconds_since(start), peak_megabytes(),
           after.game->players[0].totals[0].made);
    free(checkpoint);
}

static void store_careers(bool has_archive) {
    static const char *const accounts[] = {"CREATE TABLE accounts (id {id}, banned BIGINT)", NULL};
    file_path path = file_beside_program("away-server.db");
    shell(path_format("rm -f '%s'*", path.text));
    held_lease held = {db_open(path.text, 2, &why), "main", 1};
    require(held.db && db_migrate(held.db, "accounts", accounts, &why) &&
            db_migrate(held.db, "worlds", storage_migrations, &why));
    db_run(held.db,
           "INSERT INTO worlds (name, fence, lease_until, tick_at) VALUES ('main', 1, 0, 0)");
    shared_state state = new_world();
    state.archive = has_archive ? &held : NULL;
    engine_limit_cache(state.game->engine, 0); // which would grow too, up to its own limit
    long before = peak_megabytes();
    for (int account = 1; account <= DEPARTURES; account++) {
        join(&state, account, 0);
        build_rows(state.game, state.game->players);
        shared_state_archive(&state);
    }
    printf("%d stored careers, kept in %s: %ld MB more\n", DEPARTURES,
           has_archive ? "the database" : "memory", peak_megabytes() - before);
}

int main(void) {
    if (is_child()) {
        restart();
    } else if (is_child()) {
        store_careers(true);
    } else {
        store_careers(false);
    }
    return EXIT_SUCCESS;
}
