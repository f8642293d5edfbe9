// Notes which prices trades have moved, so that each player is told the latest once, however many
// trades there were.
#pragma once

#include "protocol/session.h"

typedef struct {
    int64_t pressure, tick; // of the market, when it was last noted
    int64_t serial;         // of that change
    player_id trader;       // whose order made it, and who has had the price in their answer
    json_t *event;          // made once for all who hear it
    int64_t event_step;
} ticker_entry;

typedef struct {
    ticker_entry *entries; // by place, then item
    int64_t serial;
    int count;
} ticker;

ticker ticker_start(const world *game);
void ticker_end(ticker *self);

// `trader` is NO_ID for fleets and standing orders.
void ticker_note(ticker *self, const world *game, player_id trader);
// Publishes the prices that have moved since serial `told`, at the port where the player is docked.
void ticker_publish(ticker *self, session *listener, int64_t told);
