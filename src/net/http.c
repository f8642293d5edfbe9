#include "net/http.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/entropy.h"
#include "platform/worker.h"
#include "protocol/refusal.h"
#include "protocol/wire.h"

#include <curl/curl.h>
#include <strings.h>

#if !CURL_AT_LEAST_VERSION(7, 87, 0)
#error "libcurl 7.87 or later is needed, for its options and for a thread-safe start."
#endif

struct net_call {
    net_client *client;
    worker *worker; // the client's
    net_peer peer;
    char *method, *url, *body, *header;
    int timeout_ms;
    size_t max_bytes;
    bool streamed;

    // The worker's own.
    CURL *easy;
    struct curl_slist *headers;
    int64_t heard_at; // when bytes last moved, either way
    curl_off_t moved;
    bool too_long;
    char detail[CURL_ERROR_SIZE];

    // Under its lock.
    char *received;
    bool flowing; // a stream that was accepted
    bool ended;   // the worker has let go, and `answer` is filled in
    bool closed;  // the caller has let go
    net_answer answer;
};

enum {
    CONNECT_TIMEOUT_MS = 8000,
    TIMEOUTS_IN_ALL = 8, // for an answer that keeps trickling in
    // Shorter than any call's time-out. When a network dies without a word, every kept connection
    // dies with it, and the next try must not be given another of them.
    IDLE_CONNECTION_SECONDS = 8,
    MAX_RETRY_AFTER = 3600,
    MAX_REASONS_SHOWN = 4,
};

