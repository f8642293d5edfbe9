// Reading a request: everything that a stranger's bytes go through before a handler sees them.
#include "server/http/exchange.h"

#include "platform/clock.h"
#include "server/http/dispatch.h"
#include "server/http/origins.h"
#include "server/http/router.h"

#include <ctype.h>
#include <utf8proc.h>

enum { MAX_QUERIES = 64 };

exchange *exchange_new(server *host, const char *target) {
    exchange *ex = NEW(exchange);
    ex->asked = (request){.host = host, .method = "", .address = "", .body = ""};
    ex->asked.target = arena_text(&ex->asked.pool, target, strnlen(target, REQUEST_MAX_TARGET + 1));
    ex->path = arena_text(&ex->asked.pool, target, strcspn(ex->asked.target, "?"));
    ex->began_ms = clock_steady_ms();
    return ex;
}

void exchange_free(exchange *ex) {
    if (ex->events) {
        stream_detach(ex->events);
    }
    json_decref(ex->asked.json);
    json_decref(ex->asked.parsed);
    arrfree(ex->parts);
    arrfree(ex->queries);
    arrfree(ex->headers);
    arrfree(ex->reply_headers);
    arrfree(ex->body);
    arena_free(&ex->asked.pool);
    free(ex->bytes);
    free(ex);
}

void exchange_add_header(exchange *ex, const char *name, const char *value) {
    arena *pool = &ex->asked.pool;
    named_text header = {arena_text(pool, name, strlen(name)),
                         arena_text(pool, value, strlen(value))};
    arrput(ex->headers, header);
}

const char *percent_decode(arena *pool, const char *text, size_t length, bool plus_is_space) {
    char *plain = arena_zeroed(pool, length + 1, 1);
    utf8proc_ssize_t size = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != '%') {
            plain[size++] = plus_is_space && text[i] == '+' ? ' ' : text[i];
        } else if (i + 2 < length && isxdigit((uint8_t)text[i + 1]) &&
                   isxdigit((uint8_t)text[i + 2])) {
            plain[size++] = (char)strtol((char[]){text[i + 1], text[i + 2], '\0'}, NULL, 16);
            i += 2;
        } else {
            return NULL;
        }
    }
    for (utf8proc_ssize_t at = 0, step; at < size; at += step) {
        int32_t character = 0;
        step = utf8proc_iterate((const uint8_t *)plain + at, size - at, &character);
        if (step <= 0 || !character) {
            return NULL;
        }
    }
    return plain;
}

static bool parse_query(exchange *ex) {
    arena *pool = &ex->asked.pool;
    const char *at = ex->asked.target + strlen(ex->path);
    while (*at++) {
        size_t length = strcspn(at, "&"), name = strcspn(at, "=&"), value = MIN(name + 1, length);
        named_text query = {percent_decode(pool, at, name, true),
                            percent_decode(pool, at + value, length - value, true)};
        if (!query.name || !query.value || LENGTH(ex->queries) == MAX_QUERIES) {
            return false;
        }
        arrput(ex->queries, query);
        at += length;
    }
    return true;
}

bool is_trusted_proxy(const server *host, const ip_address *address) {
    const char *given;
    for (int i = 0; (given = flag_text_at(host->flags, "trust-proxy", i)); i++) {
        ip_address proxy;
        if (ip_address_parse(given, &proxy) && text_equal(proxy.text, address->text)) {
            return true;
        }
    }
    return false;
}

// Each proxy adds its client to the end, so the list can be believed only as far back as they can.
static void find_client(exchange *ex, const ip_address *peer) {
    request *asked = &ex->asked;
    const char *forwarded = request_header(asked, "X-Forwarded-For");
    ip_address client = *peer;
    char *list = forwarded ? arena_text(&asked->pool, forwarded, strlen(forwarded)) : NULL;
    for (bool more = list != NULL; more && is_trusted_proxy(asked->host, &client);) {
        char *comma = strrchr(list, ','), *last = comma ? comma + 1 : list;
        last += strspn(last, " \t");
        last[strcspn(last, " \t")] = '\0';
        more = ip_address_parse(last, &client) && comma;
        *(comma ? comma : list) = '\0';
    }
    asked->address = arena_text(&asked->pool, client.text, strlen(client.text));
    asked->network = client.network;
    // A proxy that adds no header looks just like this, so only the operator can vouch for it.
    asked->local = peer->loopback && !forwarded && !request_header(asked, "Forwarded") &&
                   !origins_may_be_from_page(asked) &&
                   flag_is_set(asked->host->flags, "trust-local");
    asked->exempt = asked->local && !flag_is_set(asked->host->flags, "limit-local");
}

static bool fits(exchange *ex, size_t size) {
    int most = ex->known->def->max_body ? ex->known->def->max_body : REQUEST_USUAL_MAX_BODY;
    if (size > (size_t)most) {
        reply_error(&ex->asked, 413, "The body is too large: the limit here is %d bytes.", most);
    }
    return size <= (size_t)most;
}

void exchange_begin(exchange *ex, const char *method, const ip_address *peer) {
    request *asked = &ex->asked;
    asked->method = arena_text(&asked->pool, method, strlen(method));
    find_client(ex, peer);
    if (origins_answer(ex)) {
        return;
    }
    if (strlen(asked->target) > REQUEST_MAX_TARGET) {
        reply_error(asked, 414, "The address is too long: the limit is %d bytes.",
                    REQUEST_MAX_TARGET);
    } else if (!percent_decode(&asked->pool, ex->path, strlen(ex->path), false) ||
               !parse_query(ex)) {
        reply_error(asked, 400,
                    "The address must be percent-encoded UTF-8, with at most %d values.",
                    MAX_QUERIES);
    } else if (router_find(ex) && dispatch_check_address(ex)) {
        const char *length = request_header(asked, "Content-Length");
        fits(ex, length ? strtoull(length, NULL, 10) : 0);
    }
}

void exchange_add_body(exchange *ex, const char *bytes, size_t size) {
    if (size && !ex->status && fits(ex, arrlenu(ex->body) + size)) {
        memcpy(arraddnptr(ex->body, size), bytes, size);
    }
}

static bool is_nested_too_deeply(const char *text, size_t size) {
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < size && depth <= REQUEST_MAX_NESTING; i++) {
        if (quoted && text[i] == '\\') {
            i++;
        } else if (text[i] == '"') {
            quoted = !quoted;
        } else if (!quoted) {
            depth += (text[i] == '{' || text[i] == '[') - (text[i] == '}' || text[i] == ']');
        }
    }
    return depth > REQUEST_MAX_NESTING;
}

bool exchange_parse_body(exchange *ex) {
    request *asked = &ex->asked;
    asked->body_size = arrlenu(ex->body);
    arrput(ex->body, '\0');
    asked->body = ex->body;
    if (ex->known->def->raw_body) {
        return true;
    }
    size_t skipped = text_starts_with(asked->body, "\xEF\xBB\xBF") ? 3 : 0;
    const char *text = asked->body + skipped;
    size_t size = asked->body_size - skipped;
    if (is_nested_too_deeply(text, size)) {
        reply_error(asked, 400, "The body is nested too deeply: the limit is %d levels.",
                    REQUEST_MAX_NESTING);
        return false;
    }
    json_error_t error = {0};
    asked->json = size ? json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error)
                       : json_object();
    if (!asked->json) {
        reply_error(asked, 400, "Line %d, column %d of the body is not valid JSON: %s.", error.line,
                    error.column, error.text);
    } else if (!json_is_object(asked->json)) {
        reply_error(asked, 400, "The body must be a JSON object.");
    }
    return !ex->status;
}
