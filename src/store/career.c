#include "store/career.h"

#include "base/hash.h"
#include "content/sources.h"
#include "protocol/session.h"
#include "protocol/wire.h"
#include "store/format.h"
#include "world/state.h"
#include "world/state/tables.h"

enum { ENTRIES_AT_A_TIME = 4096 };

// A save's tables as they were read. The reasons of the functions on it don't name the file.
typedef struct {
    save_progress progress;
    json_t *stamp; // what the state was written with, and after which command
    json_t *state;
    json_t *packs;
} stored;

static json_t *only_row(database *db, const char *table) {
    json_t *rows = database_select(db, "SELECT * FROM %s", table);
    json_t *row = json_array_size(rows) == 1 ? json_incref(json_array_get(rows, 0)) : NULL;
    json_decref(rows);
    return row;
}

static bool stored_read(save_file *save, stored *out, reason *why) {
    database *db = &save->db;
    *out = (stored){.stamp = only_row(db, "state_stamp"),
                    .state = format_read_state(db),
                    .packs = database_select(db, "SELECT * FROM pack_data ORDER BY rowid")};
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

static void stored_free(stored *self) {
    json_decref(self->stamp);
    json_decref(self->state);
    json_decref(self->packs);
}

bool career_read_progress(save_file *save, save_progress *out) {
    stored tables;
    bool read = stored_read(save, &tables, NULL);
    *out = tables.progress;
    stored_free(&tables);
    return read;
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

static content *stored_content(const stored *self, reason *why) {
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

static bool stored_state_is_intact(const stored *self) {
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

// `older` is NULL unless the command was answered under older rules.
static bool replay_entry(world *game, json_t *row, int64_t sequence, older_commands *older,
                         reason *why) {
    if (!save_is_sealed(row) || wire_int(row, "sequence") != sequence ||
        !advance_to(game, wire_int(row, "tick"))) {
        return REFUSE(why, "command %" PRId64 " of its journal is missing or altered.", sequence);
    }
    reason refusal;
    json_t *message = json_loads(wire_text(row, "message"), JSON_REJECT_DUPLICATES, NULL);
    bool done = (older ? session_replay_older : session_replay)(
        game, (player_id)wire_int(row, "player"), message, &refusal);
    if (older) {
        older->count++;
        if (!done && older->refused++ == 0) {
            reason_set(&older->first_refusal, "%s: %s", wire_text(message, "event"), refusal.text);
        }
    }
    json_decref(message);
    return done || older ||
           REFUSE(why, "command %" PRId64 " of its journal is against the rules. %s", sequence,
                  refusal.text);
}

// Replays the commands after one sequence number up to another, then runs on to `tick`.
static bool replay(save_file *save, world *game, int64_t after, int64_t last, int64_t tick,
                   older_commands *older, reason *why) {
    bool sound = true;
    while (sound && after < last) {
        json_t *rows = database_select(&save->db,
                                       "SELECT * FROM journal WHERE sequence > %" PRId64
                                       " ORDER BY sequence LIMIT %d",
                                       after, ENTRIES_AT_A_TIME);
        for (size_t i = 0; sound && i < ENTRIES_AT_A_TIME && after < last; i++) {
            sound = replay_entry(game, json_array_get(rows, i), ++after, older, why);
        }
        json_decref(rows);
    }
    return sound && (advance_to(game, tick) || REFUSE(why, "its clock runs backwards."));
}

save_batch career_batch(const career *self) {
    return (save_batch){self->progress, NULL, state_export(self->game), self->progress.sequence,
                        self->content};
}

void career_free(career *self) {
    world_free(self->game);
    content_free(self->content);
    *self = (career){0};
}

// A pack that is named again replaces the save's copy of it.
static bool is_superseded(const content_source *old, const source_list *fresh) {
    for (int i = 0; i < LENGTH(fresh->items); i++) {
        if (text_equal(old->pack, fresh->items[i].pack) ||
            (!source_is_base(&fresh->items[i]) && text_equal(old->text, fresh->items[i].text))) {
            return true;
        }
    }
    return false;
}

// Today's base, then the save's own packs, then those just named.
static content_source *merge_sources(const content *old, const source_list *fresh) {
    content_source *merged = NULL;
    int next = 0;
    while (next < LENGTH(fresh->items) && source_is_base(&fresh->items[next])) {
        arrput(merged, fresh->items[next++]);
    }
    for (int i = 0; i < old->source_count; i++) {
        if (!is_superseded(&old->sources[i], fresh)) {
            arrput(merged, old->sources[i]);
        }
    }
    while (next < LENGTH(fresh->items)) {
        arrput(merged, fresh->items[next++]);
    }
    return merged;
}

static bool has_same_text(const content *old, const content_source *sources) {
    bool same = LENGTH(sources) == old->source_count;
    for (int i = 0; same && i < LENGTH(sources); i++) {
        same = text_equal(old->sources[i].text, sources[i].text);
    }
    return same;
}

static bool move_to(career *self, const content_source *sources, reason *why) {
    content *data = content_renew(self->content, sources, LENGTH(sources), why);
    if (data && data->hash == self->content->hash) {
        content_free(data);
        return true;
    }
    world *game = data ? state_move(self->game, data, why) : NULL;
    if (!game) {
        content_free(data);
        return false;
    }
    career moved = {data, game, self->progress, true, self->older};
    career_free(self);
    *self = moved;
    return true;
}

static bool refresh_content(career *self, const char *const *packs, int pack_count, reason *why) {
    problem_list problems = {0};
    source_list fresh = {0};
    sources_add_base(&fresh, CONTENT_BASE_FOLDER, &problems);
    for (int i = 0; i < pack_count; i++) {
        sources_add_pack(&fresh, packs[i], &problems);
    }
    bool refreshed = problem_count(&problems) == 0;
    if (refreshed) {
        content_source *merged = merge_sources(self->content, &fresh);
        refreshed = has_same_text(self->content, merged) || move_to(self, merged, why);
        arrfree(merged);
    } else {
        problems_explain(&problems, why);
    }
    problems_free(&problems);
    sources_free(&fresh);
    return refreshed;
}

static bool rebuild(save_file *save, const stored *tables, career *out, reason *why) {
    if (!stored_state_is_intact(tables)) {
        return REFUSE(why, "its state doesn't match its hash.");
    }
    out->progress = tables->progress;
    out->content = stored_content(tables, why);
    int64_t version = wire_int(tables->stamp, "rules_version");
    if (out->content && state_upgrade(out->content, tables->state, version, why)) {
        out->game = state_import(out->content, tables->state, why);
    }
    if (!out->game) {
        return false;
    }
    // Commands lie beyond the state only after a crash.
    out->needs_checkpoint = version < WORLD_RULES_VERSION || save->version < SAVE_FORMAT_VERSION;
    return replay(save, out->game, wire_int(tables->stamp, "sequence"), out->progress.sequence,
                  out->progress.tick, out->needs_checkpoint ? &out->older : NULL, why) &&
           (out->progress.player < LENGTH(out->game->players) ||
            REFUSE(why, "its player is missing."));
}

bool career_restore(save_file *save, const char *const *packs, int pack_count, career *out,
                    reason *why) {
    *out = (career){0};
    reason cause;
    stored tables;
    bool restored = stored_read(save, &tables, &cause);
    if (restored && wire_int(tables.stamp, "rules_version") > WORLD_RULES_VERSION) {
        restored = REFUSE(why, "%s is from a newer version of Starjar.", save->path);
    } else if (!restored || !rebuild(save, &tables, out, &cause)) {
        restored = false;
        save_refuse(save, cause.text, why);
    }
    stored_free(&tables);

    // If today's base doesn't suit this career, it plays on with its own copy of the content.
    if (restored && !refresh_content(out, packs, pack_count, &cause) && pack_count) {
        restored = REFUSE(why, "%s can't take those packs. %s", save->path, cause.text);
    }
    if (!restored) {
        career_free(out);
    }
    return restored;
}

save_file *career_open_sound(const char *path, reason *why) {
    save_file *save = save_open_checking_log(path, why);
    career trial = {0};
    bool sound = save && career_restore(save, NULL, 0, &trial, why);
    career_free(&trial);
    if (!sound) {
        save_close(save);
        return NULL;
    }
    return save;
}

bool career_copy(const char *from, const char *to, reason *why) {
    save_file *save = career_open_sound(from, why);
    bool copied = save && save_copy(save, to, why);
    save_close(save);
    return copied;
}

static bool compare_states(const world *replayed, const json_t *stored_state, reason *why) {
    json_t *state = state_export(replayed);
    const char *differing = NULL;
    for (int i = 0; i < state_table_count && !differing; i++) {
        const char *table = state_tables[i].name;
        if (!json_equal(json_object_get(state, table), json_object_get(stored_state, table))) {
            differing = table;
        }
    }
    json_decref(state);
    return !differing || REFUSE(why, "table %s is not what its journal leads to.", differing);
}

static bool replay_all(save_file *save, const stored *tables, json_t *checkpoint, career *again,
                       career_proof *out, reason *why) {
    if (!save_is_sealed(checkpoint)) {
        return REFUSE(why, "its checkpoint is missing or altered.");
    }
    again->content = stored_content(tables, why);
    if (!again->content) {
        return false;
    }
    if (wire_int(checkpoint, "rules_version") != WORLD_RULES_VERSION ||
        !has_content(checkpoint, again->content)) {
        return REFUSE(why, "its checkpoint is from another version of the rules. Playing it starts "
                           "a new one.");
    }
    json_t *start = json_loads(wire_text(checkpoint, "state"), JSON_REJECT_DUPLICATES, NULL);
    world *game = again->game = state_import(again->content, start, why);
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
        replay(save, game, first, stamped, stamped_tick, NULL, why) &&
        compare_states(game, tables->state, why) &&
        (stored_state_is_intact(tables) || REFUSE(why, "its state doesn't match its hash.")) &&
        replay(save, game, stamped, end->sequence, end->tick, NULL, why);
    out->hash = state_hash(game);
    return proven;
}

bool career_verify(save_file *save, career_proof *out, reason *why) {
    reason cause;
    stored tables;
    career again = {0};
    json_t *latest = database_select(&save->db, "SELECT * FROM checkpoint");
    bool proven = stored_read(save, &tables, &cause) &&
                  replay_all(save, &tables, json_array_get(latest, 0), &again, out, &cause);
    json_decref(latest);
    career_free(&again);
    stored_free(&tables);
    if (proven) {
        return true;
    }
    return save->db.error ? save_refuse(save, "", why)
                          : REFUSE(why, "%s fails the check: %s", save->path, cause.text);
}

// Enough of a career to tell whether another follows from it.
typedef struct {
    uint64_t seed;
    save_progress progress;
    json_t *journal; // each command's `sequence` and `digest`
} career_outline;

static bool read_outline(save_file *save, career_outline *out) {
    career found = {0};
    if (!career_restore(save, NULL, 0, &found, NULL)) {
        return false;
    }
    *out = (career_outline){
        found.game->seed, found.progress,
        database_select(&save->db, "SELECT sequence, digest FROM journal ORDER BY sequence")};
    career_free(&found);
    return true;
}

static const json_t *command_numbered(const career_outline *outline, int64_t sequence) {
    int64_t first = wire_int(json_array_get(outline->journal, 0), "sequence");
    return sequence < first ? NULL : json_array_get(outline->journal, (size_t)(sequence - first));
}

static bool follows_from(const career_outline *later, const career_outline *earlier) {
    bool follows = later->seed == earlier->seed && later->progress.tick >= earlier->progress.tick &&
                   later->progress.sequence >= earlier->progress.sequence;
    for (size_t i = 0; follows && i < json_array_size(earlier->journal); i++) {
        const json_t *entry = json_array_get(earlier->journal, i);
        const json_t *again = command_numbered(later, wire_int(entry, "sequence"));
        follows = !again || json_equal(entry, again);
    }
    return follows;
}

// Pages from two files can each be sound, and still leave commands out between them.
static bool journal_has_gap(const career_outline *outline) {
    int64_t last = outline->progress.sequence;
    return json_array_size(outline->journal) &&
           wire_int(command_numbered(outline, last), "sequence") != last;
}

// With its log, a save is sound and follows from the file alone, if that is sound too.
static bool log_is_stale(const char *path) {
    career_outline with = {0};
    career_outline alone = {0};
    save_file *save = save_new(path);
    bool sound = save_connect(save, LOG_READ, NULL) && read_outline(save, &with);
    bool damaged = sound ? journal_has_gap(&with) : save->is_damaged;
    save_close(save);

    save = save_new(path);
    bool stale = (sound || damaged) && save_connect(save, LOG_IGNORED, NULL) &&
                 read_outline(save, &alone) && (damaged || !follows_from(&with, &alone));
    save_close(save);
    json_decref(with.journal);
    json_decref(alone.journal);
    return stale;
}

bool career_carries_on_from(save_file *save, const char *path) {
    career_outline later = {0};
    career_outline earlier = {0};
    save_file *other = save_open(path, NULL);
    bool follows = other && read_outline(other, &earlier) && read_outline(save, &later) &&
                   command_numbered(&later, earlier.progress.sequence) &&
                   follows_from(&later, &earlier);
    save_close(other);
    json_decref(later.journal);
    json_decref(earlier.journal);
    return follows;
}

save_file *save_open_checking_log(const char *path, reason *why) {
    bool stale = file_inspect(save_log_path(path).text).bytes && log_is_stale(path);
    save_file *save = save_new(path);
    if (!save_connect(save, stale ? LOG_IGNORED : LOG_READ, why)) {
        save_close(save);
        return NULL;
    }
    return save;
}
