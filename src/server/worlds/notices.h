// What players are told without asking. All of it runs on the world's thread.
//
// A feed numbers one player's notices, keeps the latest, and sends them to the streams that watch
// it. A stream that resumes gets every notice that it missed, or else `stream.reset`.
//
// The price log notes which prices trades have moved, so that each player is told the latest once,
// however many trades there were.
#pragma once

#include "protocol/session.h"
#include "server/worlds/envelope.h"

typedef struct {
    int64_t gateway, connection;
    int64_t heard_ms;
} watcher;

// A new one has its first id in `last` and `sent`.
typedef struct {
    int64_t last; // the id of the newest
    int64_t sent; // and of the newest that any stream was sent
    char **kept;  // oldest first, up to `last`
    size_t kept_bytes;
    watcher *watchers;
} feed;

// Ids start afresh, and higher, with each fence. So an id from before can't be taken for a new one.
int64_t feed_first_id(int64_t fence);
void feed_end(feed *self);

// Takes the notice. What is to be sent goes into a growable array.
void feed_add(feed *self, json_t *notice, envelope **outbox);
// Notes that there were events which nobody recorded, so that no stream can resume across them.
void feed_break(feed *self);

void feed_watch(feed *self, const envelope *asked, int64_t tick, int64_t now_ms, envelope **outbox);
void feed_unwatch(feed *self, const envelope *asked);
// Forgets the watchers whose gateways have gone silent.
void feed_expire(feed *self, int64_t now_ms);

typedef struct {
    int64_t pressure, tick; // of the market, when it was last noted
    int64_t serial;         // of that change
    player_id trader;       // whose order made it, and who has had the price in their answer
    json_t *event;          // made once for all who hear it
    int64_t event_step;
} price_log_entry;

typedef struct {
    price_log_entry *entries; // by place, then item
    int64_t serial;
    int count;
} price_log;

price_log price_log_start(const world *game);
void price_log_end(price_log *self);

// `trader` is NO_ID for fleets and standing orders.
void price_log_note(price_log *self, const world *game, player_id trader);
// Publishes the prices that have moved since serial `told`, at the port where the player is docked.
void price_log_publish(price_log *self, session *listener, int64_t told);
