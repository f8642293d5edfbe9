// The versions of the save format. Each has a file of its own with the step that leads to it.
#pragma once

#include "store/database.h"

enum {
    SAVE_FORMAT_VERSION = 1,
    SAVE_APPLICATION_ID = 0x534A6172, // "SJar"
};

void format_step_to_1(database *db);

// Brings a file from any earlier version, or 0 for a new one, to the present one.
// The caller holds a transaction open.
void format_migrate(database *db, int version);

// Whether every table of that version is as it was made. One that is not might read well, being
// empty, and fail only when play first needs to write to it.
bool format_check(database *db, int version, reason *why);