static int status_of(const net_call *call) {
    long status = 0;
    curl_easy_getinfo(call->easy, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    net_call *call = context;
    size_t length = size * count;
    worker_lock(call->worker);
    call->too_long = arrlenu(call->received) + length > call->max_bytes;
    if (length && !call->too_long) {
        memcpy(arraddnptr(call->received, length), bytes, length);
    }
    worker_unlock(call->worker);
    return call->too_long ? 0 : length;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl fixes the signature
static size_t note_header(char *bytes, size_t size, size_t count, void *context) {
    static const char events[] = "text/event-stream";
    (void)bytes;
    net_call *call = context;
    const char *type = NULL;
    curl_easy_getinfo(call->easy, CURLINFO_CONTENT_TYPE, &type);
    bool flowing =
        status_of(call) == 200 && type && strncasecmp(type, events, sizeof events - 1) == 0;
    worker_lock(call->worker);
    call->flowing = flowing;
    worker_unlock(call->worker);
    return size * count;
}

static int note_progress(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                         curl_off_t sent) {
    (void)to_get;
    (void)to_send;
    net_call *call = context;
    if (got + sent != call->moved) {
        call->moved = got + sent;
        call->heard_at = clock_steady_ms();
    }
    return 0;
}

// Keeps the first failure in `result`. A build of libcurl may lack any option.
#define SET(option, value) (result = result ?: curl_easy_setopt(call->easy, option, value))

static bool add_header(net_call *call, const char *header) {
    // A line end would let the rest pass for a header of its own.
    if (!header || strpbrk(header, "\r\n")) {
        return true;
    }
    struct curl_slist *longer = curl_slist_append(call->headers, header);
    call->headers = longer ?: call->headers;
    return longer;
}

static CURLcode set_connection(net_call *call) {
    CURLcode result = CURLE_OK;
    SET(CURLOPT_PROTOCOLS_STR, "http,https");
    SET(CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    // In HTTP/2 a call that times out leaves its connection open, and the next would share it.
    SET(CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    SET(CURLOPT_MAXAGE_CONN, (long)IDLE_CONNECTION_SECONDS);
    SET(CURLOPT_NOSIGNAL, 1L);
    // Or else cancelling would wait for a name's look-up, which can't be interrupted.
    SET(CURLOPT_QUICK_EXIT, 1L);
    SET(CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    SET(CURLOPT_TIMEOUT_MS, call->streamed ? 0L : (long)call->timeout_ms * TIMEOUTS_IN_ALL);
    if (call->peer.address.local) {
        SET(CURLOPT_PROXY, "");
    }
    return result;
}

static CURLcode set_trust(net_call *call) {
    CURLcode result = CURLE_OK;
    if (*call->peer.ca_file) {
        SET(CURLOPT_CAINFO, call->peer.ca_file);
        // Some TLS libraries have neither a folder of certificates nor a cache to turn off. With
        // the cache, a file that the player has put right would go unread for a day.
        (void)curl_easy_setopt(call->easy, CURLOPT_CAPATH, NULL);
        (void)curl_easy_setopt(call->easy, CURLOPT_CA_CACHE_TIMEOUT, 0L);
    }
    return result;
}

static CURLcode set_callbacks(net_call *call) {
    CURLcode result = CURLE_OK;
    SET(CURLOPT_ERRORBUFFER, call->detail);
    SET(CURLOPT_WRITEFUNCTION, receive);
    SET(CURLOPT_WRITEDATA, call);
    SET(CURLOPT_XFERINFOFUNCTION, note_progress);
    SET(CURLOPT_XFERINFODATA, call);
    SET(CURLOPT_NOPROGRESS, 0L);
    if (call->streamed) {
        SET(CURLOPT_HEADERFUNCTION, note_header);
        SET(CURLOPT_HEADERDATA, call);
    }
    return result;
}

static bool list_headers(net_call *call, bool has_body) {
    char bearer[NET_MAX_TOKEN_BYTES + 32];
    text_format(bearer, sizeof bearer, "Authorization: Bearer %s", call->peer.token);
    return add_header(call, has_body ? "Content-Type: application/json" : NULL) &&
           add_header(call, "Expect:") && add_header(call, *call->peer.token ? bearer : NULL) &&
           add_header(call,
                      call->streamed ? "Accept: text/event-stream" : "Accept: application/json") &&
           add_header(call, call->header);
}

static CURLcode set_request(net_call *call) {
    bool has_body =
        call->body || text_equal(call->method, "POST") || text_equal(call->method, "PUT");
    CURLcode result = list_headers(call, has_body) ? CURLE_OK : CURLE_OUT_OF_MEMORY;
    SET(CURLOPT_URL, call->url);
    SET(CURLOPT_PATH_AS_IS, 1L); // a name such as ".." must not lead to another route
    SET(CURLOPT_USERAGENT, "starjar");
    SET(CURLOPT_HTTPHEADER, call->headers);
    if (has_body) {
        SET(CURLOPT_POSTFIELDS, call->body ?: "{}");
    }
    if (!text_equal(call->method, has_body ? "POST" : "GET")) {
        SET(CURLOPT_CUSTOMREQUEST, call->method);
    }
    return result;
}

// Nothing may be sent unless it gives CURLE_OK.
static CURLcode transfer_begin(net_call *call) {
    call->heard_at = clock_steady_ms();
    call->easy = curl_easy_init();
    if (!call->easy) {
        return CURLE_FAILED_INIT;
    }
    return set_callbacks(call) ?: set_connection(call) ?: set_trust(call) ?: set_request(call);
}

static const char *failure_in_words(const net_call *call, CURLcode result) {
    long tunnel = 0;
    if (call->easy &&
        curl_easy_getinfo(call->easy, CURLINFO_HTTP_CONNECTCODE, &tunnel) == CURLE_OK &&
        tunnel >= 300) {
        return "The proxy would not connect to the server";
    }
    switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return "No computer has that name, or this one is offline";
    case CURLE_COULDNT_RESOLVE_PROXY:
        return "The proxy can't be found";
    case CURLE_COULDNT_CONNECT:
        return "The server can't be reached";
    case CURLE_OPERATION_TIMEDOUT:
        return "The server did not answer in time";
    case CURLE_PEER_FAILED_VERIFICATION:
        return "The server's certificate is not trusted, has expired, or is for another name";
    case CURLE_SSL_CACERT_BADFILE:
        return "The CA file can't be read as PEM certificates";
    case CURLE_SSL_CONNECT_ERROR:
        return "No secure connection could be made. The server may speak only http://";
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
        return "The connection to the server was cut";
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
        return "What answered is not a Starjar server";
    default:
        return *call->detail ? call->detail : curl_easy_strerror(result);
    }
}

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
    int status = answer->status = status_of(call);
    curl_off_t wait = 0;
    curl_easy_getinfo(call->easy, CURLINFO_RETRY_AFTER, &wait);
    answer->retry_after = (int)CLAMP_TO(wait, 0, MAX_RETRY_AFTER);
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
        const char *target = NULL;
        curl_easy_getinfo(call->easy, CURLINFO_REDIRECT_URL, &target);
        reason_set(&answer->why, "The server points to %.200s, and the game follows no redirect.",
                   target ?: "another address");
    } else if (!call->streamed && (answer->body || status == 204)) {
        answer->outcome = NET_OK;
    } else {
        reason_set(&answer->why, "What answered is not a Starjar server.");
    }
}

static void transfer_judge(net_call *call, CURLcode result) {
    call->answer.outcome = NET_LATER;
    if (call->too_long) {
        reason_set(&call->answer.why, "The server sent more than the limit of %zu kB.",
                   call->max_bytes / 1024);
    } else if (result != CURLE_OK) {
        reason_set(&call->answer.why, "%s.", failure_in_words(call, result));
    } else {
        judge_answer(call);
    }
}

static void transfer_end(net_call *call) {
    curl_easy_cleanup(call->easy);
    curl_slist_free_all(call->headers);
    call->easy = NULL;
    call->headers = NULL;
}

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
    CURLM *multi = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : NULL;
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
