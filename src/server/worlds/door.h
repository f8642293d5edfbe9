// Where players' connections wait, whichever server runs their world. It sends requests on, tries
// again while a world changes hands, and keeps each stream in step with its player's notices.
#pragma once

#include "server/http/request.h"
#include "server/worlds/keeper.h"

typedef struct door door;

door *door_open(int64_t server_id, postman post);
void door_start(door *self, keeper *directory);
// Answers every request and ends every stream, now and from now on.
void door_drain(door *self);
void door_close(door *self);

// Addresses an envelope from the request's account to the world that its path names.
envelope door_envelope(const request *asked, envelope_kind kind, const char *text, size_t size);

// Each of these takes the envelope.

// The request has been deferred. `repeatable` says that sending it twice would do no harm.
// `token`, unless it is NULL, is added to the first event of the answer.
void door_ask(door *self, request *asked, envelope sent, bool repeatable, const char *token);
void door_watch(door *self, request *asked, envelope sent);
void door_deliver(door *self, envelope arrived);

// Ends the streams of those who have logged out or been banned. Each call checks a share of them.
void door_check_accounts(door *self, database *db);
int door_stream_count(door *self);
