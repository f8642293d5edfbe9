// Holds players' HTTP connections, whichever server runs their world. Any thread may call it, and
// a thread of its own retries, sends heartbeats and times requests out.
//
// Every request gets one answer. While a world changes servers a request is sent again only if that
// is safe. A stream gets its player's notices in order and once each.
#pragma once

#include "server/http/request.h"
#include "server/worlds/leases.h"

typedef struct gateway gateway;

gateway *gateway_open(int64_t server_id, transport post);
void gateway_start(gateway *self, lease_manager *leases);
// Answers every request and ends every stream, now and from now on.
void gateway_drain(gateway *self);
void gateway_close(gateway *self);

// Addresses an envelope from the request's account to the world that its path names.
envelope gateway_envelope(const request *asked, envelope_kind kind, const char *text, size_t size);

// Each of these takes the envelope.

// The request has been deferred. `repeatable` says that sending it twice would do no harm.
// `token`, unless it is NULL, is added to the first event of the answer.
void gateway_ask(gateway *self, request *asked, envelope sent, bool repeatable, const char *token);
void gateway_watch(gateway *self, request *asked, envelope sent);
void gateway_deliver(gateway *self, envelope arrived);

// Ends the streams of those who have logged out or been banned. Each call checks a share of them.
void gateway_check_accounts(gateway *self, database *db);
int gateway_stream_count(gateway *self);
