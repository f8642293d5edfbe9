// Work that waits in the database, for whichever server is free. A worker holds a job on a lease,
// so if it is killed another takes over. A job's result is stored exactly once.
#pragma once

#include "server/server.h"

enum { JOB_MAX_TRIES = 3 };

typedef struct {
    server *host;
    void *state;              // of the kind's area
    int64_t subject, account; // as given to jobs_add
    int64_t id, holder, tries;
    bool finished;
} job;

typedef struct {
    const char *name;
    // Does the work, under a budget (budget.h), and ends with job_finish. If it returns without,
    // the job is tried again; when the server is stopping, that does not count as a try.
    void (*run)(job *taken);
    // Records that the job has used up its tries. It leaves the queue in the same transaction.
    void (*give_up)(job *taken, database *tx);
} job_kind;

// In the transaction that stores the subject, a row of the area's own. Accounts take turns.
void jobs_add(database *tx, const char *kind, int64_t subject, int64_t account);
// After that commits, so that this server starts at once. Others look a few times a second.
void jobs_wake(server *host);

// Takes the job off the queue and runs `store` (which may be NULL), in one db_transaction_locking.
// False, with nothing stored, if the job has passed to another worker or the transaction failed.
bool job_finish(job *taken, db_work *store, void *context);

// For the core.
void jobs_start(server *host);
void jobs_stop(server *host);
void jobs_write_metrics(server *host, FILE *out);
extern const char *const jobs_migrations[];
