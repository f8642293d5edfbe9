// What a ranked career's save knows of its server, and the journal in the form that it is sent in.
// docs/ranked.md describes the exchange.
#pragma once

#include "base/format.h"
#include "store/save.h"

enum { RANKING_UPLOAD_BYTES = 512 * 1024, RANKING_UPLOAD_COMMANDS = 10000 };

// How far a career has been checked.
typedef struct {
    int64_t sequence, tick;
    formatted history; // a hash of every command up to there
} ranking_mark;

typedef struct {
    char server[512], username[NAME_SIZE];
    char career[40]; // its id on the server; empty if the career is not ranked
    formatted board;
    ranking_mark checked;
    reason refusal; // why it is no longer sent; empty while it is
} ranking;

// Names a version of the rules and content.
formatted ranking_board(const content *data);
formatted ranking_extend_history(const char *history, int64_t tick, const json_t *message);
ranking_mark ranking_mark_of(const json_t *career); // as the server describes one

ranking ranking_read(database *db);
json_t *ranking_to_row(const ranking *self);
void ranking_write(database *db, json_t *row);

// Drops the commands that the checkpoint includes, but for those that a server has yet to check.
void ranking_trim_journal(database *db);

// The journal from one mark towards another, or as much of it as one request may carry.
// `hash` is of the state at `until`.
json_t *ranking_upload(save_file *save, ranking_mark from, ranking_mark until, const char *hash,
                       reason *why);
