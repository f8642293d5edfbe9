#include "server/http/request.h"

#include "platform/clock.h"
#include "protocol/refusal.h"
#include "server/http/dispatch.h"

#include <strings.h>

static const char *find_last(const named_text *list, const char *name,
                             int (*compare)(const char *, const char *)) {
    for (int i = LENGTH(list) - 1; i >= 0; i--) {
        if (compare(list[i].name, name) == 0) {
            return list[i].value;
        }
    }
    return NULL;
}

const char *request_part(const request *asked, const char *name) {
    return find_last(exchange_of(asked)->parts, name, strcmp);
}

const char *request_query(const request *asked, const char *name) {
    return find_last(exchange_of(asked)->queries, name, strcmp);
}

const char *request_header(const request *asked, const char *name) {
    return find_last(exchange_of(asked)->headers, name, strcasecmp);
}

const char *request_bearer_token(const request *asked) {
    static const char scheme[] = "Bearer ";
    const char *header = request_header(asked, "Authorization");
    if (!header || strncasecmp(header, scheme, strlen(scheme)) != 0) {
        return NULL;
    }
    const char *token = header + strlen(scheme);
    return token + strspn(token, " ");
}

const void *request_decode(request *asked, const value_type *type, const char *text, size_t size) {
    json_t *json = json_loadb(text, size, 0, NULL);
    asked->parsed = asked->parsed ?: json_array();
    json_array_append_new(asked->parsed, json);
    return record_decode(&asked->pool, type, json);
}

bool request_part_id(request *asked, const char *name, int64_t *out) {
    const char *text = request_part(asked, name);
    if (!text_to_int(text, out)) {
        reply_error(asked, 404, "Nothing here has the %s %.40s, which is not a number.", name,
                    text);
        return false;
    }
    return true;
}

bool request_query_int(request *asked, const char *name, int64_t least, int64_t most,
                       int64_t *out) {
    const char *text = request_query(asked, name);
    if (text && (!text_to_int(text, out) || *out < least || *out > most)) {
        reply_error(asked, 400, "%s must be a whole number from %" PRId64 " to %" PRId64 ".", name,
                    least, most);
        return false;
    }
    return true;
}

const char *request_text(request *asked, const char *key) {
    const char *text = json_string_value(json_object_get(asked->json, key));
    if (!text) {
        reply_error(asked, 400, "The body needs \"%s\", as a string.", key);
    }
    return text;
}

bool request_within_rate(request *asked, limiter *limit, uint64_t key, const char *who_may,
                         const char *what) {
    int64_t wait_ms = limiter_take(limit, key, 1, clock_steady_ms());
    if (wait_ms) {
        reply_too_many(asked, wait_ms, "%s %" PRId64 " %s.", who_may, limiter_amount(limit), what);
    }
    return !wait_ms;
}

void reply_header(request *asked, const char *name, const char *value) {
    named_text header = {arena_text(&asked->pool, name, strlen(name)),
                         arena_text(&asked->pool, value, strlen(value))};
    arrput(exchange_of(asked)->reply_headers, header);
}

void reply_taking(request *asked, int status, const char *type, void *bytes, size_t size) {
    exchange *ex = exchange_of(asked);
    assert(!ex->status);
    reply_header(asked, "Content-Type", type);
    reply_header(asked, "X-Content-Type-Options", "nosniff");
    ex->status = status;
    ex->bytes = bytes;
    ex->size = size;
    if (ex->deferred) {
        dispatch_release(ex);
    }
}

void reply_bytes(request *asked, int status, const char *type, const void *bytes, size_t size) {
    reply_taking(asked, status, type, size ? memory_copy(bytes, size) : NULL, size);
}

void reply_lasting(request *asked, const char *type, const void *bytes, size_t size) {
    exchange_of(asked)->lasting = bytes;
    reply_taking(asked, 200, type, NULL, size);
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

const char *reply_with_wait(request *asked, int64_t wait_ms, const char *cause) {
    int64_t seconds = MAX(1, (wait_ms + 999) / 1000);
    reply_header(asked, "Retry-After", format_digits(seconds).text);
    return arena_format(&asked->pool, "%s Try again in %s.", cause, format_duration(seconds).text);
}

void reply_too_many(request *asked, int64_t wait_ms, const char *format, ...) {
    reason why;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&why, format, arguments);
    va_end(arguments);
    reply_error(asked, 429, "%s", reply_with_wait(asked, wait_ms, why.text));
}

void reply_done(request *asked) {
    reply_json(asked, 200, json_pack("{sb}", "ok", true));
}

void reply_unavailable(request *asked) {
    reply_error(asked, 503, DB_UNREACHABLE);
}

void reply_rows(request *asked, db_rows rows, json_t *answer) {
    bool read = rows.ok;
    db_rows_free(&rows);
    if (read) {
        reply_json(asked, 200, answer);
    } else {
        json_decref(answer);
        reply_unavailable(asked);
    }
}

stream *reply_stream(request *asked, size_t max_unsent) {
    stream *out = stream_new(dispatch_streams(asked->host), max_unsent);
    exchange_of(asked)->events = out;
    reply_header(asked, "Cache-Control", "no-store");
    reply_header(asked, "X-Accel-Buffering", "no"); // or nginx would hold events back
    reply_taking(asked, 200, "text/event-stream", NULL, 0);
    return out;
}
