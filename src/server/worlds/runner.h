// The thread of one world that this server is set up to host. It sleeps until it is given a lease.
#pragma once

#include "server/worlds/envelope.h"
#include "server/worlds/ledger.h"

typedef struct runner runner;

typedef struct {
    char name[WORLD_NAME_SIZE];
    int64_t checkpoint_entries;
    bool may_drop; // stored commands that the rules refuse
    ledger_figures *figures;
    database *db;
    postman post;
} runner_options;

// Fails if the packs don't load.
runner *runner_start(const runner_options *options, const char *const *packs, int pack_count,
                     reason *why);
// If it owns the world, it stores a checkpoint and gives up the lease.
void runner_stop(runner *self);
void runner_free(runner *self);

const char *runner_name(const runner *self);
// Takes the envelope. It is returned to its door unless the world is ready for play.
void runner_deliver(runner *self, envelope asked);

// For the keeper of leases. Times are clock_uptime_ms, which runs on while a process is stopped.

int64_t runner_fence(runner *self);   // 0 while it has no lease
bool runner_is_resting(runner *self); // it could not load the world, so others should try
void runner_grant(runner *self, int64_t fence, int64_t good_until_ms);
void runner_extend(runner *self, int64_t good_until_ms);
void runner_revoke(runner *self);
// Asks it to store a checkpoint and give up the lease.
void runner_hand_over(runner *self);
