// One connection that waits at a door: a request, or an event stream.
#pragma once

#include "server/http/stream.h"
#include "server/worlds/keeper.h"

typedef struct {
    envelope sent;  // a copy goes to the world at each try
    request *asked; // until it is answered; or
    stream *out;    // until it is closed
    account who;
    bool repeatable;
    const char *token; // that a login has earned; in the request's pool
    int64_t fence;     // of the owner who has it; 0 while nobody has
    int64_t opened_ms, heartbeat_ms;
} ticket;

typedef struct {
    int64_t server;
    envelope sent;
} errand;

// Sends it, sends it again or gives up, as is due. Errands go into a growable array.
void ticket_tend(ticket *self, whereabouts world, int64_t now_ms, errand **errands);
// Takes the envelope.
void ticket_receive(ticket *self, envelope arrived);
void ticket_refuse(ticket *self, int status, const char *error);
bool ticket_is_done(const ticket *self);
