#include "net/http.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/transfer.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/worker.h"
#include "protocol/refusal.h"
#include "protocol/wire.h"

struct net_call {
    net_client *client;
    worker *worker; // the client's
    net_peer peer;
    char *method, *url, *body, *header;
    int timeout_ms;
    size_t max_bytes;
    bool streamed;

    // The worker's own.
    transfer *transfer;
    transfer_progress progress;
    char bearer[NET_MAX_TOKEN_BYTES + 32];
    const char *headers[5];
    int64_t heard_at, moved; // when bytes last moved, either way, and how many had by then

    // Under its lock.
    char *received;
    bool flowing; // a stream that was accepted
    bool ended;   // the worker has let go, and `answer` is filled in
    bool closed;  // the caller has let go
    net_answer answer;
};

enum {
    TIMEOUTS_IN_ALL = 8, // for an answer that keeps trickling in
    MAX_RETRY_AFTER = 3600,
    MAX_REASONS_SHOWN = 4,
};

// What an answer means.

static void explain_refusal(net_answer *answer) {
    const char *error = wire_text(answer->body, "error");
    int reasons = MIN(wire_count(answer->body, "reasons"), MAX_REASONS_SHOWN);
    reason_set(&answer->why, "%s", error);
    for (int i = 0; i < reasons; i++) {
        const char *more = json_string_value(wire_row(answer->body, "reasons", i));
        if (more && !strstr(error, more)) {
            reason_set(&answer->why, "%s%s%s", answer->why.text, *answer->why.text ? " " : "",
                       more);
        }
    }
    if (!*answer->why.text) {
        reason_set(&answer->why, "A proxy or gateway on the way answered with error %d.",
                   answer->status);
    }
}

static void judge_answer(net_call *call) {
    net_answer *answer = &call->answer;
    int status = answer->status = call->progress.status;
    answer->retry_after = (int)CLAMP_TO(call->progress.retry_after, 0, MAX_RETRY_AFTER);
    if (call->flowing) {
        reason_set(&answer->why, "The server closed the connection.");
        return;
    }
    size_t size = arrlenu(call->received);
    answer->body = size ? json_loadb(call->received, size, JSON_REJECT_DUPLICATES, NULL) : NULL;
    if (!json_is_object(answer->body)) {
        json_decref(answer->body);
        answer->body = NULL;
    }
    if (status >= 400) {
        // What else answers on the way must not cost the player a token, a letter or a ranking.
        bool passing =
            status == 408 || status == 429 || status >= 500 || !refusal_is_verdict(answer->body);
        answer->outcome = passing ? NET_LATER : status == 401 ? NET_SIGNED_OUT : NET_REFUSED;
        explain_refusal(answer);
    } else if (status >= 300) {
        const char *target = call->progress.redirect;
        reason_set(&answer->why, "The server points to %s, and the game follows no redirect.",
                   *target ? target : "another address");
    } else if (!call->streamed && (answer->body || status == 204)) {
        answer->outcome = NET_OK;
    } else {
        reason_set(&answer->why, "What answered is not a Starjar server.");
    }
}

// One call, from the worker's side.

static void list_headers(net_call *call, bool has_body) {
    text_format(call->bearer, sizeof call->bearer, "Authorization: Bearer %s", call->peer.token);
    const char *wanted[COUNT_OF(call->headers) - 1] = {
        has_body ? "Content-Type: application/json" : NULL, *call->peer.token ? call->bearer : NULL,
        call->streamed ? "Accept: text/event-stream" : "Accept: application/json", call->header};
    for (int i = 0, count = 0; i < COUNT_OF(wanted); i++) {
        // A line end would let the rest pass for a header of its own.
        if (wanted[i] && !strpbrk(wanted[i], "\r\n")) {
            call->headers[count++] = wanted[i];
        }
    }
}

