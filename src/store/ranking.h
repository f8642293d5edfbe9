// What a ranked career's save knows of its server, and the journal in the form that it is sent in.
// docs/ranked.md describes the exchange.
#pragma once

#include "protocol/history.h"
#include "store/save.h"

enum {
    RANKING_UPLOAD_BYTES = 512 * 1024,
    RANKING_UPLOAD_COMMANDS = 10000,
    RANKING_KEPT_BYTES = 4 << 20, // of the latest commands
};

typedef struct {
    char server[512], username[NAME_SIZE];
    char career[40]; // its id on the server; empty if the career is not ranked
    formatted board;
    history_mark checked;
    reason refusal; // why it is not ranked; empty while it is
} ranking;

ranking ranking_read(database *db);
json_t *ranking_to_row(const ranking *self);
void ranking_write(database *db, json_t *row);

// Drops the commands that the checkpoint includes. A ranked career keeps those that its server has
// yet to check, and its latest in any case: the server may be restored from a backup, or relent.
void ranking_trim_journal(database *db);

// Whether the journal has every command between two marks.
bool ranking_has_commands(save_file *save, history_mark from, history_mark until);
// Whether those commands lead from one mark to the other, whichever is the earlier.
bool ranking_marks_are_linked(save_file *save, history_mark one, history_mark other);

// The journal from one mark towards another, or as much of it as one request may carry.
// `hash` is of the state at `until`.
json_t *ranking_upload(save_file *save, history_mark from, history_mark until, const char *hash,
                       reason *why);
