#include "base/format.h"
#include "base/hash.h"
#include "platform/paths.h"
#include "protocol/wire.h"
#include "store/format.h"
#include "store/ranking.h"
#include "store/save.h"
#include "world/state/tables.h"

static void put_as_text(json_t *row, const char *key, const json_t *value) {
    char *text = json_dumps(value, JSON_COMPACT);
    wire_put_text(row, key, text);
    free(text);
}

json_t *save_journal_entry(int64_t sequence, int64_t tick, player_id sender,
                           const json_t *message) {
    json_t *row = json_object();
    wire_put_int(row, "sequence", sequence);
    wire_put_int(row, "tick", tick);
    wire_put_int(row, "player", sender);
    put_as_text(row, "message", message);
    return save_seal(row);
}

static void share(json_t **held, json_t *later) {
    json_decref(*held);
    *held = json_incref(later);
}

void save_batch_add(save_batch *batch, const save_batch *later) {
    batch->progress = later->progress;
    batch->content = later->content ?: batch->content;
    batch->with_content |= later->with_content;
    batch->checkpoint |= later->checkpoint;
    if (later->entries) {
        batch->entries = batch->entries ?: json_array();
        json_array_extend(batch->entries, later->entries);
    }
    if (later->state) {
        share(&batch->state, later->state);
        share(&batch->stamp_row, later->stamp_row);
        share(&batch->checkpoint_row, later->checkpoint_row);
        batch->state_sequence = later->state_sequence;
    }
    if (later->ranking) {
        share(&batch->ranking, later->ranking);
    }
}

void save_batch_free(save_batch *batch) {
    json_decref(batch->entries);
    json_decref(batch->state);
    json_decref(batch->ranking);
    json_decref(batch->stamp_row);
    json_decref(batch->checkpoint_row);
    *batch = (save_batch){batch->progress};
}

static void write_content(database *db, const content *data) {
    static const char *const tables[] = {"pack_data",      "location_data", "system_data",
                                         "commodity_data", "ship_data",     "bank_data"};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        database_clear(db, tables[i]);
    }
    EACH_OF(file, data->sources, data->source_count) {
        char pack[1024];
        char path[1024];
        text_printable(pack, sizeof pack, file->pack);
        text_printable(path, sizeof path, path_name(file->path));
        database_insert_one(db, "pack_data",
                            json_pack("{ssssss}", "pack", pack, "path", path, "text", file->text));
    }
    EACH_OF(row, data->systems, data->system_count) {
        database_insert_one(db, "system_data",
                            json_pack("{ssss?}", "name", row->name, "possessive", row->possessive));
    }
    EACH_OF(row, data->places, data->place_count) {
        database_insert_one(db, "location_data",
                            json_pack("{ssss?ssss}", "name", row->name, "type", row->type, "system",
                                      data->systems[row->system].name, "body",
                                      data->bodies[row->body].name));
    }
    EACH_OF(row, data->items, data->item_count) {
        database_insert_one(db, "commodity_data",
                            json_pack("{sssssssssi}", "name", row->name, "type",
                                      data->categories[row->category].name, "mean_price",
                                      format_digits(row->mean_price).text, "standard_deviation",
                                      format_digits(row->standard_deviation).text, "space",
                                      row->space));
    }
    EACH_OF(row, data->banks, data->bank_count) {
        database_insert_one(
            db, "bank_data",
            json_pack("{ssss}", "name", row->name, "system", data->systems[row->system].name));
    }
    EACH_OF(row, data->ship_types, data->ship_type_count) {
        database_insert_one(db, "ship_data",
                            json_pack("{sssssI}", "type", row->name, "mean_price",
                                      format_digits(row->mean_price).text, "holdspace",
                                      (json_int_t)row->holdspace));
    }
}

static json_t *new_stamp(const save_batch *batch) {
    json_t *row = json_object();
    wire_put_int(row, "sequence", batch->state_sequence);
    wire_put_int(row, "rules_version", WORLD_RULES_VERSION);
    wire_put_text(row, "content_hash", hash_format(batch->content->hash).text);
    return row;
}

