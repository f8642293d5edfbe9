#include "store/format.h"

#include "protocol/wire.h"
#include "world/state.h"
#include "world/state/tables.h"

// The packs' own text is what the game loads. The other tables are drawn from it, for the state to
// refer to.
static const char content_tables[] =
    "CREATE TABLE pack_data (pack TEXT, path TEXT, text TEXT);"
    "CREATE TABLE system_data (name TEXT PRIMARY KEY, possessive TEXT);"
    "CREATE TABLE location_data (name TEXT PRIMARY KEY, type TEXT,"
    "  system TEXT REFERENCES system_data, body TEXT);"
    "CREATE TABLE commodity_data (name TEXT PRIMARY KEY, type TEXT, mean_price INTEGER,"
    "  standard_deviation INTEGER, space INTEGER);"
    "CREATE TABLE bank_data (name TEXT PRIMARY KEY, system TEXT REFERENCES system_data);"
    "CREATE TABLE ship_data (type TEXT PRIMARY KEY, mean_price INTEGER, holdspace INTEGER);";

static const char history_tables[] =
    "CREATE TABLE career (tick INTEGER, paid_until INTEGER, clock_moved INTEGER, player INTEGER,"
    "  sequence INTEGER, digest TEXT);"
    "CREATE TABLE state_stamp (sequence INTEGER, rules_version INTEGER, content_hash TEXT,"
    "  state_hash TEXT, digest TEXT);"
    "CREATE TABLE checkpoint (sequence INTEGER, rules_version INTEGER, content_hash TEXT,"
    "  state TEXT, digest TEXT);"
    "CREATE TABLE journal (sequence INTEGER PRIMARY KEY, tick INTEGER, player INTEGER,"
    "  message TEXT, digest TEXT);"
    "CREATE TABLE ranking (server TEXT, username TEXT, career TEXT, board TEXT, sequence INTEGER,"
    "  tick INTEGER, history TEXT, refusal TEXT);";

static void create_own_tables(database *db) {
    database_run(db, content_tables);
    database_run(db, history_tables);
}

// Money and hashes are text, since SQLite's integers stop at 64 bits.
static const char *sql_type(column_type type) {
    switch (type) {
    case COLUMN_PLACE:
    case COLUMN_PLACE_OR_NONE:
        return "TEXT REFERENCES location_data";
    case COLUMN_ITEM:
        return "TEXT REFERENCES commodity_data";
    case COLUMN_SHIP_TYPE:
        return "TEXT REFERENCES ship_data";
    case COLUMN_BANK:
        return "TEXT REFERENCES bank_data";
    default:
        return column_is_integer(type) ? "INTEGER" : "TEXT";
    }
}

static void create_state_tables(database *db) {
    for (const state_table *table = state_tables; table < state_tables + state_table_count;
         table++) {
        sqlite3_str *sql = sqlite3_str_new(NULL);
        sqlite3_str_appendf(sql, "CREATE TABLE %s (", table->name);
        if (table->per_player) {
            sqlite3_str_appendall(sql, text_equal(table->name, "player")
                                           ? "player INTEGER PRIMARY KEY, "
                                           : "player INTEGER NOT NULL REFERENCES player, ");
        }
        if (table->parent.column) {
            sqlite3_str_appendf(sql, "%s INTEGER, ", table->parent.column);
        }
        for (const state_column *column = table->columns; column->name; column++) {
            sqlite3_str_appendf(sql, "%s %s%s", column->name, sql_type(column->type),
                                column[1].name ? ", " : ")");
        }
        database_run(db, sqlite3_str_value(sql));
        sqlite3_free(sqlite3_str_finish(sql));
    }
}

// The latest first, which is an order that they can be dropped in.
static json_t *read_schema(database *db) {
    return database_select(
        db, "SELECT name, sql FROM sqlite_schema WHERE type = 'table' ORDER BY rowid DESC");
}

json_t *format_read_state(database *db) {
    json_t *state = json_object();
    json_t *tables = read_schema(db);
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const char *name = wire_text(json_array_get(tables, i), "name");
        if (state_knows_table(name)) {
            wire_put(state, name, database_select(db, "SELECT * FROM %s ORDER BY rowid", name));
        }
    }
    json_decref(tables);
    return state;
}

void format_migrate(database *db, int version) {
    char sql[128];
    json_t *tables = read_schema(db);
    for (size_t i = 0; i < json_array_size(tables); i++) {
        const char *name = wire_text(json_array_get(tables, i), "name");
        if (state_knows_table(name)) {
            text_format(sql, sizeof sql, "DROP TABLE %s", name);
            database_run(db, sql);
        }
    }
    json_decref(tables);
    if (version == 0) {
        create_own_tables(db);
    }
    create_state_tables(db);
    text_format(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
                SAVE_APPLICATION_ID, SAVE_FORMAT_VERSION);
    database_run(db, sql);
}

bool format_check(database *db, int version, reason *why) {
    assert(version <= SAVE_FORMAT_VERSION);
    database model = {0};
    model.error = sqlite3_open(":memory:", &model.handle);
    create_own_tables(&model);
    if (version == SAVE_FORMAT_VERSION) {
        create_state_tables(&model);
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
