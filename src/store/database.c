#include "store/database.h"

#include "base/text.h"

#include <stdarg.h>

// A commit that fails leaves the cause with the log's file, and not with the connection.
static int system_error(const database *db) {
    int cause = sqlite3_system_errno(db->handle);
    sqlite3_file *log = NULL;
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
    if (!cause && log && log->pMethods) {
        log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &cause);
    }
    return cause;
}

static bool note(database *db, int status) {
    bool fine = status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE;
    if (!fine && db->error == SQLITE_OK) {
        // The file ends within a page, which is no fault of the disk.
        if (status == SQLITE_IOERR &&
            sqlite3_extended_errcode(db->handle) == SQLITE_IOERR_SHORT_READ) {
            status = SQLITE_CORRUPT;
        }
        db->error = status;
        text_copy(db->message, sizeof db->message,
                  status == sqlite3_errcode(db->handle) ? sqlite3_errmsg(db->handle)
                                                        : sqlite3_errstr(status));
        // SQLite's own words, "disk I/O error", don't tell a quota from a dying disk.
        int cause = status == SQLITE_IOERR ? system_error(db) : 0;
        if (cause) {
            text_append(db->message, sizeof db->message, " (%s)", strerror(cause));
        }
    }
    return db->error == SQLITE_OK;
}

void database_distrust(database *db) {
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
}

void database_run(database *db, const char *sql) {
    if (db->error == SQLITE_OK) {
        note(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
    }
}

static sqlite3_stmt *prepare(database *db, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (db->error == SQLITE_OK) {
        note(db, sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL));
    }
    return statement;
}

static json_t *read_value(sqlite3_stmt *statement, int column) {
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(statement, column));
    case SQLITE_TEXT:
        return json_string((const char *)sqlite3_column_text(statement, column));
    case SQLITE_NULL:
        return json_null();
    default:
        return NULL;
    }
}

static bool step(database *db, sqlite3_stmt *statement) {
    int status = statement ? sqlite3_step(statement) : SQLITE_DONE;
    return note(db, status) && status == SQLITE_ROW;
}

json_t *database_select(database *db, const char *format, ...) {
    char sql[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sql, sizeof sql, format, arguments);
    va_end(arguments);

    json_t *rows = json_array();
    sqlite3_stmt *statement = prepare(db, sql);
    while (step(db, statement)) {
        json_t *row = json_object();
        for (int i = 0; i < sqlite3_column_count(statement); i++) {
            if (json_object_set_new(row, sqlite3_column_name(statement, i),
                                    read_value(statement, i))) {
                note(db, SQLITE_CORRUPT);
            }
        }
        json_array_append_new(rows, row);
    }
    sqlite3_finalize(statement);
    return rows;
}

int64_t database_integer(database *db, const char *sql) {
    sqlite3_stmt *statement = prepare(db, sql);
    int64_t value = step(db, statement) ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return value;
}

static sqlite3_stmt *prepare_insert(database *db, const char *table, json_t *sample) {
    char columns[1024] = "";
    char places[256] = "";
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(sample, key, value) {
        text_append(columns, sizeof columns, "%s\"%s\"", *columns ? "," : "", key);
        text_append(places, sizeof places, "%s?", *places ? "," : "");
    }
    char sql[2048];
    text_format(sql, sizeof sql, "INSERT INTO \"%s\" (%s) VALUES (%s)", table, columns, places);
    return prepare(db, sql);
}

static int bind_value(sqlite3_stmt *statement, int index, const json_t *value) {
    if (json_is_integer(value)) {
        return sqlite3_bind_int64(statement, index, json_integer_value(value));
    }
    return sqlite3_bind_text(statement, index, json_string_value(value), -1, SQLITE_STATIC);
}

void database_insert(database *db, const char *table, const json_t *rows) {
    if (json_array_size(rows) == 0) {
        return;
    }
    sqlite3_stmt *statement = prepare_insert(db, table, json_array_get(rows, 0));
    for (size_t i = 0; i < json_array_size(rows) && db->error == SQLITE_OK; i++) {
        int index = 0;
        const char *key = NULL;
        json_t *value = NULL;
        json_object_foreach(json_array_get(rows, i), key, value) {
            note(db, bind_value(statement, ++index, value));
        }
        step(db, statement);
        sqlite3_reset(statement);
    }
    sqlite3_finalize(statement);
}

void database_insert_one(database *db, const char *table, json_t *row) {
    json_t *rows = json_pack("[o]", row);
    if (!rows) {
        note(db, SQLITE_MISMATCH);
    }
    database_insert(db, table, rows);
    json_decref(rows);
}

void database_clear(database *db, const char *table) {
    char sql[128];
    text_format(sql, sizeof sql, "DELETE FROM \"%s\"", table);
    database_run(db, sql);
}
