#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "protocol/refusal.h"
#include "protocol/wire.h"

#include <strings.h>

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

CURLcode transfer_begin(net_call *call) {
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

void transfer_judge(net_call *call, CURLcode result) {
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

void transfer_end(net_call *call) {
    curl_easy_cleanup(call->easy);
    curl_slist_free_all(call->headers);
    call->easy = NULL;
    call->headers = NULL;
}
