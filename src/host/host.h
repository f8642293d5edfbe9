// Runs one world on this computer: its content, its session, and its save. Its clock is either a
// script's, below, or real time: see live_host.h.
#pragma once

#include "net/account.h"
#include "protocol/session.h"
#include "store/career.h"
#include "store/ranking.h"
#include "store/writer.h"
#include "world/state.h"

// A save that has been opened, and some of whose career has been read.
typedef struct {
    save_file *save;
    career_loader *loader;
} save_opening;

typedef struct {
    const char *path; // NULL stores nothing
    const char *const *packs;
    int pack_count;
    const uint64_t *seed;  // NULL for any
    const char *name;      // of the captain, if the career is new; may be NULL
    net_account *account;  // that a ranked career is sent by; may be NULL
    FILE *notes;           // where repairs to the save are printed; may be NULL
    save_opening *opening; // of that path, for the host to take over; may be NULL
} host_options;

bool save_opening_begin(save_opening *self, const host_options *options, reason *why);
void save_opening_abandon(save_opening *self);

typedef struct {
    career career;
    session session;
    bool is_new;

    save_file *save; // NULL, like the writer, where nothing is stored
    save_writer *writer;
    json_t *unsent;          // journal entries
    bool urgent;             // the clock was changed, in a way that real time would not bring back
    save_progress state;     // when the state was last stored
    state_exporter snapshot; // of that moment, while it is still being written out
    ranking ranking;
    reason news;         // of a repair to the save, until the player is told
    file_path news_file; // keeps that of an upgrade, since a save may be opened and never played
    FILE *notes;
} host;

// `clock` is the session's, without its `record`, and its context must start with this host.
// A career opens on a full disk too: its writer then starts out unhealthy.
bool host_open(host *self, const host_options *options, int64_t calendar_ms, session_host clock,
               reason *why);
// Gives new commands to the writer, and now and then the whole state.
void host_save(host *self);
// The same for a game in play, where that would be felt: the state is only copied. It is stored
// once the second function, which does a floor at a time, has returned false.
void host_save_gradually(host *self);
bool host_save_more(host *self);
// These two give the writer everything so far, whether or not it is time to.
void host_save_state(host *self);
void host_save_ranking(host *self);
// Once each, what the player should know of repairs to the save.
bool host_take_news(host *self, reason *out);
// Saves and frees. False if saving failed.
bool host_close(host *self, reason *why);

// A world whose clock moves only when told to, and which answers a command once it is in the save.
host *script_host_open(const host_options *options, reason *why);
bool script_host_close(host *self, reason *why);

// NULL if the save could not be written, after which play should stop.
json_t *script_host_answer(host *self, const char *line, size_t length, reason *why);
