// Carries envelopes between servers by PostgreSQL's NOTIFY, so that they need no route to each
// other. It has a thread and a database connection of its own, and any thread may send.
//
// Envelopes to one server arrive in order, or not at all: gateways notice, and ask again.
#pragma once

#include "server/worlds/envelope.h"

typedef struct relay relay;

// What arrives is given to `inward`, addressed to `server`.
relay *relay_start(const char *address, int64_t server, transport inward, reason *why);
// Takes the envelope, and never blocks.
void relay_send(relay *self, int64_t server, envelope sent);
// Sends what is waiting first.
void relay_stop(relay *self);