static json_t *stamp_row(const save_batch *batch) {
    json_t *row = new_stamp(batch);
    wire_put(row, "state_hash", save_digest(batch->state));
    return save_seal(row);
}

static json_t *checkpoint_row(const save_batch *batch) {
    json_t *row = new_stamp(batch);
    put_as_text(row, "state", batch->state);
    return save_seal(row);
}

bool save_batch_make_row(save_batch *batch) {
    if (!batch->stamp_row) {
        batch->stamp_row = stamp_row(batch);
    } else if (!batch->checkpoint_row) {
        batch->checkpoint_row = checkpoint_row(batch);
    } else {
        return false;
    }
    return true;
}

static bool journal_is_long(database *db) {
    return database_integer(db, "SELECT sum(length(message)) FROM journal"
                                " WHERE sequence > (SELECT max(sequence) FROM checkpoint)") >=
           SAVE_JOURNAL_BYTES;
}

static void write_checkpoint(database *db, const save_batch *batch) {
    database_clear(db, "checkpoint");
    database_insert_one(db, "checkpoint",
                        json_incref(batch->checkpoint_row) ?: checkpoint_row(batch));
    ranking_trim_journal(db);
}

static void clear_state(database *db) {
    for (int i = 0; i < state_table_count; i++) {
        database_clear(db, state_tables[i].name);
    }
}

static void write_state(database *db, const save_batch *batch) {
    if (batch->checkpoint || journal_is_long(db)) {
        write_checkpoint(db, batch);
    }
    for (int i = 0; i < state_table_count; i++) {
        database_insert(db, state_tables[i].name,
                        json_object_get(batch->state, state_tables[i].name));
    }
    database_clear(db, "state_stamp");
    database_insert_one(db, "state_stamp", json_incref(batch->stamp_row) ?: stamp_row(batch));
}

static void write_progress(database *db, const save_progress *progress) {
    json_t *row = json_object();
    wire_put_int(row, "tick", progress->tick);
    wire_put_int(row, "paid_until", progress->paid_until);
    wire_put_int(row, "clock_moved", progress->clock_moved);
    wire_put_int(row, "player", progress->player);
    wire_put_int(row, "sequence", progress->sequence);
    database_clear(db, "career");
    database_insert_one(db, "career", save_seal(row));
}

// With this hook SQLite leaves it to us to fold the log in, which must wait for a look at the file.
static int note_log_length(void *context, sqlite3 *handle, const char *name, int pages) {
    (void)handle, (void)name;
    ((save_file *)context)->log_pages = pages;
    return SQLITE_OK;
}

bool save_write(save_file *save, const save_batch *batch, reason *why) {
    database *db = &save->db;
    if (!save_prepare_to_write(save, why)) {
        return false;
    }
    sqlite3_wal_hook(db->handle, note_log_length, save);
    db->error = SQLITE_OK;
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    if (save->version == 0) {
        database_run(db, "PRAGMA auto_vacuum = FULL"); // so that trimming shrinks the file
    }
    database_run(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                     "PRAGMA journal_size_limit = 655360;" // for after one large write
                     "PRAGMA foreign_keys = ON; BEGIN IMMEDIATE; PRAGMA defer_foreign_keys = ON");
    if (save->version < SAVE_FORMAT_VERSION) {
        assert(batch->state);
        format_migrate(db, save->version);
    }
    database_insert(db, "journal", batch->entries);
    if (batch->ranking) {
        ranking_write(db, batch->ranking);
    }
    if (batch->state) { // first, or each row of content is looked for in it
        clear_state(db);
    }
    if (batch->with_content) {
        write_content(db, batch->content);
    }
    if (batch->state) {
        write_state(db, batch);
    }
    write_progress(db, &batch->progress);
    database_run(db, "COMMIT");
    if (db->error) {
        // Some errors have rolled back already, so this one's own result means nothing.
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
        return save_refuse(save, "", why);
    }
    save->version = SAVE_FORMAT_VERSION;
    return true;
}
