#include "server/http/connections.h"

#include "platform/clock.h"
#include "platform/threads.h"
#include "server/http/exchange.h"

enum { SWEEP_MS = 500, LINGER_MS = 5000, LINGER_LOOK_MS = 5, MAX_LINGERING = 128 };

// Closing a socket with input unread resets it, and the client may never see why it was refused.
typedef struct {
    int descriptor;
    int64_t until_ms;
} lingering;

struct connection_set {
    const server *host;
    int64_t timeout_ms, most_by_address;
    bool exempts_local, stopping;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    connection **open;
    lingering *closing;
    struct {
        uint64_t key;
        int value;
    } * by_address;
};

static void hang_up_on_the_late(connection_set *set, int64_t now) {
    for (int i = 0; i < LENGTH(set->open); i++) {
        int64_t deadline = set->open[i]->deadline_ms;
        if (deadline && now > deadline) {
            socket_hang_up(set->open[i]->descriptor);
        }
    }
}

// Others only add to the end of the list, so it can be left unlocked while reading.
static void drain_closing(connection_set *set, int64_t now) {
    for (int i = LENGTH(set->closing) - 1; i >= 0; i--) {
        lingering each = set->closing[i];
        pthread_mutex_unlock(&set->lock);
        bool more = now < each.until_ms && socket_discard_input(each.descriptor);
        pthread_mutex_lock(&set->lock);
        if (!more) {
            socket_close(each.descriptor);
            arrdelswap(set->closing, i);
        }
    }
}

static void *watch(void *context) {
    connection_set *set = context;
    pthread_mutex_lock(&set->lock);
    for (int64_t sweep_ms = 0; !set->stopping;) {
        int64_t now = clock_steady_ms();
        if (now >= sweep_ms) {
            hang_up_on_the_late(set, now);
            sweep_ms = now + SWEEP_MS;
        }
        drain_closing(set, now);
        thread_wait_until(&set->changed, &set->lock,
                          LENGTH(set->closing) ? now + LINGER_LOOK_MS : sweep_ms);
    }
    drain_closing(set, INT64_MAX);
    pthread_mutex_unlock(&set->lock);
    return NULL;
}

connection_set *connections_start(const server *host) {
    connection_set *set = NEW(connection_set);
    set->host = host;
    set->timeout_ms = 1000 * flag_number(host->flags, "timeout");
    set->most_by_address = flag_number(host->flags, "address-connections");
    set->exempts_local =
        flag_is_set(host->flags, "trust-local") && !flag_is_set(host->flags, "limit-local");
    pthread_mutex_init(&set->lock, NULL);
    pthread_cond_init(&set->changed, NULL);
    set->thread = thread_start(watch, set);
    return set;
}

void connections_stop(connection_set *set) {
    pthread_mutex_lock(&set->lock);
    set->stopping = true;
    pthread_cond_signal(&set->changed);
    pthread_mutex_unlock(&set->lock);
    pthread_join(set->thread, NULL);
    arrfree(set->open);
    arrfree(set->closing);
    hmfree(set->by_address);
    free(set);
}

bool connections_have_room(connection_set *set, const ip_address *peer) {
    uint64_t key = peer->network;
    pthread_mutex_lock(&set->lock);
    int count = hmget(set->by_address, key);
    pthread_mutex_unlock(&set->lock);
    return count < set->most_by_address;
}

static void count_address(connection_set *set, const connection *link, int change) {
    uint64_t key = link->peer.network;
    int count = hmget(set->by_address, key) + (link->counted ? change : 0);
    if (count) {
        hmput(set->by_address, key, count);
    } else {
        (void)hmdel(set->by_address, key);
    }
}

connection *connection_open(connection_set *set, int descriptor, const ip_address *peer) {
    connection *link = NEW(connection);
    link->descriptor = descriptor;
    link->peer = *peer;
    link->counted = !(peer->loopback && set->exempts_local) && !is_trusted_proxy(set->host, peer);
    connection_expect_input(set, link);
    pthread_mutex_lock(&set->lock);
    link->index = LENGTH(set->open);
    arrput(set->open, link);
    count_address(set, link, 1);
    pthread_mutex_unlock(&set->lock);
    return link;
}

void connection_close(connection_set *set, connection *link) {
    pthread_mutex_lock(&set->lock);
    arrlast(set->open)->index = link->index;
    arrdelswap(set->open, link->index);
    count_address(set, link, -1);
    bool lingers = link->unread && LENGTH(set->closing) < MAX_LINGERING;
    int kept = lingers ? socket_keep(link->descriptor) : -1;
    if (kept >= 0) {
        arrput(set->closing, ((lingering){kept, clock_steady_ms() + LINGER_MS}));
        pthread_cond_signal(&set->changed);
    }
    pthread_mutex_unlock(&set->lock);
    free(link);
}

void connection_expect_input(const connection_set *set, connection *link) {
    link->deadline_ms = clock_steady_ms() + set->timeout_ms;
}
