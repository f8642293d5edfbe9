// Decides which server runs each world. Every server has a lease manager, a thread that claims
// free worlds for its runners, renews their leases, and hands one over when the load is uneven.
//
// Leases go by the database's clock, which all servers share. A runner is told that its lease ends
// a little before it does, so two servers never both answer for a world.
#pragma once

#include "server/worlds/runner.h"

typedef struct lease_manager lease_manager;

// `runners` is a growable array, which must outlive it. Fails if the database does.
lease_manager *lease_manager_start(database *db, int64_t server, runner **runners, int64_t lease_ms,
                                   reason *why);
// Takes no more worlds, and tells the other servers so.
void lease_manager_stop(lease_manager *self);
void lease_manager_free(lease_manager *self);

typedef struct {
    bool exists;
    bool failing;  // the database is, so waiting is of no use
    bool unhosted; // no server is set up for it, or this one has failed to load it
    int64_t owner; // 0 while it has none
    int64_t fence;
} world_location;

// As last read. Any thread may ask.
world_location lease_manager_locate(lease_manager *self, const char *world);
