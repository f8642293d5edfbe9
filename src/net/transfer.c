#include "net/transfer.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "protocol/wire.h"

enum { CONNECT_TIMEOUT_MS = 8000, MAX_RETRY_AFTER = 3600, MAX_REASONS_SHOWN = 4 };

static int status_of(const net_call *call) {
    long status = 0;
    curl_easy_getinfo(call->easy, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

static size_t receive(char *bytes, size_t size, size_t count, void *context) {
    net_call *call = context;
    size_t length = size * count;
    call->heard_at = clock_steady_ms();
    pthread_mutex_lock(call->lock);
    call->too_long = arrlenu(call->received) + length > call->max_bytes;
    if (length && !call->too_long) {
        memcpy(arraddnptr(call->received, length), bytes, length);
    }
    pthread_mutex_unlock(call->lock);
    return call->too_long ? 0 : length;
}

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl fixes the signature
static size_t note_header(char *bytes, size_t size, size_t count, void *context) {
    (void)bytes;
    net_call *call = context;
    const char *type = NULL;
    curl_easy_getinfo(call->easy, CURLINFO_CONTENT_TYPE, &type);
    bool flowing = status_of(call) == 200 && type && text_starts_with(type, "text/event-stream");
    pthread_mutex_lock(call->lock);
    call->flowing = flowing;
    pthread_mutex_unlock(call->lock);
    return size * count;
}

static void add_header(net_call *call, const char *header) {
    // A line end would let the rest pass for a header of its own.
    if (header && !strpbrk(header, "\r\n")) {
        call->headers = curl_slist_append(call->headers, header);
    }
}

void transfer_begin(net_call *call) {
    CURL *easy = call->easy = curl_easy_init();
    call->heard_at = clock_steady_ms();
    curl_easy_setopt(easy, CURLOPT_PRIVATE, call);
    curl_easy_setopt(easy, CURLOPT_URL, call->url);
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "starjar");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    // Or else cancelling would wait for a name's look-up, which can't be interrupted.
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT_MS, (long)CONNECT_TIMEOUT_MS);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, call->streamed ? 0L : (long)call->timeout_ms);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, call);
    if (call->peer.address.local) {
        curl_easy_setopt(easy, CURLOPT_PROXY, "");
    }
    if (*call->peer.ca_file) {
        curl_easy_setopt(easy, CURLOPT_CAINFO, call->peer.ca_file);
        curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
    }
    if (call->streamed) {
        curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, note_header);
        curl_easy_setopt(easy, CURLOPT_HEADERDATA, call);
    }
    if (call->body || text_equal(call->method, "POST") || text_equal(call->method, "PUT")) {
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, call->body ?: "{}");
        add_header(call, "Content-Type: application/json");
        add_header(call, "Expect:");
    }
    curl_easy_setopt(easy, CURLOPT_CUSTOMREQUEST, call->method);
    if (*call->peer.token) {
        char header[NET_MAX_TOKEN_BYTES + 32];
        text_format(header, sizeof header, "Authorization: Bearer %s", call->peer.token);
        add_header(call, header);
    }
    add_header(call, call->streamed ? "Accept: text/event-stream" : "Accept: application/json");
    add_header(call, call->header);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, call->headers);
}

static const char *failure_in_words(CURLcode result) {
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
        return curl_easy_strerror(result);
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
        reason_set(&answer->why, "The server answered with error %d.", answer->status);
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
        bool passing = status == 408 || status == 429 || status >= 500;
        answer->outcome = status == 401 ? NET_SIGNED_OUT : passing ? NET_LATER : NET_REFUSED;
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
        reason_set(&call->answer.why, "%s.", failure_in_words(result));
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
