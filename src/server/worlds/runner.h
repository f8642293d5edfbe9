// The thread of one world that this server is set up to host. It sleeps until it is given a lease,
// loads the world, and then plays it in rounds until the lease ends.
//
// In each round the commands are carried out, stored in one commit, and only then answered. So a
// command that was answered outlasts any crash. If a commit fails, the world is loaded afresh.
#pragma once

#include "server/db/db.h"
#include "server/worlds/envelope.h"

#include <stdatomic.h>

typedef struct runner runner;

// Of all the journals that a server writes.
typedef struct {
    _Atomic int64_t commits, entries, waited_ms, slow_commits;
} commit_metrics;

typedef struct {
    char name[WORLD_NAME_SIZE];
    int64_t checkpoint_entries;
    bool may_drop; // stored commands that the rules refuse
    commit_metrics *metrics;
    database *db;
    transport post;
} runner_options;

// Fails if the packs don't load.
runner *runner_start(const runner_options *options, const char *const *packs, int pack_count,
                     reason *why);
// If it owns the world, it stores a checkpoint and gives up the lease.
void runner_stop(runner *self);
void runner_free(runner *self);

// In a growable array of them; or NULL.
runner *runner_find(runner *const *all, const char *name);
const char *runner_name(const runner *self);
// Takes the envelope. It is returned to its gateway unless the world is ready for play.
void runner_deliver(runner *self, envelope asked);

// For the lease manager. Times are clock_uptime_ms, which runs on while a process is stopped.

int64_t runner_fence(runner *self);       // 0 while it has no lease
bool runner_is_backing_off(runner *self); // it could not load the world, so others should try
void runner_grant(runner *self, int64_t fence, int64_t good_until_ms);
void runner_extend(runner *self, int64_t good_until_ms);
void runner_revoke(runner *self);
// Asks it to store a checkpoint and give up the lease.
void runner_hand_over(runner *self);
