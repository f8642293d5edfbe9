#include "store/career.h"

#include "base/hash.h"
#include "content/sources.h"
#include "platform/clock.h"
#include "protocol/session.h"
#include "protocol/wire.h"
#include "store/format.h"
#include "world/pace.h"
#include "world/state.h"
#include "world/state/tables.h"

enum { ENTRIES_AT_A_TIME = 4096, PIECE_MS = 10 };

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

// All but the state and the packs.
static bool stored_read_progress(save_file *save, stored *out, reason *why) {
    database *db = &save->db;
    *out = (stored){.stamp = only_row(db, "state_stamp")};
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

static bool stored_read(save_file *save, stored *out, reason *why) {
    json_t *state = format_read_state(&save->db);
    json_t *packs = database_select(&save->db, "SELECT * FROM pack_data ORDER BY rowid");
    bool sound = stored_read_progress(save, out, why);
    out->state = state;
    out->packs = packs;
    return sound;
}

static void stored_free(stored *self) {
    json_decref(self->stamp);
    json_decref(self->state);
    json_decref(self->packs);
}

bool career_read_progress(save_file *save, save_progress *out) {
    stored tables;
    bool read = stored_read_progress(save, &tables, NULL);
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
                   reason *why) {
    bool sound = true;
    while (sound && after < last) {
        json_t *rows = database_select(&save->db,
                                       "SELECT * FROM journal WHERE sequence > %" PRId64
                                       " ORDER BY sequence LIMIT %d",
                                       after, ENTRIES_AT_A_TIME);
        for (size_t i = 0; sound && i < ENTRIES_AT_A_TIME && after < last; i++) {
            sound = replay_entry(game, json_array_get(rows, i), ++after, NULL, why);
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
    save_batch_free(&self->checkpoint);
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

// Today's base with these packs added. `*out` is NULL if the career has that already.
static bool renew_content(const content *old, const char *const *packs, int pack_count,
                          content **out, reason *why) {
    problem_list problems = {0};
    source_list fresh = {0};
    sources_add_base(&fresh, CONTENT_BASE_FOLDER, &problems);
    for (int i = 0; i < pack_count; i++) {
        sources_add_pack(&fresh, packs[i], &problems);
    }
    bool renewed = problem_count(&problems) == 0;
    if (renewed) {
        content_source *merged = merge_sources(old, &fresh);
        if (!has_same_text(old, merged)) {
            *out = content_renew(old, merged, LENGTH(merged), why);
            renewed = *out;
        }
        arrfree(merged);
    } else {
        problems_explain(&problems, why);
    }
    if (*out && (*out)->hash == old->hash) {
        content_free(*out);
        *out = NULL;
    }
    problems_free(&problems);
    sources_free(&fresh);
    return renewed;
}

typedef enum {
    LOAD_TABLES,
    LOAD_DIGEST,
    LOAD_CONTENT,
    LOAD_STATE,
    LOAD_JOURNAL,
    // Moving on to today's content.
    LOAD_RENEWAL,
    LOAD_OLD_STATE,
    LOAD_NEW_STATE,
    LOAD_CHECKPOINT, // only to save the host the time
    LOADED
} load_stage;

struct career_loader {
    save_file *save;
    const char *const *packs;
    int pack_count;
    load_stage stage;
    stored tables;
    state_importer importer;
    int64_t replayed; // the number of the last command
    catch_up_pace pace;
    state_exporter exporter;
    career found;
    content *renewed;
    bool failed;
    reason refusal;
};

career_loader *career_load_begin(save_file *save, const char *const *packs, int pack_count) {
    career_loader *self = NEW(career_loader);
    *self = (career_loader){save, packs, pack_count};
    return self;
}

static int64_t stored_version(const stored *tables) {
    return wire_int(tables->stamp, "rules_version");
}

static bool load_content(career_loader *self, reason *why) {
    const stored *tables = &self->tables;
    self->found.progress = tables->progress;
    self->found.needs_checkpoint =
        stored_version(tables) < WORLD_RULES_VERSION || self->save->version < SAVE_FORMAT_VERSION;
    self->replayed = wire_int(tables->stamp, "sequence");
    self->found.content = stored_content(tables, why);
    self->importer = (state_importer){self->found.content, tables->state};
    return self->found.content &&
           state_upgrade(self->found.content, tables->state, stored_version(tables), why);
}

// False if the world has got to that tick, or should not.
static bool advance_a_piece(career_loader *self, int64_t tick) {
    world *game = self->found.game;
    if (tick <= game->tick || tick > MIN(self->found.progress.tick, WORLD_MAX_TICK)) {
        return false;
    }
    int64_t began = clock_uptime_ms();
    world_advance(game, pace_next(&self->pace, game, tick - game->tick));
    pace_note(&self->pace, clock_uptime_ms() - began, PIECE_MS);
    return true;
}

// Commands and time lie beyond the state only after a crash. This takes one, or a piece.
static bool load_journal(career_loader *self, reason *why) {
    career *out = &self->found;
    if (self->replayed < out->progress.sequence) {
        json_t *rows = database_select(
            &self->save->db, "SELECT * FROM journal WHERE sequence = %" PRId64, self->replayed + 1);
        json_t *row = json_array_get(rows, 0);
        bool sound = advance_a_piece(self, wire_int(row, "tick")) ||
                     replay_entry(out->game, row, ++self->replayed,
                                  out->needs_checkpoint ? &out->older : NULL, why);
        json_decref(rows);
        return sound;
    }
    if (advance_a_piece(self, out->progress.tick)) {
        return true;
    }
    self->stage = LOAD_RENEWAL;
    return (out->game->tick == out->progress.tick || REFUSE(why, "its clock runs backwards.")) &&
           (out->progress.player < LENGTH(out->game->players) ||
            REFUSE(why, "its player is missing."));
}

static bool read_stage(career_loader *self, reason *why) {
    switch (self->stage++) {
    case LOAD_TABLES:
        return stored_read(self->save, &self->tables, why);
    case LOAD_DIGEST:
        return stored_state_is_intact(&self->tables) ||
               REFUSE(why, "its state doesn't match its hash.");
    case LOAD_CONTENT:
        return load_content(self, why);
    case LOAD_STATE:
        self->stage = state_import_step(&self->importer, why) ? LOAD_STATE : LOAD_JOURNAL;
        self->found.game = self->importer.game;
        return self->found.game;
    default:
        self->stage = LOAD_JOURNAL;
        self->importer = (state_importer){0};
        return load_journal(self, why);
    }
}

static bool export_more(career_loader *self) {
    if (!self->exporter.state) {
        self->exporter = state_export_begin(self->found.game);
        return true;
    }
    return state_export_step(&self->exporter);
}

static bool end_move(career_loader *self) {
    state_export_end(&self->exporter);
    career moved = {self->renewed, self->importer.game, self->found.progress, true,
                    self->found.older};
    self->renewed = NULL;
    self->importer = (state_importer){0};
    self->stage = LOAD_CHECKPOINT;
    bool has_moved = moved.game;
    career_free(has_moved ? &self->found : &moved);
    self->found = has_moved ? moved : self->found;
    return has_moved;
}

// After a failure the career is as it was.
static bool move_stage(career_loader *self, reason *why) {
    if (self->stage == LOAD_RENEWAL) {
        bool renewed =
            renew_content(self->found.content, self->packs, self->pack_count, &self->renewed, why);
        self->stage = self->renewed ? LOAD_OLD_STATE : LOAD_CHECKPOINT;
        return renewed;
    }
    if (self->stage == LOAD_NEW_STATE) {
        return state_import_step(&self->importer, why) || end_move(self);
    }
    if (!export_more(self)) {
        self->importer = (state_importer){self->renewed, self->exporter.state};
        self->stage = LOAD_NEW_STATE;
    }
    return true;
}

static bool make_more_checkpoint(career_loader *self) {
    career *now = &self->found;
    if (now->checkpoint.state) {
        return save_batch_make_row(&now->checkpoint);
    }
    if (!export_more(self)) {
        now->checkpoint = (save_batch){now->progress, NULL, json_incref(self->exporter.state),
                                       now->progress.sequence, now->content};
    }
    return true;
}

static bool take_step(career_loader *self, reason *why) {
    const char *path = self->save->path;
    reason cause;
    if (self->stage == LOAD_DIGEST && stored_version(&self->tables) > WORLD_RULES_VERSION) {
        return REFUSE(why, "%s is from a newer version of Starjar.", path);
    }
    if (self->stage <= LOAD_JOURNAL) {
        return read_stage(self, &cause) || save_refuse(self->save, cause.text, why);
    }
    if (self->stage < LOAD_CHECKPOINT) {
        // If today's base doesn't suit this career, it plays on with its own copy of the content.
        return move_stage(self, &cause) || !self->pack_count ||
               REFUSE(why, "%s can't take those packs. %s", path, cause.text);
    }
    if (!self->found.needs_checkpoint || !make_more_checkpoint(self)) {
        self->stage = LOADED;
    }
    return true;
}

static void forget_work(career_loader *self) {
    stored_free(&self->tables);
    state_export_end(&self->exporter);
    if (self->renewed) {
        world_free(self->importer.game);
        content_free(self->renewed);
    }
    career_free(&self->found);
    *self = (career_loader){self->save, self->packs, self->pack_count};
}

// A log is dropped only for a file that is sound without it, so the last try is always with the
// log.
static bool try_other_reading(career_loader *self) {
    save_file *save = self->save;
    if (!save->log_is_in_doubt || !(save->is_damaged || save->has_stale_log)) {
        return false;
    }
    forget_work(self);
    bool connected = !save->has_stale_log && save_connect(save, LOG_IGNORED, NULL);
    save->log_is_in_doubt = connected;
    return connected || save_connect(save, LOG_READ, &self->refusal);
}

bool career_load_step(career_loader *self) {
    if (!self->failed && self->stage != LOADED) {
        bool is_reading = self->stage <= LOAD_JOURNAL;
        self->failed = !take_step(self, &self->refusal) && !(is_reading && try_other_reading(self));
    }
    return !self->failed && self->stage != LOADED;
}

// The floors are most of the work.
int career_load_permille(const career_loader *self) {
    const world *game = self->found.game;
    size_t loaded = 0;
    for (int i = 0; game && i < LENGTH(game->players); i++) {
        loaded += arrlenu(game->players[i].plots);
    }
    size_t floors = json_array_size(json_object_get(self->tables.state, "plot"));
    return (int)(1000 * (MIN(loaded, floors) + self->stage) / (floors + LOADED + 1));
}

void career_load_abandon(career_loader *self) {
    if (self) {
        forget_work(self);
        free(self);
    }
}

bool career_load_end(career_loader *self, career *out, reason *why) {
    while (self->stage < LOAD_CHECKPOINT && career_load_step(self)) {
    }
    bool restored = !self->failed || REFUSE(why, "%s", self->refusal.text);
    *out = restored ? self->found : (career){0};
    self->found = restored ? (career){0} : self->found;
    career_load_abandon(self);
    return restored;
}

bool career_restore(save_file *save, const char *const *packs, int pack_count, career *out,
                    reason *why) {
    return career_load_end(career_load_begin(save, packs, pack_count), out, why);
}

static bool is_sound(save_file *save, reason *why) {
    career trial;
    bool sound = career_restore(save, NULL, 0, &trial, why);
    career_free(&trial);
    return sound;
}

save_file *career_open_sound(const char *path, reason *why) {
    save_file *save = save_open_choosing_log(path, why);
    if (!save || !is_sound(save, why)) {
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
        replay(save, game, first, stamped, stamped_tick, why) &&
        compare_states(game, tables->state, why) &&
        (stored_state_is_intact(tables) || REFUSE(why, "its state doesn't match its hash.")) &&
        replay(save, game, stamped, end->sequence, end->tick, why);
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

// Enough of a career to tell whether another follows from it. It is quick to read, and unchecked.
typedef struct {
    json_t *world; // its `seed`
    save_progress progress;
    json_t *journal; // each command's `sequence` and `digest`
} career_outline;

static bool read_outline(save_file *save, career_outline *out) {
    stored tables;
    out->world = database_select(&save->db, "SELECT seed FROM world");
    out->journal =
        database_select(&save->db, "SELECT sequence, digest FROM journal ORDER BY sequence");
    bool read =
        stored_read_progress(save, &tables, NULL) && stored_version(&tables) <= WORLD_RULES_VERSION;
    out->progress = tables.progress;
    stored_free(&tables);
    return read;
}

static void outline_free(career_outline *self) {
    json_decref(self->world);
    json_decref(self->journal);
}

static const json_t *command_numbered(const career_outline *outline, int64_t sequence) {
    int64_t first = wire_int(json_array_get(outline->journal, 0), "sequence");
    return sequence < first ? NULL : json_array_get(outline->journal, (size_t)(sequence - first));
}

static bool follows_from(const career_outline *later, const career_outline *earlier) {
    bool follows = json_equal(later->world, earlier->world) &&
                   later->progress.tick >= earlier->progress.tick &&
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

bool career_carries_on_from(save_file *save, const char *path) {
    career_outline later = {0};
    career_outline earlier = {0};
    save_file *other = save_open(path, NULL);
    bool follows = other && read_outline(other, &earlier) && read_outline(save, &later) &&
                   command_numbered(&later, earlier.progress.sequence) &&
                   follows_from(&later, &earlier) && is_sound(other, NULL) && is_sound(save, NULL);
    save_close(other);
    outline_free(&later);
    outline_free(&earlier);
    return follows;
}

// With its own log, a save is sound and follows from the file alone.
save_file *save_open_choosing_log(const char *path, reason *why) {
    career_outline with = {0};
    career_outline alone = {0};
    save_file *save = save_new(path);
    bool in_doubt = file_inspect(save_log_path(path).text).bytes &&
                    save_connect(save, LOG_IGNORED, NULL) && read_outline(save, &alone);
    bool connected = save_connect(save, LOG_READ, why);
    if (in_doubt && (connected ? read_outline(save, &with) &&
                                     (journal_has_gap(&with) || !follows_from(&with, &alone))
                               : save->is_damaged)) {
        connected = save_connect(save, LOG_IGNORED, why);
    }
    save->log_is_in_doubt = in_doubt;
    outline_free(&with);
    outline_free(&alone);
    if (!connected) {
        save_close(save);
        return NULL;
    }
    return save;
}

save_file *save_open_checking_log(const char *path, reason *why) {
    save_file *save = save_open_choosing_log(path, why);
    if (save && save->log_is_in_doubt && !is_sound(save, NULL)) {
        save_close(save);
        return save_open(path, why);
    }
    return save;
}
