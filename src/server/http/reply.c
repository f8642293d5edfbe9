#include "server/http/dispatch.h"

#include "protocol/refusal.h"

void reply_header(request *asked, const char *name, const char *value) {
    named_text header = {arena_text(&asked->pool, name, strlen(name)),
                         arena_text(&asked->pool, value, strlen(value))};
    arrput(exchange_of(asked)->reply_headers, header);
}

void reply_taking(request *asked, int status, const char *type, void *bytes, size_t size) {
    exchange *trade = exchange_of(asked);
    assert(!trade->status);
    reply_header(asked, "Content-Type", type);
    reply_header(asked, "X-Content-Type-Options", "nosniff");
    trade->status = status;
    trade->bytes = bytes;
    trade->size = size;
    if (trade->deferred) {
        dispatch_release(trade);
    }
}

void reply_bytes(request *asked, int status, const char *type, const void *bytes, size_t size) {
    reply_taking(asked, status, type, size ? memory_copy(bytes, size) : NULL, size);
}

void reply_json_text(request *asked, int status, char *text, size_t size) {
    reply_header(asked, "Cache-Control", "no-store");
    reply_taking(asked, status, "application/json", text, size);
}

void reply_json(request *asked, int status, json_t *body) {
    if (status >= 400) {
        refusal_sign(body);
    }
    char *text = json_dumps(body, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(body);
    if (!text) { // json_pack gives NULL for text that is not UTF-8
        status = 500;
        text = memory_copy_text("{\"error\":\"The server could not write its answer.\"}");
    }
    reply_json_text(asked, status, text, strlen(text));
}

void reply_error(request *asked, int status, const char *format, ...) {
    reason why;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&why, format, arguments);
    va_end(arguments);
    if (status == 401) {
        reply_header(asked, "WWW-Authenticate", "Bearer");
    } else if (status == 503) {
        reply_header(asked, "Retry-After", "1");
    }
    reply_json(asked, status, json_pack("{ss}", "error", why.text));
}

void reply_too_many(request *asked, int64_t wait_ms, const char *format, ...) {
    reason why;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&why, format, arguments);
    va_end(arguments);
    int64_t seconds = MAX(1, (wait_ms + 999) / 1000);
    reply_header(asked, "Retry-After", format_digits(seconds).text);
    reply_error(asked, 429, "%s Try again in %s.", why.text, format_duration(seconds).text);
}

void reply_done(request *asked) {
    reply_json(asked, 200, json_pack("{sb}", "ok", true));
}

void reply_unavailable(request *asked) {
    reply_error(asked, 503, "The server can't reach its database. Try again shortly.");
}

stream *reply_stream(request *asked, size_t max_unsent) {
    stream *out = stream_new(dispatch_streams(asked->host), max_unsent);
    exchange_of(asked)->events = out;
    reply_header(asked, "Cache-Control", "no-store");
    reply_header(asked, "X-Accel-Buffering", "no"); // or nginx would hold events back
    reply_taking(asked, 200, "text/event-stream", NULL, 0);
    return out;
}
