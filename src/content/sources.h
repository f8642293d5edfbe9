// Finding and reading the files of the base game and of packs.
#pragma once

#include "base/text.h"
#include "content/content.h"
#include "content/problems.h"

#define CONTENT_RETIRED "retired" // the folder of earlier base games, beside today's

enum { SOURCES_MAX_FILES = 500, SOURCES_MAX_BYTES = 8 * 1024 * 1024 };

// A zeroed list is ready to use.
typedef struct {
    content_source *items; // a growable array
    size_t bytes;
    arena pool;
} source_list;

static inline bool source_is_base(const content_source *file) {
    return text_equal(file->pack, CONTENT_BASE_PACK);
}

// From a folder that is shipped with the game, such as CONTENT_BASE_FOLDER.
void sources_add_base(source_list *list, const char *shipped, problem_list *problems);
// Adds a file, or a folder's .yaml and .yml files in order of name, as part of the pack named.
void sources_add(source_list *list, const char *pack, const char *path, problem_list *problems);
// The same, as a pack of its own. One that was added before is left where it is.
void sources_add_pack(source_list *list, const char *path, problem_list *problems);
void sources_free(source_list *list);
