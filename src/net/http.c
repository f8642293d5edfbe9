#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/scheduling.h"
#include "platform/threads.h"

enum { IDLE_NAP_MS = 3600 * 1000, BROKEN_NAP_MS = 100 };

struct net_client {
    pthread_t thread;
    bool started;
    net_call **running; // the thread's own

    pthread_mutex_t lock; // over the rest
    CURLM *multi;         // once the thread has made it; others may only wake it
    net_call **waiting;
    bool stopping;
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

// The caller and the thread each let go of a call once, and the second frees it.
static void let_go(net_client *self, int index) {
    net_call *call = self->running[index];
    arrdel(self->running, (size_t)index);
    if (call->easy) {
        curl_multi_remove_handle(self->multi, call->easy);
        transfer_end(call);
    }
    pthread_mutex_lock(&self->lock);
    call->ended = true;
    bool last = call->closed;
    pthread_mutex_unlock(&self->lock);
    if (last) {
        free_call(call);
    }
}

// False when it is time to stop.
static bool take_waiting(net_client *self) {
    pthread_mutex_lock(&self->lock);
    for (int i = 0; i < LENGTH(self->waiting); i++) {
        arrput(self->running, self->waiting[i]);
    }
    arrfree(self->waiting);
    bool stopping = self->stopping;
    pthread_mutex_unlock(&self->lock);
    return !stopping;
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
        pthread_mutex_lock(&self->lock);
        bool closed = call->closed;
        pthread_mutex_unlock(&self->lock);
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

// Gives how long the thread may sleep.
static int end_silent_calls(net_client *self) {
    int64_t nap = IDLE_NAP_MS;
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

// After an error, libcurl can't go on with any transfer that it had.
static void work_and_nap(net_client *self) {
    int active = 0;
    tend_calls(self);
    CURLMcode result = curl_multi_perform(self->multi, &active);
    if (result == CURLM_OK) {
        finish_calls(self);
        result = curl_multi_poll(self->multi, NULL, 0, end_silent_calls(self), NULL);
    }
    if (result != CURLM_OK) {
        while (LENGTH(self->running)) {
            fail_call(self, 0, CURLE_FAILED_INIT);
        }
        thread_sleep_ms(BROKEN_NAP_MS);
    }
}

static void set_multi(net_client *self, CURLM *multi) {
    pthread_mutex_lock(&self->lock);
    self->multi = multi;
    pthread_mutex_unlock(&self->lock);
}

// Kept connections are closed here too, since this thread alone is sure to have SIGPIPE blocked.
static void *talk(void *context) {
    net_client *self = context;
    CURLM *multi = net_library_start() == CURLE_OK ? curl_multi_init() : NULL;
    set_multi(self, multi);
    while (take_waiting(self)) {
        work_and_nap(self);
    }
    while (LENGTH(self->running)) {
        let_go(self, 0);
    }
    set_multi(self, NULL);
    curl_multi_cleanup(multi);
    return NULL;
}

static void wake_and_unlock(net_client *self) {
    if (self->multi) {
        curl_multi_wakeup(self->multi);
    }
    pthread_mutex_unlock(&self->lock);
}

net_client *net_client_open(void) {
    net_client *self = NEW(net_client);
    pthread_mutex_init(&self->lock, NULL);
    return self;
}

void net_client_close(net_client *self) {
    if (self->started) {
        pthread_mutex_lock(&self->lock);
        self->stopping = true;
        wake_and_unlock(self);
        pthread_join(self->thread, NULL);
    }
    pthread_mutex_destroy(&self->lock);
    arrfree(self->running);
    free(self);
}

net_call *net_call_start(net_client *self, const net_peer *peer, net_request request) {
    assert(request.path[0] == '/');
    size_t url_size = strlen(peer->address.url) + strlen(request.path) + 1;
    net_call *call = NEW(net_call);
    *call = (net_call){
        .client = self,
        .lock = &self->lock,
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
    if (!self->started) {
        json_object_seed(0); // before two threads could race to
        self->thread = thread_start(talk, self);
        self->started = true;
    }
    pthread_mutex_lock(&self->lock);
    arrput(self->waiting, call);
    wake_and_unlock(self);
    return call;
}

const net_answer *net_call_poll(net_call *call) {
    pthread_mutex_lock(call->lock);
    bool ended = call->ended;
    pthread_mutex_unlock(call->lock);
    return ended ? &call->answer : NULL;
}

bool net_call_read(net_call *call, char **bytes) {
    pthread_mutex_lock(call->lock);
    bool flowing = call->flowing;
    size_t size = arrlenu(call->received);
    if (flowing && size) {
        memcpy(arraddnptr(*bytes, size), call->received, size);
        arrfree(call->received);
    }
    pthread_mutex_unlock(call->lock);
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
    pthread_mutex_lock(&client->lock);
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
