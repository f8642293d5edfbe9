#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/threads.h"

enum { LONGEST_NAP_MS = 1000, IDLE_NAP_MS = 3600 * 1000 };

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

static void tend_calls(net_client *self) {
    for (int i = 0; i < LENGTH(self->running); i++) {
        net_call *call = self->running[i];
        pthread_mutex_lock(&self->lock);
        bool closed = call->closed;
        pthread_mutex_unlock(&self->lock);
        if (closed) {
            let_go(self, i--);
        } else if (!call->easy) {
            transfer_begin(call);
            curl_multi_add_handle(self->multi, call->easy);
        } else if (call->streamed && clock_steady_ms() - call->heard_at > call->timeout_ms) {
            transfer_judge(call, CURLE_OPERATION_TIMEDOUT);
            let_go(self, i--);
        }
    }
}

static void finish_calls(net_client *self) {
    int left = 0;
    for (CURLMsg *done; (done = curl_multi_info_read(self->multi, &left));) {
        for (int i = 0; i < LENGTH(self->running); i++) {
            if (self->running[i]->easy == done->easy_handle) {
                transfer_judge(self->running[i], done->data.result);
                let_go(self, i);
                break;
            }
        }
    }
}

static void start_libcurl(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static void *talk(void *context) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    net_client *self = context;
    pthread_once(&once, start_libcurl);
    CURLM *multi = curl_multi_init();
    pthread_mutex_lock(&self->lock);
    self->multi = multi;
    pthread_mutex_unlock(&self->lock);
    while (take_waiting(self)) {
        int active = 0;
        tend_calls(self);
        curl_multi_perform(multi, &active);
        finish_calls(self);
        curl_multi_poll(multi, NULL, 0, LENGTH(self->running) ? LONGEST_NAP_MS : IDLE_NAP_MS, NULL);
    }
    while (LENGTH(self->running)) {
        let_go(self, 0);
    }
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
        curl_multi_cleanup(self->multi);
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