static void begin_call(net_call *call, transfer_pool *pool) {
    bool needs_body = text_equal(call->method, "POST") || text_equal(call->method, "PUT");
    const char *body = call->body ?: needs_body ? "{}" : NULL;
    list_headers(call, body);
    call->heard_at = clock_steady_ms();
    transfer_order order = {&call->peer,    call->method,
                            call->url,      body,
                            call->headers,  call->streamed ? 0 : call->timeout_ms * TIMEOUTS_IN_ALL,
                            call->max_bytes};
    call->transfer = transfer_begin(pool, order, &call->progress);
}

// Passes on what has arrived. False if that is too much.
static bool take_received(net_call *call) {
    transfer_progress *progress = &call->progress;
    if (progress->moved != call->moved) {
        call->moved = progress->moved;
        call->heard_at = clock_steady_ms();
    }
    size_t size = arrlenu(progress->received);
    worker_lock(call->worker);
    call->flowing = call->streamed && progress->status == 200 && progress->is_events;
    bool fits = arrlenu(call->received) + size <= call->max_bytes;
    if (size && fits) {
        memcpy(arraddnptr(call->received, size), progress->received, size);
    }
    worker_unlock(call->worker);
    arrfree(progress->received);
    return fits;
}

static int64_t patience_left(const net_call *call) {
    return call->heard_at + call->timeout_ms - clock_steady_ms();
}

// False once it has its answer.
static bool follow_call(net_call *call) {
    reason *why = &call->answer.why;
    call->answer.outcome = NET_LATER;
    if (!take_received(call)) {
        return REFUSE(why, "The server sent more than the limit of %zu kB.",
                      call->max_bytes / 1024);
    }
    if (!call->progress.ended) {
        return patience_left(call) > 0 || REFUSE(why, TRANSFER_TIMED_OUT ".");
    }
    if (*call->progress.failure.text) {
        return REFUSE(why, "%s.", call->progress.failure.text);
    }
    judge_answer(call);
    return false;
}

// The queue of calls.

enum { POLL_MS = 5 }; // where there is no thread to wait for the sockets

struct net_client {
    worker *worker;
    net_call **running; // the worker's own

    // Under its lock.
    transfer_pool *pool; // once the worker has made it; others may only wake it
    net_call **waiting;
};

static void free_call(net_call *call) {
    if (call->body) {
        explicit_bzero(call->body, strlen(call->body)); // it may hold a password
    }
    free(call->method);
    free(call->url);
    free(call->body);
    free(call->header);
    arrfree(call->received);
    json_decref(call->answer.body);
    free(call);
}

// The caller and the worker each let go of a call once, and the second frees it.
static void let_go(net_client *self, int index) {
    net_call *call = self->running[index];
    arrdel(self->running, (size_t)index);
    if (call->transfer) {
        transfer_end(call->transfer);
        arrfree(call->progress.received);
    }
    worker_lock(self->worker);
    call->ended = true;
    bool last = call->closed;
    worker_unlock(self->worker);
    if (last) {
        free_call(call);
    }
}

static void take_waiting(net_client *self) {
    worker_lock(self->worker);
    for (int i = 0; i < LENGTH(self->waiting); i++) {
        arrput(self->running, self->waiting[i]);
    }
    arrfree(self->waiting);
    worker_unlock(self->worker);
}

static void tend_calls(net_client *self) {
    for (int i = 0; i < LENGTH(self->running); i++) {
        net_call *call = self->running[i];
        worker_lock(self->worker);
        bool closed = call->closed;
        worker_unlock(self->worker);
        if (closed) {
            let_go(self, i--);
        } else if (!call->transfer) {
            begin_call(call, self->pool);
        }
    }
}

// Gives how long the worker may sleep.
static int follow_calls(net_client *self) {
    int64_t nap = WORKER_IDLE;
    for (int i = 0; i < LENGTH(self->running); i++) {
        if (follow_call(self->running[i])) {
            nap = MIN(nap, patience_left(self->running[i]));
        } else {
            let_go(self, i--);
        }
    }
    return (int)MAX(nap, 0);
}

