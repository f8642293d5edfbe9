// A folder of blueprints, one to a file, which players may also fill and tidy by hand.
#pragma once

#include "platform/files.h"
#include "platform/paths.h"
#include "ui/blueprints/reading.h"

typedef struct {
    int64_t id; // new whenever its file is read or written; never 0
    char *path;
    int64_t modified_ms, size;
    blueprint plan;
    design_rules rules; // that it was made under; its parts are in their content
    bool scored;        // by whoever owns the library
    design_scores scores;
    fraction balanced;          // 0 unless it solves its puzzle
    reason *damage;             // why the file can't be used; only among a library's `damaged`
    blueprint_reading *reading; // only among its `unread`, and may be NULL
} library_entry;

typedef struct {
    char *path, *kept_as;
} library_deletion;

// Its arrays are stb_ds ones. An entry stays at one address until it is changed or deleted.
typedef struct {
    rules_cache rules;
    file_path folder;
    reason error;            // with the folder itself; empty if there is none
    library_entry **entries; // newest first
    library_entry **damaged;
    library_entry **unread;
    library_deletion *deletions;
    int64_t last_id;
} blueprint_library;

// `name` is a folder among the player's data. Nothing is read or made yet.
void library_open(blueprint_library *library, const content *data, const char *name);
void library_close(blueprint_library *library);

// Notices files that have come, gone or changed. library_read_next reads one, or takes a step
// toward that, or else gives false.
void library_scan(blueprint_library *library);
bool library_read_next(blueprint_library *library);

library_entry *library_find(const blueprint_library *library, int64_t id); // or NULL
// Whether each word of the search is in its name, author, description or tags, in any case.
bool library_matches(const library_entry *entry, const char *search);

// Copies the blueprint, whose parts are in `data`, unless the very same one is there already.
library_entry *library_add(blueprint_library *library, const content *data, const blueprint *plan,
                           reason *why);
// The same, for whoever has its blueprint_to_text already.
library_entry *library_add_written(blueprint_library *library, const content *data,
                                   const blueprint *plan, const char *text, reason *why);
// Puts another in its place, and renames the file to match.
library_entry *library_replace(blueprint_library *library, library_entry *entry,
                               const content *data, const blueprint *plan, reason *why);
// Moves the file to the folder "deleted" inside the library's.
bool library_delete(blueprint_library *library, library_entry *entry, reason *why);
// Brings back the last one deleted, of which there must be one.
library_entry *library_undo_delete(blueprint_library *library, reason *why);
// Moves a file in from elsewhere among the player's data, whatever it holds.
bool library_adopt(blueprint_library *library, const char *path, const char *name, reason *why);

// Blueprints in files.

// As JSON, unless it is too large to be read back.
bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why);
