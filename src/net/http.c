#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"

enum { POLL_MS = 5 }; // where there is no thread to wait for the sockets

struct net_client {
    worker *worker;
    net_call **running; // the worker's own

    // Under its lock.
    CURLM *multi; // once the worker has made it; others may only wake it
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
    if (call->easy) {
        curl_multi_remove_handle(self->multi, call->easy);
        transfer_end(call);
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

static void fail_call(net_client *self, int index, CURLcode result) {
    transfer_judge(self->running[index], result);
    let_go(self, index);
}

static CURLcode begin_call(net_client *self, net_call *call) {
    CURLcode result = self->multi ? transfer_begin(call) : CURLE_FAILED_INIT;
    return result == CURLE_OK && curl_multi_add_handle(self->multi, call->easy) != CURLM_OK
               ? CURLE_FAILED_INIT
               : result;
}

static int64_t patience_left(const net_call *call) {
    return call->heard_at + call->timeout_ms - clock_steady_ms();
}

static void tend_calls(net_client *self) {
    for (int i = 0; i < LENGTH(self->running); i++) {
        net_call *call = self->running[i];
        worker_lock(self->worker);
        bool closed = call->closed;
        worker_unlock(self->worker);
        if (closed) {
            let_go(self, i--);
            continue;
        }
        CURLcode result = call->easy ? CURLE_OK : begin_call(self, call);
        if (result != CURLE_OK) {
            fail_call(self, i--, result);
        }
    }
}

// Gives how long the worker may sleep.
static int end_silent_calls(net_client *self) {
    int64_t nap = WORKER_IDLE;
    for (int i = LENGTH(self->running) - 1; i >= 0; i--) {
        int64_t left = patience_left(self->running[i]);
        if (left <= 0) {
            fail_call(self, i, CURLE_OPERATION_TIMEDOUT);
        } else {
            nap = MIN(nap, left);
        }
    }
    return (int)nap;
}

static void finish_calls(net_client *self) {
    int left = 0;
    for (CURLMsg *done; (done = curl_multi_info_read(self->multi, &left));) {
        for (int i = 0; i < LENGTH(self->running); i++) {
            if (done->msg == CURLMSG_DONE && self->running[i]->easy == done->easy_handle) {
                transfer_judge(self->running[i], done->data.result);
                let_go(self, i);
                break;
            }
        }
    }
}

static void start_library(net_client *self) {
    CURLM *multi = net_library_start() == CURLE_OK ? curl_multi_init() : NULL;
    worker_lock(self->worker);
    self->multi = multi;
    worker_unlock(self->worker);
}

static int step(void *context) {
    net_client *self = context;
    if (!self->multi) {
        start_library(self);
    }
    take_waiting(self);
    tend_calls(self);
    int active = 0;
    bool may_block = workers_have_threads();
    CURLMcode result = curl_multi_perform(self->multi, &active);
    if (result == CURLM_OK) {
        finish_calls(self);
        int nap = end_silent_calls(self);
        if (may_block && LENGTH(self->running)) {
            result = curl_multi_poll(self->multi, NULL, 0, nap, NULL);
        }
    }
    // After an error, libcurl can't go on with any transfer that it had.
    while (result != CURLM_OK && LENGTH(self->running)) {
        fail_call(self, 0, CURLE_FAILED_INIT);
    }
    return !LENGTH(self->running) ? WORKER_IDLE : may_block ? 0 : POLL_MS;
}

// Kept connections are closed here too, since the worker alone is sure to be safe from SIGPIPE.
static void end(void *context) {
    net_client *self = context;
    take_waiting(self);
    while (LENGTH(self->running)) {
        let_go(self, 0);
    }
    curl_multi_cleanup(self->multi);
}

static void wake_and_unlock(net_client *self) {
    if (self->multi) {
        curl_multi_wakeup(self->multi);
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
