// The thread that takes, renews and hands over this server's leases, and knows where each world is.
#pragma once

#include "server/worlds/runner.h"

typedef struct keeper keeper;

// `runners` is a growable array, which must outlive it. Fails if the database does.
keeper *keeper_start(database *db, int64_t server, runner **runners, int64_t lease_ms, reason *why);
// Takes no more worlds, and tells the other servers so.
void keeper_stop(keeper *self);
void keeper_free(keeper *self);

typedef struct {
    bool exists;
    bool failing;  // the database is, so waiting is of no use
    bool stranded; // no server is set up for it, or this one has failed to load it
    int64_t owner; // 0 while it has none
    int64_t fence;
} whereabouts;

// As last read. Any thread may ask.
whereabouts keeper_locate(keeper *self, const char *world);
