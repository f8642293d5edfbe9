#include "protocol/wire.h"
#include "store/career.h"
#include "store/stored.h"
#include "world/state.h"

static bool compare_states(const world *replayed, const json_t *stored_state, reason *why) {
    json_t *state = state_export(replayed);
    const char *differing = NULL;
    for (int i = 0; state_table_name(i) && !differing; i++) {
        const char *table = state_table_name(i);
        if (!json_equal(json_object_get(state, table), json_object_get(stored_state, table))) {
            differing = table;
        }
    }
    json_decref(state);
    return !differing || REFUSE(why, "table %s is not what its journal leads to.", differing);
}

static bool replay_all(save_file *save, const stored *tables, json_t *checkpoint, career *replay,
                       career_proof *out, reason *why) {
    if (!save_is_sealed(checkpoint)) {
        return REFUSE(why, "its checkpoint is missing or altered.");
    }
    replay->content = stored_content(tables, why);
    if (!replay->content) {
        return false;
    }
    if (!stored_matches(checkpoint, replay->content)) {
        return REFUSE(why, "its checkpoint is from another version of the rules. Playing it starts "
                           "a new one.");
    }
    json_t *start = json_loads(wire_text(checkpoint, "state"), JSON_REJECT_DUPLICATES, NULL);
    world *game = replay->game = state_import(replay->content, start, why);
    json_decref(start);
    if (!game) {
        return false;
    }
    int64_t first = wire_int(checkpoint, "sequence");
    int64_t stamped = wire_int(tables->stamp, "sequence");
    int64_t stamped_tick = wire_int(wire_row(tables->state, "world", 0), "tick");
    const save_progress *end = &tables->progress;
    *out = (career_proof){end->sequence - first, end->tick - game->tick, end->clock_moved};
    bool proven =
        (stamped_tick <= end->tick || REFUSE(why, "its state is ahead of its clock.")) &&
        stored_replay(save, game, first, stamped, stamped_tick, true, why) &&
        compare_states(game, tables->state, why) &&
        (stored_state_is_intact(tables) || REFUSE(why, "its state doesn't match its hash.")) &&
        stored_replay(save, game, stamped, end->sequence, end->tick, true, why);
    out->hash = state_hash(game);
    return proven;
}

bool career_verify(save_file *save, career_proof *out, reason *why) {
    reason cause;
    stored tables;
    career replay = {0};
    json_t *latest = database_select(&save->db, "SELECT * FROM checkpoint");
    bool proven = stored_read(save, &tables, &cause) &&
                  replay_all(save, &tables, json_array_get(latest, 0), &replay, out, &cause);
    json_decref(latest);
    career_free(&replay);
    stored_free(&tables);
    if (proven) {
        return true;
    }
    return save->db.error ? save_refuse(save, "", why)
                          : REFUSE(why, "%s fails the check: %s", save->path, cause.text);
}
