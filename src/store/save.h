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
    int version;          // of its format; 0 until a new one is written
    bool is_damaged;      // which is why it was refused
    bool has_stale_log;   // which is not read, and is set aside at the first write
    bool log_is_in_doubt; // the file may hold a career without it: see career_restore
    int log_pages;        // written since the log was last folded into the file
} save_file;

// To read a career, use save_open_choosing_log.
save_file *save_open(const char *path, reason *why);
void save_close(save_file *save);
bool save_is_in_use(const char *path, reason *why); // by another program, which `why` then says

// Opening in two steps, to learn more of a refusal.
typedef enum { LOG_READ, LOG_IGNORED } log_choice;
save_file *save_new(const char *path);
// In place of any earlier connection.
bool save_connect(save_file *save, log_choice log, reason *why);

// Lets go of the files and writes nothing to them, since they may be someone else's by now.
void save_abandon(save_file *save);
bool save_reopen(save_file *save, const char *path, reason *why);
// For save_write: turns to the connection that can write.
bool save_prepare_to_write(save_file *save, reason *why);

// The write-ahead log, which holds the latest changes while a save is open, and after a crash.
file_path save_log_path(const char *path);
// Renames any log of this save, so that it is kept but never read.
bool save_set_log_aside(const char *path, reason *why);

// The bytes of one file with all that has been written, log included. Free them with sqlite3_free.
typedef struct {
    unsigned char *bytes;
    size_t size;
} save_image;

bool save_read_image(save_file *save, save_image *out, reason *why);
bool save_copy(save_file *save, const char *path, reason *why);

// "NAME is damaged: CAUSE", or whatever SQLite's own error means. Always false.
bool save_refuse(save_file *save, const char *cause, reason *why);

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
    // Of the state, if they were made ahead of time.
    json_t *stamp_row, *checkpoint_row;
} save_batch;

// Making those two rows is half the work of writing a checkpoint. This makes one, and is false if
// none was left.
bool save_batch_make_row(save_batch *batch);

// Makes `batch` write what `later` does too. They share its JSON.
void save_batch_add(save_batch *batch, const save_batch *later);
void save_batch_free(save_batch *batch);

json_t *save_journal_entry(int64_t sequence, int64_t tick, player_id sender, const json_t *message);
bool save_write(save_file *save, const save_batch *batch, reason *why);
// Writes in memory, to a copy of an image or to an empty one. `path` is only for reasons.
bool save_build_image(const char *path, save_image from, const save_batch *batch, save_image *out,
                      reason *why);
// A new save appears whole, so a crash never leaves an empty one.
bool save_create(const char *path, const save_batch *batch, reason *why);

// Whether the last write failed for a cause that may pass, such as a full disk or a quota.
bool save_may_recover(const save_file *save);

// Rows that are stored with a digest, which shows damage that SQLite itself can't see.
json_t *save_digest(const json_t *value);
json_t *save_seal(json_t *row);
bool save_is_sealed(json_t *row);
