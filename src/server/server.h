// A community server without its sockets: settings, database, areas and jobs.
#pragma once

#include "challenge/book.h"
#include "platform/files.h"
#include "server/db/db.h"
#include "server/flags.h"

#include <stdatomic.h>

typedef struct server_area server_area;

typedef struct {
    const server_flags *flags;
    database *db;
    puzzle_book *book; // the workshop, which never changes
    char name[17];     // random, and new at each start: for leases
    char url[300];     // where it listens, such as http://127.0.0.1:7420; set before areas start
    bool is_local;     // nothing but its own machine is meant to reach it
    atomic_bool stopping;

    // The core's own.
    void **states;
    int started_areas;
    struct router *router;
    struct dispatcher *dispatcher;
    struct job_queue *jobs;
    struct budget_watch *budgets;
} server;

// From --db, or else the usual file.
bool server_database_address(const server_flags *flags, file_path *out, reason *why);

// Opens the database and brings its tables up to date. The flags must outlive the server.
server *server_open(const server_flags *flags, reason *why);
// Starts the areas and the threads that answer requests and run jobs.
bool server_start(server *host, reason *why);
// Call about once a second.
void server_tick(server *host);
// Answers every request in hand, and refuses any more.
void server_drain(server *host);
void server_close(server *host);

// What an area's `start` made.
void *server_state(const server *host, const server_area *area);

// Metrics for Prometheus. Names get "starjar_" before them. A counter's should end in "_total".
void metric_gauge(FILE *out, const char *name, const char *help, int64_t value);
void metric_counter(FILE *out, const char *name, const char *help, int64_t value);
// The lines that come before a metric with labels.
void metric_heading(FILE *out, const char *name, const char *type, const char *help);