static int step(void *context) {
    net_client *self = context;
    if (!self->pool) {
        transfer_pool *pool = transfer_pool_open();
        worker_lock(self->worker);
        self->pool = pool;
        worker_unlock(self->worker);
    }
    take_waiting(self);
    tend_calls(self);
    transfer_pool_run(self->pool);
    int nap = follow_calls(self);
    if (!LENGTH(self->running)) {
        return WORKER_IDLE;
    }
    if (!workers_have_threads()) {
        return POLL_MS;
    }
    transfer_pool_wait(self->pool, nap);
    return 0;
}

// Kept connections are closed here too, since the worker alone is sure to be safe from SIGPIPE.
static void end(void *context) {
    net_client *self = context;
    take_waiting(self);
    while (LENGTH(self->running)) {
        let_go(self, 0);
    }
    if (self->pool) {
        transfer_pool_close(self->pool);
    }
}

static void wake_and_unlock(net_client *self) {
    if (self->pool) {
        transfer_pool_wake(self->pool);
    }
    worker_unlock(self->worker);
}

net_client *net_client_open(void) {
    json_object_seed(0); // before two threads could race to
    net_client *self = NEW(net_client);
    self->worker = worker_new(step, end, self);
    return self;
}

// With every call closed, the worker has stopped waiting for sockets.
void net_client_close(net_client *self) {
    worker_free(self->worker);
    arrfree(self->running);
    free(self);
}

net_call *net_call_start(net_client *self, const net_peer *peer, net_request request) {
    assert(request.path[0] == '/');
    size_t url_size = strlen(peer->address.url) + strlen(request.path) + 1;
    net_call *call = NEW(net_call);
    *call = (net_call){
        .client = self,
        .worker = self->worker,
        .peer = *peer,
        .method = memory_copy_text(request.method
                                       ?: request.body ? "POST"
                                                       : "GET"),
        .url = NEW_ARRAY(char, url_size),
        .body = request.body ? json_dumps(request.body, JSON_COMPACT) : NULL,
        .header = request.header ? memory_copy_text(request.header) : NULL,
        .timeout_ms = request.timeout_ms ?: NET_TIMEOUT_MS,
        .max_bytes = request.max_bytes ?: NET_MAX_ANSWER_BYTES,
        .streamed = request.streamed,
    };
    text_format(call->url, url_size, "%s%s", peer->address.url, request.path);
    if (!*peer->address.url) {
        call->ended = true;
        call->answer.outcome = NET_LATER;
        reason_set(&call->answer.why, "No server has been named yet.");
        return call;
    }
    worker_lock(self->worker);
    arrput(self->waiting, call);
    wake_and_unlock(self);
    worker_wake(self->worker);
    return call;
}

const net_answer *net_call_poll(net_call *call) {
    worker_lock(call->worker);
    bool ended = call->ended;
    worker_unlock(call->worker);
    return ended ? &call->answer : NULL;
}

bool net_call_read(net_call *call, char **bytes) {
    worker_lock(call->worker);
    bool flowing = call->flowing;
    size_t size = arrlenu(call->received);
    if (flowing && size) {
        memcpy(arraddnptr(*bytes, size), call->received, size);
        arrfree(call->received);
    }
    worker_unlock(call->worker);
    return flowing;
}

const net_peer *net_call_peer(const net_call *call) {
    return &call->peer;
}

void net_call_close(net_call *call) {
    if (!call) {
        return;
    }
    net_client *client = call->client;
    worker_lock(client->worker);
    call->closed = true;
    bool last = call->ended;
    wake_and_unlock(client);
    if (last) {
        free_call(call);
    }
}

int64_t net_backoff_ms(int failures, int64_t most_ms) {
    int64_t wait = MIN((int64_t)1000 << CLAMP_TO(failures - 1, 0, 20), most_ms);
    return wait + (int64_t)(entropy_bits() % (uint64_t)(wait / 4 + 1));
}
