// A save's tables. Those of the state are made from the world's list, so a save's format is the
// version of the rules that wrote it. docs/saves.md describes the rest.
#pragma once

#include "store/database.h"
#include "world/world.h"

enum {
    SAVE_FORMAT_VERSION = WORLD_RULES_VERSION,
    SAVE_APPLICATION_ID = 0x534A6172, // "SJar"
};

// The state as the file has it, in the tables of whichever version wrote it.
json_t *format_read_state(database *db);

// Gives a file of any earlier version, or 0 for a new one, today's tables. Those of the state are
// left empty, so the caller must write one in the same transaction.
void format_migrate(database *db, int version);

// Whether every table that will be written to is as it was made. One that is not might read well,
// being empty, and fail only when play first needs it.
bool format_check(database *db, int version, reason *why);
