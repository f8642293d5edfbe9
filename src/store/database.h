// A thin layer over SQLite that speaks in JSON rows. The first error sticks, so a run of calls
// can be checked once at its end.
#pragma once

#include "base/reason.h"

#include <jansson.h>
#include <sqlite3.h>

typedef struct {
    sqlite3 *handle;
    int error; // SQLITE_OK until something fails
    char message[256];
} database;

// Keeps a file from running code of its own: an imported save may come from anyone.
void database_distrust(database *db);
void database_run(database *db, const char *sql);

// Rows as objects by column name. Values are integers, text or null; anything else is damage.
PRINTF_LIKE(2) json_t *database_select(database *db, const char *format, ...);
int64_t database_integer(database *db, const char *sql);

// The rows all have the same keys, which like `table` come from our own code.
void database_insert(database *db, const char *table, const json_t *rows);
// Takes the row.
void database_insert_one(database *db, const char *table, json_t *row);
void database_clear(database *db, const char *table);
