#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"

#include <curl/curl.h>
#include <strings.h>

#if !CURL_AT_LEAST_VERSION(7, 87, 0)
#error "libcurl 7.87 or later is needed, for its options and for a thread-safe start."
#endif

enum {
    CONNECT_TIMEOUT_MS = 8000,
    // Shorter than any call's time-out. When a network dies without a word, every kept connection
    // dies with it, and the next try must not be given another of them.
    IDLE_CONNECTION_SECONDS = 8,
};

struct transfer_pool {
    CURLM *multi; // NULL if libcurl did not start
    transfer **running;
};

struct transfer {
    transfer_pool *pool;
    transfer_order order;
    transfer_progress *progress;
    CURL *easy;
    struct curl_slist *headers;
    char detail[CURL_ERROR_SIZE];
};

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    transfer *self = context;
    size_t length = size * count;
    if (length) {
        memcpy(arraddnptr(self->progress->received, length), bytes, length);
    }
    return arrlenu(self->progress->received) > self->order.max_bytes ? 0 : length;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl fixes the signature
static size_t note_header(char *bytes, size_t size, size_t count, void *context) {
    static const char events[] = "text/event-stream";
    (void)bytes;
    transfer *self = context;
    long status = 0;
    const char *type = NULL;
    curl_easy_getinfo(self->easy, CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(self->easy, CURLINFO_CONTENT_TYPE, &type);
    self->progress->status = (int)status;
    self->progress->is_events = type && strncasecmp(type, events, sizeof events - 1) == 0;
    return size * count;
}

static int note_progress(void *context, curl_off_t to_get, curl_off_t got, curl_off_t to_send,
                         curl_off_t sent) {
    (void)to_get, (void)to_send;
    ((transfer *)context)->progress->moved = got + sent;
    return 0;
}

// Keeps the first failure in `result`. A build of libcurl may lack any option.
#define SET(option, value) (result = result ?: curl_easy_setopt(self->easy, option, value))

static CURLcode set_connection(transfer *self) {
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
    SET(CURLOPT_TIMEOUT_MS, (long)self->order.most_ms);
    if (self->order.peer->address.local) {
        SET(CURLOPT_PROXY, "");
    }
    return result;
}

static CURLcode set_trust(transfer *self) {
    CURLcode result = CURLE_OK;
    // Windows would refuse a certificate that names no list of revoked ones, as a home-made one
    // doesn't.
    SET(CURLOPT_SSL_OPTIONS, (long)CURLSSLOPT_REVOKE_BEST_EFFORT);
    if (*self->order.peer->ca_file) {
        SET(CURLOPT_CAINFO, self->order.peer->ca_file);
        // Some TLS libraries have neither a folder of certificates nor a cache to turn off. With
        // the cache, a file that the player has put right would go unread for a day.
        (void)curl_easy_setopt(self->easy, CURLOPT_CAPATH, NULL);
        (void)curl_easy_setopt(self->easy, CURLOPT_CA_CACHE_TIMEOUT, 0L);
    }
    return result;
}

static CURLcode set_callbacks(transfer *self) {
    CURLcode result = CURLE_OK;
    SET(CURLOPT_ERRORBUFFER, self->detail);
    SET(CURLOPT_WRITEFUNCTION, receive);
    SET(CURLOPT_WRITEDATA, self);
    SET(CURLOPT_XFERINFOFUNCTION, note_progress);
    SET(CURLOPT_XFERINFODATA, self);
    SET(CURLOPT_NOPROGRESS, 0L);
    SET(CURLOPT_HEADERFUNCTION, note_header);
    SET(CURLOPT_HEADERDATA, self);
    return result;
}

static bool add_header(transfer *self, const char *header) {
    struct curl_slist *longer = curl_slist_append(self->headers, header);
    self->headers = longer ?: self->headers;
    return longer;
}

static CURLcode set_request(transfer *self) {
    const transfer_order *order = &self->order;
    bool listed = add_header(self, "Expect:");
    for (const char *const *header = order->headers; listed && *header; header++) {
        listed = add_header(self, *header);
    }
    CURLcode result = listed ? CURLE_OK : CURLE_OUT_OF_MEMORY;
    SET(CURLOPT_URL, order->url);
    SET(CURLOPT_PATH_AS_IS, 1L);
    SET(CURLOPT_USERAGENT, "starjar");
    SET(CURLOPT_HTTPHEADER, self->headers);
    if (order->body) {
        SET(CURLOPT_POSTFIELDS, order->body);
    }
    if (!text_equal(order->method, order->body ? "POST" : "GET")) {
        SET(CURLOPT_CUSTOMREQUEST, order->method);
    }
    return result;
}

static const char *failure_in_words(const transfer *self, CURLcode result) {
    long tunnel = 0;
    if (self->easy &&
        curl_easy_getinfo(self->easy, CURLINFO_HTTP_CONNECTCODE, &tunnel) == CURLE_OK &&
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
        return TRANSFER_TIMED_OUT;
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
        return *self->detail ? self->detail : curl_easy_strerror(result);
    }
}

static void finish(transfer *self, CURLcode result) {
    transfer_progress *progress = self->progress;
    progress->ended = true;
    if (result != CURLE_OK) {
        reason_set(&progress->failure, "%s", failure_in_words(self, result));
        return;
    }
    curl_off_t wait = 0;
    const char *target = NULL;
    curl_easy_getinfo(self->easy, CURLINFO_RETRY_AFTER, &wait);
    curl_easy_getinfo(self->easy, CURLINFO_REDIRECT_URL, &target);
    progress->retry_after = wait;
    text_copy(progress->redirect, sizeof progress->redirect, target ?: "");
}

transfer *transfer_begin(transfer_pool *pool, transfer_order order, transfer_progress *progress) {
    transfer *self = NEW(transfer);
    *self = (transfer){pool, order, progress, pool->multi ? curl_easy_init() : NULL};
    arrput(pool->running, self);
    CURLcode result =
        self->easy ? set_callbacks(self) ?: set_connection(self) ?: set_trust(self) ?: set_request(self)
                   : CURLE_FAILED_INIT;
    if (result != CURLE_OK || curl_multi_add_handle(pool->multi, self->easy) != CURLM_OK) {
        finish(self, result ?: CURLE_FAILED_INIT);
    }
    return self;
}

void transfer_end(transfer *self) {
    transfer_pool *pool = self->pool;
    for (int i = 0; i < LENGTH(pool->running); i++) {
        if (pool->running[i] == self) {
            arrdelswap(pool->running, (size_t)i);
        }
    }
    if (self->easy) {
        curl_multi_remove_handle(pool->multi, self->easy);
        curl_easy_cleanup(self->easy);
    }
    curl_slist_free_all(self->headers);
    free(self);
}

transfer_pool *transfer_pool_open(void) {
    transfer_pool *pool = NEW(transfer_pool);
    pool->multi = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : NULL;
    return pool;
}

void transfer_pool_close(transfer_pool *pool) {
    curl_multi_cleanup(pool->multi);
    arrfree(pool->running);
    free(pool);
}

// After an error, libcurl can't go on with any transfer that it had.
static bool go_on_after(transfer_pool *pool, CURLMcode result) {
    for (int i = 0; result != CURLM_OK && i < LENGTH(pool->running); i++) {
        finish(pool->running[i], CURLE_FAILED_INIT);
    }
    return result == CURLM_OK;
}

void transfer_pool_run(transfer_pool *pool) {
    int count = 0;
    if (!go_on_after(pool, curl_multi_perform(pool->multi, &count))) {
        return;
    }
    for (CURLMsg *done; (done = curl_multi_info_read(pool->multi, &count));) {
        for (int i = 0; i < LENGTH(pool->running); i++) {
            if (done->msg == CURLMSG_DONE && pool->running[i]->easy == done->easy_handle) {
                finish(pool->running[i], done->data.result);
            }
        }
    }
}

void transfer_pool_wait(transfer_pool *pool, int most_ms) {
    go_on_after(pool, curl_multi_poll(pool->multi, NULL, 0, most_ms, NULL));
}

void transfer_pool_wake(transfer_pool *pool) {
    if (pool->multi) {
        curl_multi_wakeup(pool->multi);
    }
}

// Addresses.

static bool take_part(CURLU *url, CURLUPart part, char *out, size_t size) {
    char *text = NULL;
    bool present = curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT) == CURLUE_OK;
    text_copy(out, size, present ? text : "");
    curl_free(text);
    return present;
}

bool url_split(const char *text, url_parts *out) {
    // libcurl must start before even its URL functions. Only the first start does any work.
    CURLU *url = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_url() : NULL;
    bool split = url && curl_url_set(url, CURLUPART_URL, text,
                                     CURLU_DEFAULT_SCHEME | CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK;
    if (split) {
        out->has_more = take_part(url, CURLUPART_USER, out->path, sizeof out->path) ||
                        take_part(url, CURLUPART_QUERY, out->path, sizeof out->path) ||
                        take_part(url, CURLUPART_FRAGMENT, out->path, sizeof out->path);
        take_part(url, CURLUPART_SCHEME, out->scheme, sizeof out->scheme);
        take_part(url, CURLUPART_HOST, out->host, sizeof out->host);
        take_part(url, CURLUPART_PORT, out->port, sizeof out->port);
        take_part(url, CURLUPART_PATH, out->path, sizeof out->path);
    }
    curl_url_cleanup(url);
    return split;
}
