#include "store/stored.h"

#include "base/hash.h"
#include "protocol/session.h"
#include "protocol/wire.h"
#include "world/state.h"

enum { ENTRIES_AT_A_TIME = 4096 };

static json_t *only_row(database *db, const char *table) {
    json_t *rows = database_select(db, "SELECT * FROM %s", table);
    json_t *row = json_array_size(rows) == 1 ? json_incref(json_array_get(rows, 0)) : NULL;
    json_decref(rows);
    return row;
}

bool stored_read(save_file *save, stored *out, reason *why) {
    database *db = &save->db;
    *out = (stored){.stamp = only_row(db, "state_stamp"),
                    .state = json_object(),
                    .packs = database_select(db, "SELECT * FROM pack_data ORDER BY rowid")};
    for (int i = 0; state_table_name(i); i++) {
        wire_put(out->state, state_table_name(i),
                 database_select(db, "SELECT * FROM %s ORDER BY rowid", state_table_name(i)));
    }
    json_t *row = only_row(db, "career");
    out->progress = (save_progress){wire_int(row, "tick"), wire_int(row, "sequence"),
                                    wire_int(row, "paid_until"), wire_int(row, "clock_moved") != 0,
                                    (player_id)wire_int(row, "player")};
    bool sound = !db->error && save_is_sealed(row) && save_is_sealed(out->stamp) &&
                 out->progress.player >= 0 && out->progress.player < WORLD_MAX_PLAYERS &&
                 imaxabs(MAX(out->progress.paid_until, -INT64_MAX)) < WORLD_MAX_TICK;
    json_decref(row);
    if (!sound) {
        return REFUSE(why, "its record of progress doesn't match its digest.");
    }
    return database_integer(db, "SELECT max(sequence) FROM journal") <= out->progress.sequence ||
           REFUSE(why, "its journal goes on past its last command.");
}

void stored_free(stored *self) {
    json_decref(self->stamp);
    json_decref(self->state);
    json_decref(self->packs);
}

// The packs as sources that point into `self`: an stb_ds array.
static content_source *stored_sources(const stored *self) {
    content_source *sources = NULL;
    for (size_t i = 0; i < json_array_size(self->packs); i++) {
        const json_t *row = json_array_get(self->packs, i);
        content_source file = {wire_text(row, "pack"), wire_text(row, "path"),
                               wire_text(row, "text")};
        arrput(sources, file);
    }
    return sources;
}

static bool has_content(const json_t *stamp, const content *data) {
    return text_equal(wire_text(stamp, "content_hash"), hash_format(data->hash).text);
}

content *stored_content(const stored *self, reason *why) {
    content_source *sources = stored_sources(self);
    content *data = content_from_sources(sources, LENGTH(sources), why);
    arrfree(sources);
    if (data && !has_content(self->stamp, data)) {
        reason_set(why, "its content doesn't match its hash.");
        content_free(data);
        return NULL;
    }
    return data;
}

bool stored_matches(const json_t *stamp, const content *data) {
    return wire_int(stamp, "rules_version") == WORLD_RULES_VERSION && has_content(stamp, data);
}

bool stored_state_is_intact(const stored *self) {
    json_t *digest = save_digest(self->state);
    bool intact = json_equal(digest, json_object_get(self->stamp, "state_hash"));
    json_decref(digest);
    return intact;
}

static bool advance_to(world *game, int64_t tick) {
    if (tick < game->tick || tick > WORLD_MAX_TICK) {
        return false;
    }
    world_advance(game, tick - game->tick);
    return true;
}

static bool replay_entry(world *game, json_t *row, int64_t sequence, bool exact, reason *why) {
    if (!save_is_sealed(row) || wire_int(row, "sequence") != sequence ||
        !advance_to(game, wire_int(row, "tick"))) {
        return REFUSE(why, "command %" PRId64 " of its journal is missing or altered.", sequence);
    }
    reason refusal;
    json_t *message = json_loads(wire_text(row, "message"), JSON_REJECT_DUPLICATES, NULL);
    bool done = session_replay(game, (player_id)wire_int(row, "player"), message, &refusal);
    json_decref(message);
    return done || !exact ||
           REFUSE(why, "command %" PRId64 " of its journal is against the rules. %s", sequence,
                  refusal.text);
}

bool stored_replay(save_file *save, world *game, int64_t after, int64_t last, int64_t tick,
                   bool exact, reason *why) {
    bool sound = true;
    while (sound && after < last) {
        json_t *rows = database_select(&save->db,
                                       "SELECT * FROM journal WHERE sequence > %" PRId64
                                       " ORDER BY sequence LIMIT %d",
                                       after, ENTRIES_AT_A_TIME);
        for (size_t i = 0; sound && i < ENTRIES_AT_A_TIME && after < last; i++) {
            sound = replay_entry(game, json_array_get(rows, i), ++after, exact, why);
        }
        json_decref(rows);
    }
    return sound && (advance_to(game, tick) || REFUSE(why, "its clock runs backwards."));
}
