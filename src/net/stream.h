// Server-sent events. A stream that drops connects again by itself, with Last-Event-ID, so the
// server can go on from the last event that was handed out.
#pragma once

#include "net/account.h"

enum { STREAM_MAX_EVENT_BYTES = 4 << 20, STREAM_SILENCE_MS = 15000 };

typedef struct net_stream net_stream;

// Lent until the next call.
typedef struct {
    const char *name; // "message" unless the server says otherwise
    const char *id;   // the latest given, or ""
    const char *data;
} net_event;

typedef enum {
    STREAM_CONNECTING, // for the first time, or again
    STREAM_OPEN,
    STREAM_SIGNED_OUT, // goes on after a new sign-in
    STREAM_REFUSED,    // for good
} stream_state;

// `last_id` may be NULL. The account must outlive the stream.
net_stream *stream_open(net_account *account, const char *path, const char *last_id);
void stream_close(net_stream *self);
// Never waits. False when no whole event has come.
bool stream_next(net_stream *self, net_event *out);
// Ends the wait before the next try, when the server is known to be back.
void stream_hurry(net_stream *self);
// `why` gets the last trouble, or "" if there was none.
stream_state stream_status(const net_stream *self, reason *why);
