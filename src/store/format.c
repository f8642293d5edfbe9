#include "store/format.h"

#include "base/text.h"
#include "protocol/wire.h"

static void (*const steps[SAVE_FORMAT_VERSION])(database *) = {format_step_to_1};

void format_migrate(database *db, int version) {
    for (; version < SAVE_FORMAT_VERSION; version++) {
        steps[version](db);
    }
    char sql[128];
    text_format(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                SAVE_APPLICATION_ID, SAVE_FORMAT_VERSION);
    database_run(db, sql);
}

static json_t *read_schema(database *db) {
    return database_select(db, "SELECT name, sql FROM sqlite_schema WHERE type = 'table'");
}

bool format_check(database *db, int version, reason *why) {
    assert(version <= SAVE_FORMAT_VERSION);
    database model = {0};
    model.error = sqlite3_open(":memory:", &model.handle);
    for (int step = 0; step < version; step++) {
        steps[step](&model);
    }
    json_t *wanted = read_schema(&model);
    json_t *found = json_pack("{s:o}", "tables", read_schema(db));
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(wanted); i++) {
        const json_t *table = json_array_get(wanted, i);
        const char *name = wire_text(table, "name");
        sound = json_equal(table, wire_find(found, "tables", "name", name)) ||
                REFUSE(why, "its table %s is missing or altered.", name);
    }
    json_decref(wanted);
    json_decref(found);
    sqlite3_close(model.handle);
    if (model.error && !db->error) {
        db->error = model.error;
        text_copy(db->message, sizeof db->message, sqlite3_errstr(model.error));
    }
    return sound && !db->error;
}
