// One player's notices: numbered, kept for a while, and sent to the streams that watch them.
#pragma once

#include "server/worlds/envelope.h"

typedef struct {
    int64_t door, ticket;
    int64_t heard_ms;
} watcher;

typedef struct {
    int64_t last; // the id of the newest
    int64_t sent; // and of the newest that any stream was sent
    char **kept;  // oldest first, up to `last`
    size_t kept_bytes;
    watcher *watchers;
} feed;

// Ids start afresh, and higher, with each fence. So an id from before can't be taken for a new one.
int64_t feed_first_id(int64_t fence);
feed feed_start(int64_t first_id);
void feed_end(feed *self);

// Takes the notice. What is to be sent goes into a growable array.
void feed_add(feed *self, json_t *notice, envelope **outbox);
// Notes that there were events which nobody recorded, so that no stream can resume across them.
void feed_break(feed *self);

void feed_watch(feed *self, const envelope *asked, int64_t tick, int64_t now_ms, envelope **outbox);
void feed_unwatch(feed *self, const envelope *asked);
// Forgets the watchers whose doors have gone silent.
void feed_expire(feed *self, int64_t now_ms);
