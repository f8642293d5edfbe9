// The server's sockets. A few threads serve them all; while a handler runs, or a stream is quiet,
// its connection is suspended.
#pragma once

#include "server/server.h"

typedef struct listener listener;

// Takes the address, and sets the server's `url`. Clients wait until listener_start.
listener *listener_open(server *host, reason *why);
bool listener_start(listener *self, reason *why);
// Drains the server, and lets its last answers go out.
void listener_close(listener *self);
