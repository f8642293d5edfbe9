// Turns the data files of Stellar Magnate, of either generation or both, into a content pack.
#pragma once

#include "content/problems.h"

typedef struct {
    const char *text;         // the pack; NULL if there are problems
    const char **assumptions; // a growable array of sentences
    problem_list problems;
    int locations, commodities, events, ships;
    arena pool;
} import_result;

// Each path is a file or a folder of them.
void import_files(const char *const *paths, int count, import_result *result);
void import_result_free(import_result *result);

// Writes the pack into the folder, and gives its path. A different file of that name is kept
// beside it, and `*backup` says where; otherwise that is NULL.
const char *import_save(import_result *result, const char *folder, const char **backup,
                        reason *why);
