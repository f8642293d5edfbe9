// A pool of threads with a bounded queue, which no one client can take over.
#pragma once

#include "base/base.h"

typedef struct {
    int threads, max_waiting;
    int client_threads, client_waiting; // the most that one client may have; 0 for no limit
    bool low_priority;
    void (*run)(void *task);
} lane_plan;

typedef struct lane lane;

lane *lane_start(lane_plan plan);
// Runs what is waiting first.
void lane_stop(lane *pool);

typedef enum { LANE_TAKEN, LANE_FULL, LANE_CLIENT_FULL } lane_verdict;
lane_verdict lane_add(lane *pool, void *task, uint64_t client);
int lane_waiting(lane *pool);
