#include "server/jobs.h"

#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/threads.h"
#include "server/area.h"
#include "server/log.h"

enum { LOOK_MS = 250, RETRY_MS = 1000 };

// `holder` is new each time a job is taken, so a worker whose lease ran out can't finish it.
// `turn` is how many jobs its account already had waiting.
const char *const jobs_migrations[] = {
    "CREATE TABLE jobs (id {id}, kind TEXT NOT NULL, subject BIGINT NOT NULL,"
    "  account BIGINT NOT NULL, turn BIGINT NOT NULL, tries BIGINT NOT NULL DEFAULT 0,"
    "  holder BIGINT NOT NULL DEFAULT 0, held_until BIGINT NOT NULL DEFAULT 0);"
    "CREATE INDEX jobs_in_turn ON jobs (turn, id);"
    "CREATE INDEX jobs_by_account ON jobs (account)",
    NULL};

typedef struct {
    server *host;
    pthread_t thread;
    int64_t job, holder; // under the queue's lock; 0 between jobs
} worker;

struct job_queue {
    pthread_mutex_t lock;
    pthread_cond_t work, ended;
    worker *workers;
    int worker_count;
    pthread_t renewer;
    bool closed;
    int64_t wakes, lease_ms;
    char kinds[1024]; // ",a,b,": a newer server may queue kinds that this one lacks
    atomic_llong finished, abandoned;
};

void jobs_add(database *tx, const char *kind, int64_t subject, int64_t account_id) {
    db_run(tx,
           "INSERT INTO jobs (kind, subject, account, turn)"
           " VALUES ($1, $2, $3, (SELECT count(*) FROM jobs WHERE account = $3))",
           DB_TEXT(kind), DB_INT(subject), DB_INT(account_id));
}

void jobs_wake(server *host) {
    struct job_queue *queue = host->jobs;
    if (queue) {
        pthread_mutex_lock(&queue->lock);
        queue->wakes++;
        pthread_cond_signal(&queue->work);
        pthread_mutex_unlock(&queue->lock);
    }
}

typedef struct {
    job *taken;
    db_work *store;
    void *context;
} job_result;

static bool store_ending(database *tx, void *context) {
    const job_result *end = context;
    return db_run(tx, "DELETE FROM jobs WHERE id = $1 AND holder = $2", DB_INT(end->taken->id),
                  DB_INT(end->taken->holder)) == 1 &&
           (!end->store || end->store(tx, end->context));
}

bool job_finish(job *taken, db_work *store, void *context) {
    job_result end = {taken, store, context};
    taken->finished = db_transaction_locking(taken->host->db, store_ending, &end) == DB_COMMITTED;
    return taken->finished;
}

static const job_kind *find_kind(job *taken, const char *name) {
    for (int i = 0; server_areas[i]; i++) {
        for (const job_kind *kind = server_areas[i]->jobs; kind && kind->name; kind++) {
            if (text_equal(kind->name, name)) {
                taken->state = taken->host->states[i];
                return kind;
            }
        }
    }
    return NULL;
}

#define FREE_JOB \
    "SELECT id FROM jobs WHERE held_until < {now} AND replace($1, ',' || kind || ',', '') <> $1"

static const job_kind *take(server *host, job *out) {
    struct job_queue *queue = host->jobs;
    // An idle server only reads.
    if (db_number(host->db, FREE_JOB " LIMIT 1", DB_TEXT(queue->kinds)) <= 0) {
        return NULL;
    }
    int64_t holder = (int64_t)(entropy_bits() >> 1 | 1);
    db_rows rows =
        db_query(host->db,
                 "UPDATE jobs SET holder = $2, held_until = {now} + $3, tries = tries + 1"
                 " WHERE id = (" FREE_JOB " ORDER BY turn, id LIMIT 1 {skip_locked})"
                 " RETURNING subject, account, id, tries, kind",
                 DB_TEXT(queue->kinds), DB_INT(holder), DB_INT(queue->lease_ms));
    *out = (job){.host = host,
                 .subject = db_int(&rows, 0, 0),
                 .account = db_int(&rows, 0, 1),
                 .id = db_int(&rows, 0, 2),
                 .holder = holder,
                 .tries = db_int(&rows, 0, 3)};
    const job_kind *kind = find_kind(out, db_text(&rows, 0, 4));
    db_rows_free(&rows);
    return kind;
}

typedef struct {
    const job_kind *kind;
    job *taken;
} failure;

static bool store_failure(database *tx, void *context) {
    const failure *failed = context;
    if (failed->kind->give_up) {
        failed->kind->give_up(failed->taken, tx);
    }
    return true;
}

