// What libmicrohttpd leaves to us: a deadline for a whole request, since its own time-out starts
// again with every byte; a limit by address that spares proxies; and closing without a reset.
#pragma once

#include "platform/sockets.h"
#include "server/server.h"

typedef struct connection_set connection_set;

typedef struct {
    int descriptor, index;
    ip_address peer;
    bool counted;             // toward its address's limit
    bool unread;              // it was answered before its body had come
    atomic_llong deadline_ms; // 0 while it is the client who waits
} connection;

connection_set *connections_start(const server *host);
void connections_stop(connection_set *set);

bool connections_have_room(connection_set *set, const ip_address *peer);
connection *connection_open(connection_set *set, int descriptor, const ip_address *peer);
// Before its descriptor is closed.
void connection_close(connection_set *set, connection *link);

// From now the client has --timeout to send a request, or the rest of one.
void connection_expect_input(const connection_set *set, connection *link);
