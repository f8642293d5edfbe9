// The ports that a bot has seen, their normal prices, and how far apart they are.
#pragma once

#include "bot/mind.h"

// One good at one port. It is all 0 where the port is unseen or the good is locked.
typedef struct {
    double ask, bid; // the ask is 0 if it is not on sale
    double depth;    // the units that would empty the market
    bool wanted;
} stall;

typedef struct atlas {
    stall *stalls;   // by port and item
    bool *seen;      // by port
    double *seconds; // by port and port, at speed 100
    int tier;        // for which the stalls were read
    int64_t charted; // the tick of the distances
} atlas;

atlas *atlas_new(const content *rules);
void atlas_free(atlas *self);
// Reads any port that has been seen since the last time.
void atlas_update(mind *self);
void atlas_note_visit(mind *self, place_id place);

static inline const stall *atlas_stall(const mind *self, place_id place, item_id item) {
    return &self->atlas->stalls[place * self->rules->item_count + item];
}

static inline double atlas_seconds(const mind *self, place_id from, place_id to) {
    return self->atlas->seconds[from * self->rules->place_count + to];
}

// What a market can sell or take for ever.
double atlas_rate(const mind *self, const stall *market);
// The nearest seen port that sells it, or NO_ID.
place_id atlas_seller(const mind *self, item_id item, place_id near);
// The nearest unseen port that the almanac says deals in the present tier's goods, or NO_ID.
place_id atlas_port_to_see(const mind *self, place_id from);