static void run(const job_kind *kind, job *taken) {
    server *host = taken->host;
    if (taken->tries <= JOB_MAX_TRIES) {
        kind->run(taken);
        host->jobs->finished += taken->finished;
    } else if (job_finish(taken, store_failure, &(failure){kind, taken})) {
        host->jobs->abandoned++;
        server_log("job abandoned kind=%s subject=%" PRId64 " tries=%d", kind->name, taken->subject,
                   JOB_MAX_TRIES);
    }
    if (!taken->finished) {
        bool blameless = host->stopping;
        db_run(host->db,
               "UPDATE jobs SET holder = 0, held_until = {now} + $3, tries = tries - $4"
               " WHERE id = $1 AND holder = $2",
               DB_INT(taken->id), DB_INT(taken->holder), DB_INT(blameless ? 0 : RETRY_MS),
               DB_INT(blameless));
    }
}

static void *work(void *context) {
    worker *self = context;
    struct job_queue *queue = self->host->jobs;
    thread_lower_priority();
    while (!self->host->stopping) {
        pthread_mutex_lock(&queue->lock);
        int64_t wakes = queue->wakes;
        self->job = 0;
        pthread_mutex_unlock(&queue->lock);

        job taken = {0};
        const job_kind *kind = take(self->host, &taken);

        pthread_mutex_lock(&queue->lock);
        self->job = taken.id;
        self->holder = taken.holder;
        if (!kind && wakes == queue->wakes && !queue->closed) {
            thread_wait_until(&queue->work, &queue->lock, clock_steady_ms() + LOOK_MS);
        }
        pthread_mutex_unlock(&queue->lock);
        if (kind) {
            run(kind, &taken);
        }
    }
    return NULL;
}

static void *renew_leases(void *context) {
    server *host = context;
    struct job_queue *queue = host->jobs;
    pthread_mutex_lock(&queue->lock);
    while (!queue->closed) {
        thread_wait_until(&queue->ended, &queue->lock, clock_steady_ms() + queue->lease_ms / 4);
        for (int i = 0; i < queue->worker_count; i++) {
            int64_t id = queue->workers[i].job, holder = queue->workers[i].holder;
            pthread_mutex_unlock(&queue->lock);
            if (id) {
                db_run(host->db,
                       "UPDATE jobs SET held_until = {now} + $3 WHERE id = $1 AND holder = $2",
                       DB_INT(id), DB_INT(holder), DB_INT(queue->lease_ms));
            }
            pthread_mutex_lock(&queue->lock);
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

void jobs_start(server *host) {
    struct job_queue *queue = NEW(struct job_queue);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->work, NULL);
    pthread_cond_init(&queue->ended, NULL);
    queue->lease_ms = 1000 * flag_number(host->flags, "job-lease");
    queue->kinds[0] = ',';
    for (int i = 0; server_areas[i]; i++) {
        for (const job_kind *kind = server_areas[i]->jobs; kind && kind->name; kind++) {
            text_append(queue->kinds, sizeof queue->kinds, "%s,", kind->name);
        }
    }
    queue->worker_count = (int)flag_number(host->flags, "job-threads");
    queue->workers = NEW_ARRAY(worker, queue->worker_count + 1);
    host->jobs = queue;
    for (int i = 0; i < queue->worker_count; i++) {
        queue->workers[i].host = host;
        queue->workers[i].thread = thread_start(work, &queue->workers[i]);
    }
    queue->renewer = thread_start(renew_leases, host);
}

void jobs_stop(server *host) {
    struct job_queue *queue = host->jobs;
    pthread_mutex_lock(&queue->lock);
    queue->closed = true;
    pthread_cond_broadcast(&queue->work);
    pthread_cond_broadcast(&queue->ended);
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < queue->worker_count; i++) {
        pthread_join(queue->workers[i].thread, NULL);
    }
    pthread_join(queue->renewer, NULL);
    host->jobs = NULL;
    free(queue->workers);
    free(queue);
}

void jobs_write_metrics(server *host, FILE *out) {
    int64_t queued = db_number(host->db, "SELECT count(*) FROM jobs");
    metric_gauge(out, "database_up", "Whether the database answers.", queued >= 0);
    metric_gauge(out, "jobs_queued", "Jobs waiting or running, on all servers.", MAX(queued, 0));
    metric_counter(out, "jobs_finished_total", "Jobs that this server finished.",
                   host->jobs->finished);
    metric_counter(out, "jobs_abandoned_total", "Jobs given up after their last try.",
                   host->jobs->abandoned);
}
