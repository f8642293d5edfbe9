#include "server/http/lane.h"

#include "base/memory.h"
#include "platform/threads.h"

typedef struct {
    void *task;
    uint64_t client;
} waiting_task;

struct lane {
    lane_plan plan;
    pthread_mutex_t lock;
    pthread_cond_t work;
    pthread_t *threads;
    waiting_task *waiting; // oldest first
    uint64_t *running;     // the client of each task that is
    bool stopping;
};

static int running_for(const lane *pool, uint64_t client) {
    int count = 0;
    for (int i = 0; i < LENGTH(pool->running); i++) {
        count += pool->running[i] == client;
    }
    return count;
}

// The oldest task of those whose clients have the fewest running, or -1.
static int choose(const lane *pool) {
    if (!pool->plan.client_threads) {
        return LENGTH(pool->waiting) ? 0 : -1;
    }
    int chosen = -1, fewest = pool->plan.client_threads;
    for (int i = 0; fewest && i < LENGTH(pool->waiting); i++) {
        int running = running_for(pool, pool->waiting[i].client);
        if (running < fewest) {
            fewest = running;
            chosen = i;
        }
    }
    return chosen;
}

static void *work(void *context) {
    lane *pool = context;
    if (pool->plan.low_priority) {
        thread_lower_priority();
    }
    pthread_mutex_lock(&pool->lock);
    for (int chosen; (chosen = choose(pool)) >= 0 || !pool->stopping;) {
        if (chosen < 0) {
            pthread_cond_wait(&pool->work, &pool->lock);
            continue;
        }
        waiting_task next = pool->waiting[chosen];
        arrdel(pool->waiting, (size_t)chosen);
        arrput(pool->running, next.client);
        if (pool->plan.client_threads && LENGTH(pool->waiting)) {
            pthread_cond_signal(&pool->work); // for a task that this thread's last one held back
        }
        pthread_mutex_unlock(&pool->lock);
        pool->plan.run(next.task);
        pthread_mutex_lock(&pool->lock);
        int index = 0;
        while (pool->running[index] != next.client) {
            index++;
        }
        arrdelswap(pool->running, index);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

lane *lane_start(lane_plan plan) {
    lane *pool = NEW(lane);
    pool->plan = plan;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work, NULL);
    pool->threads = NEW_ARRAY(pthread_t, plan.threads);
    for (int i = 0; i < plan.threads; i++) {
        pool->threads[i] = thread_start(work, pool);
    }
    return pool;
}

void lane_stop(lane *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->work);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->plan.threads; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    arrfree(pool->waiting);
    arrfree(pool->running);
    free(pool->threads);
    free(pool);
}

lane_verdict lane_add(lane *pool, void *task, uint64_t client) {
    pthread_mutex_lock(&pool->lock);
    int own = 0;
    for (int i = 0; pool->plan.client_waiting && i < LENGTH(pool->waiting); i++) {
        own += pool->waiting[i].client == client;
    }
    lane_verdict verdict = own && own >= pool->plan.client_waiting           ? LANE_CLIENT_FULL
                           : LENGTH(pool->waiting) >= pool->plan.max_waiting ? LANE_FULL
                                                                             : LANE_TAKEN;
    if (verdict == LANE_TAKEN) {
        arrput(pool->waiting, ((waiting_task){task, client}));
    }
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->work);
    return verdict;
}

int lane_waiting(lane *pool) {
    pthread_mutex_lock(&pool->lock);
    int count = LENGTH(pool->waiting);
    pthread_mutex_unlock(&pool->lock);
    return count;
}
