// Routes, and what their handlers read and answer. None of it needs a socket.
#pragma once

#include "base/text.h"
#include "protocol/api.h"
#include "server/limiter.h"
#include "server/server.h"

enum { REQUEST_USUAL_MAX_BODY = 16 << 10, REQUEST_MAX_NESTING = 32, REQUEST_MAX_TARGET = 4096 };

typedef struct request request;

typedef enum {
    AUTH_NONE,
    AUTH_OPTIONAL, // a token that is sent must be good
    AUTH_REQUIRED,
} route_auth;

// Handlers run on pools of threads, and never on one that serves sockets.
typedef enum {
    LANE_QUICK,    // may use the database, but must not compute or wait for long
    LANE_SLOW,     // may take a second or so: low priority, and no client gets all of its threads
    LANE_PASSWORD, // as many threads as hashes may run at once
    LANE_COUNT
} route_lane;

typedef struct {
    const char *method; // GET also serves HEAD
    const char *path;   // as in OpenAPI: /api/v1/entries/{id}, /d/{id}.png. The first match wins
    void (*handle)(request *asked);
    route_auth auth;
    route_lane lane;
    int max_body;  // in bytes; 0 for the usual
    bool raw_body; // the handler parses it. Otherwise it must be a JSON object, or empty
    bool own_rate; // the handler limits each account's rate, so the general limits are skipped
} route;

typedef struct {
    int64_t id; // 0 for nobody. The key of accounts (id, username, display_name, banned)
    int64_t token;
    char username[NAME_SIZE], display_name[NAME_SIZE];
} account;

struct request {
    server *host;
    void *state; // of the route's area
    const char *method;
    const char *target;  // the path and query, as they were sent
    const char *address; // the client's, which a trusted proxy may have forwarded
    uint64_t network;    // a key for limits by address
    bool local;          // from this machine, which --trust-local vouches for, and not by a page
    bool exempt;         // from the limits by address
    account who;
    json_t *json;     // the body, as an object; NULL if the route takes it raw
    const char *body; // with a NUL after it
    size_t body_size;
    arena pool;     // freed with the request
    json_t *parsed; // a list of what request_decode's structs point into
};

// Parts of the path and query are decoded, and are sound UTF-8. Each is NULL if it is absent.
const char *request_part(const request *asked, const char *name); // {name} in the path
const char *request_query(const request *asked, const char *name);
const char *request_header(const request *asked, const char *name);
const char *request_bearer_token(const request *asked); // from Authorization

// JSON text as a struct of api.def, which lasts as long as the request.
const void *request_decode(request *asked, const value_type *type, const char *text, size_t size);

// Each of these answers the request itself when it gives false or NULL.
bool request_part_id(request *asked, const char *name, int64_t *out); // 404 unless it is a number
// Leaves `out` as it is if the query lacks it.
bool request_query_int(request *asked, const char *name, int64_t least, int64_t most, int64_t *out);
const char *request_text(request *asked, const char *key); // a string that the body must have
// Spends one of the key's requests. A refusal reads "WHO_MAY 60 WHAT."
bool request_within_rate(request *asked, limiter *limit, uint64_t key, const char *who_may,
                         const char *what);

// A handler answers once before it returns, unless it calls this. Then any thread may answer, at
// any time, and must not touch the request afterwards. Waiting takes no thread.
void request_defer(request *asked);
// Or it hands over to another handler, which runs on that lane once this one has returned.
void request_continue(request *asked, route_lane which, void (*next)(request *));

void reply_header(request *asked, const char *name, const char *value); // before the answer
// Adds Retry-After, and gives the cause with the wait in words after it.
const char *reply_with_wait(request *asked, int64_t wait_ms, const char *cause);
void reply_json(request *asked, int status, json_t *body); // takes the body
#define REPLY(asked, status, type, answer) \
    reply_json(asked, status, record_encode(&type##_type, (const type[]){answer}))
void reply_bytes(request *asked, int status, const char *type, const void *bytes, size_t size);
// 200, with bytes that last as long as the server, and are not copied.
void reply_lasting(request *asked, const char *type, const void *bytes, size_t size);
// These take bytes that came from malloc.
void reply_json_text(request *asked, int status, char *text, size_t size);
void reply_taking(request *asked, int status, const char *type, void *bytes, size_t size);
PRINTF_LIKE(3) void reply_error(request *asked, int status, const char *format, ...);
PRINTF_LIKE(3) void reply_too_many(request *asked, int64_t wait_ms, const char *format, ...); // 429
void reply_done(request *asked);        // 200 {"ok":true}
void reply_unavailable(request *asked); // 503, for when the database failed

// Takes the rows and the answer made of them. It answers 503 if their query failed.
void reply_rows(request *asked, db_rows rows, json_t *answer);
