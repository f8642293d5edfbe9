// A save: one SQLite file, held by one program at a time. docs/saves.md describes its tables.
// Nothing is written to a file until the first save_write, so one that is refused stays as it was.
#pragma once

#include "platform/files.h"
#include "store/database.h"
#include "world/world.h"

#define SAVE_EXTENSION "starjar"

typedef struct {
    database db;
    sqlite3 *for_writing; // until the first write, where `db` had to be opened only to read
    char *path;
    int version; // of its format; 0 while it is empty
} save_file;

save_file *save_open(const char *path, bool may_create, reason *why);
void save_close(save_file *save);
// Deletes a new save whose first write failed, which would be listed as a career. It stays open.
void save_discard_unwritten(save_file *save);
bool save_is_in_use(const char *path, reason *why); // by another program, which `why` then says

// The write-ahead log, which holds the latest changes while a save is open, and after a crash.
file_path save_log_path(const char *path);
// One file with all that has been written, log included.
bool save_copy(save_file *save, const char *path, reason *why);

// "NAME is damaged: CAUSE", or whatever SQLite's own error means. Always false.
bool save_refuse(const save_file *save, const char *cause, reason *why);

// Where a career has got to.
typedef struct {
    int64_t tick;
    int64_t sequence;   // of the last command
    int64_t paid_until; // the calendar time, in milliseconds, that `tick` stands for
    bool clock_moved;   // by a script or a reset date, so the career can't be ranked
    player_id player;   // who played last
} save_progress;

// Once the journal has grown by this much, the next state is a checkpoint and the journal is
// trimmed.
enum { SAVE_JOURNAL_BYTES = 1024 * 1024 };

// All that one transaction writes.
typedef struct {
    save_progress progress;
    json_t *entries; // rows from save_journal_entry; may be NULL
    json_t *state;   // from state_export; may be NULL
    int64_t state_sequence;
    const content *content; // that the state goes with
    bool with_content;      // store that too
    bool checkpoint;        // have replays start from this state
    json_t *ranking;        // from ranking_to_row; may be NULL
} save_batch;

json_t *save_journal_entry(int64_t sequence, int64_t tick, player_id sender, const json_t *message);
bool save_write(save_file *save, const save_batch *batch, reason *why);

// Whether the last write failed for a cause that may pass, such as a full disk or a quota.
bool save_may_recover(const save_file *save);

// Rows that are stored with a digest, which shows damage that SQLite itself can't see.
json_t *save_digest(const json_t *value);
json_t *save_seal(json_t *row);
bool save_is_sealed(json_t *row);
