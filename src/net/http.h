// Calls to a server that are started now and polled later. Nothing here waits: one worker does
// the talking and reads the JSON, and it does not start before the first call.
//
// Only http and https are spoken, certificates are checked, and redirects are never followed.
#pragma once

#include "base/reason.h"

#include <jansson.h>

// Where a server is, from what a player types.
typedef struct {
    char url[320]; // "https://example.org:8443/starjar", with no slash at the end
    bool local;    // on this computer
    bool exposed;  // plain http to another computer: others on the way can read it
} net_address;

// Takes http and https only. Without either it means https, or http for this computer.
bool net_address_parse(net_address *out, const char *typed, reason *why);

// Text made safe as one piece of a path or a query.
typedef struct {
    char text[768];
} net_escaped;
net_escaped net_escape(const char *text);

enum {
    NET_TIMEOUT_MS = 15000,
    NET_MAX_ANSWER_BYTES = 2 << 20,
    NET_MAX_TOKEN_BYTES = 255,
};

typedef struct net_client net_client;
typedef struct net_call net_call;

net_client *net_client_open(void);
// Returns at once, whatever was under way. Its calls must have been closed.
void net_client_close(net_client *self);

// All of it is copied. Zero gives the default.
typedef struct {
    const char *method; // GET, or POST where there is a body
    const char *path;   // "/api/v1/login"
    const json_t *body;
    const char *header; // one more, such as "Last-Event-ID: 7"
    int timeout_ms;     // for a silence. The whole call may take 8 times as long
    size_t max_bytes;
    // Read with net_call_read. It may then last for ever, and `max_bytes` limits what lies unread.
    bool streamed;
} net_request;

typedef struct {
    net_address address;
    char ca_file[1024]; // trusted instead of the system's certificates, unless empty
    char token[NET_MAX_TOKEN_BYTES + 1];
} net_peer;

typedef enum {
    NET_OK,         // 2xx, with a JSON object or no body
    NET_LATER,      // no answer, not the server's own, 408, 429 or 5xx: it may work another time
    NET_SIGNED_OUT, // the server's own 401
    NET_REFUSED,    // any other 4xx of its own
} net_outcome;

typedef struct {
    net_outcome outcome;
    int status;      // 0 without an answer
    json_t *body;    // an object or NULL; lent, and not to be trusted
    int retry_after; // seconds, or 0
    reason why;      // for the player, unless all went well
} net_answer;

net_call *net_call_start(net_client *self, const net_peer *peer, net_request request);
// NULL until it has ended. The answer lasts until the call is closed.
const net_answer *net_call_poll(net_call *call);
// Moves what a streamed call has received to the end of a growable array. False until the server
// has accepted the call.
bool net_call_read(net_call *call, char **bytes);
const net_peer *net_call_peer(const net_call *call);
// Cancels it if it is still under way. NULL is allowed.
void net_call_close(net_call *call);

// How long to wait after so many failures in a row: 1 s, doubling up to `most_ms`, and a little
// more at random, so that a server that comes back isn't met by everyone at once.
int64_t net_backoff_ms(int failures, int64_t most_ms);
