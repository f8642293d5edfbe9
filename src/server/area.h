// A part of the server with its own routes, tables and state. Each folder NAME that has an area.c
// defines `const server_area server_area_NAME` there, and is found by the build.
#pragma once

#include "server/http/request.h"
#include "server/jobs.h"
#include "server/server.h"

// What `starjar serve remove KIND ID` can remove.
typedef struct {
    const char *kind;
    bool (*remove)(server *host, database *tx, const char *id, reason *why);
} removable;

// All but the name may be left out. Each list ends with a zeroed item.
struct server_area {
    const char *name;
    const route *routes;
    const char *const *migrations; // only ever add to the end. Those of `accounts` run first
    const server_flag *flags;
    const job_kind *jobs;
    const removable *removables;
    void (*not_found)(request *asked); // answers for paths outside /api/ that no route has

    // After every area's migrations, and before any request or job. Sets the area's state.
    bool (*start)(server *host, void **state, reason *why);
    // About once a second, on a thread that all areas share.
    void (*tick)(server *host, void *state);
    // The server is stopping and no handler will run again: answer every deferred request.
    void (*drain)(server *host, void *state);
    // No request or job is left. Close streams, and free the state.
    void (*stop)(server *host, void *state);

    void (*metrics)(server *host, void *state, FILE *out); // see metric_gauge

    // An account was banned, let back in, or given a new display name; `accounts` already shows
    // it. This and `removables` may run in an operator's command, where no area is started.
    void (*account_changed)(server *host, database *tx, int64_t account);
};

extern const server_area *const server_areas[]; // NULL ends it
