// The bytes of HTTP requests and answers, moved by libcurl, or in a browser by fetch. It is for
// http.c, which decides what an answer means. All but transfer_pool_wake is called on one thread.
#pragma once

#include "net/http.h"

typedef struct transfer_pool transfer_pool;
typedef struct transfer transfer;

transfer_pool *transfer_pool_open(void);
void transfer_pool_close(transfer_pool *pool); // once its transfers have been ended
// Brings each transfer's progress up to date, without waiting.
void transfer_pool_run(transfer_pool *pool);
// Where there are threads: waits until there is something to do, or until it is woken.
void transfer_pool_wait(transfer_pool *pool, int most_ms);
void transfer_pool_wake(transfer_pool *pool);

// All that it points to must outlive the transfer.
typedef struct {
    const net_peer *peer;
    const char *method, *url;
    const char *body;           // or NULL
    const char *const *headers; // each is "Name: value", and NULL ends them
    int most_ms;                // in all; 0 for no limit
    size_t max_bytes;           // it stops once `received` holds more
} transfer_order;

typedef struct {
    int status;          // 0 until the headers have come
    bool is_events;      // by its Content-Type
    int64_t retry_after; // seconds
    char redirect[201];  // where it points, if that is known
    char *received;      // a growable array, which the caller may empty
    int64_t moved;       // bytes so far, both ways
    bool ended;
    reason failure; // if it did not end well, with no full stop
} transfer_progress;

// Neither redirects nor "." and ".." in the path are followed. Failure shows in `progress`.
transfer *transfer_begin(transfer_pool *pool, transfer_order order, transfer_progress *progress);
void transfer_end(transfer *self);

#define TRANSFER_TIMED_OUT "The server did not answer in time"

typedef struct {
    char scheme[16], host[sizeof(net_address)], port[8], path[sizeof(net_address)];
    bool has_more; // a name, a password, a query or a fragment
} url_parts;

// The scheme is https unless it is given. The port is empty if it is the scheme's own.
bool url_split(const char *text, url_parts *out);
