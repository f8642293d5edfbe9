// A request and its answer, as the files of this folder see them. A transport (a socket, or a
// call) makes one, gives it headers and a body, has it dispatched, and is told when it is answered.
#pragma once

#include "platform/sockets.h"
#include "server/http/stream.h"

typedef struct {
    const char *name, *value;
} named_text;

typedef struct exchange exchange;
struct exchange {
    request asked; // first, so that a handler's pointer leads back here

    const char *path;
    named_text *parts, *queries, *headers; // stb_ds arrays
    struct known_route *known;             // NULL if none matched
    char *body;                            // an stb_ds array
    int64_t began_ms;

    void (*next)(request *); // the handler that is yet to run, on `lane`
    route_lane lane;
    bool identified, parsed, deferred;
    atomic_int holds; // by the handler, and by whoever has a deferred request

    int status; // 0 until it is answered
    named_text *reply_headers;
    void *bytes;         // its own
    const void *lasting; // or, in their place, someone else's
    size_t size;
    stream *events;

    void (*deliver)(exchange *answered); // from any thread
    void *transport;
};

static inline exchange *exchange_of(const request *asked) {
    return (exchange *)asked;
}

exchange *exchange_new(server *host, const char *target);
void exchange_free(exchange *ex);
void exchange_add_header(exchange *ex, const char *name, const char *value);

// Each of these may refuse the request, by answering it.
// Once the headers are in: works out the client's address and finds the route.
void exchange_begin(exchange *ex, const char *method, const ip_address *peer);
void exchange_add_body(exchange *ex, const char *bytes, size_t size);
bool exchange_parse_body(exchange *ex);

// Undoes %XX. NULL unless that gives sound UTF-8 with no NUL.
const char *percent_decode(arena *pool, const char *text, size_t length, bool plus_is_space);
// Whether the address is one of --trust-proxy.
bool is_trusted_proxy(const server *host, const ip_address *address);
