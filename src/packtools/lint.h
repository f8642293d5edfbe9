// Checks packs as they lie over the base game: all that loading checks, and then spelling and
// whatever a player could never get.
#pragma once

#include "content/loader.h"

typedef struct {
    const char *name;
    file_place first_use;
} unknown_type;

typedef struct {
    problem_list problems;       // in order of file, line and column
    unknown_type *unknown_types; // a growable array; each is a problem too
    const char **layouts;        // likewise: a line on what each plot's layouts make
    int file_count;
} lint_report;

// Each path is a pack, the base game's own folder, or the folder that holds that one. A folder
// with workshop.yaml and challenges/ is a workshop, and is checked alone.
void lint_packs(const char *const *paths, int count, lint_report *report);
void lint_report_free(lint_report *report);

// Lists the type under commodity_type in the file that first uses it.
bool lint_declare_type(const unknown_type *type, reason *why);
