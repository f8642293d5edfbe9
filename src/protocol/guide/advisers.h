// What the parts of the guide share. An adviser gives true if it has something to suggest.
#pragma once

#include "protocol/guide/guide.h"

typedef struct {
    const world *game;
    const content *data;
    const player *captain;
    const tier_def *tier, *next; // `next` is NULL at the last
    money funds;                 // with the jars sold
    advice given;
} counsel;

// Always true.
PRINTF_LIKE(5)
bool advise(counsel *self, const char *step, game_screen screen, const char *detail,
            const char *format, ...);
// Sends the ship there, or says to wait for it. False if it is there. `errand` is like "sell
// Grain".
bool advise_flight(counsel *self, place_id to, const char *errand);
// An upgrade in the kitchen if one is within reach, and otherwise patience. Always true.
bool advise_saving(counsel *self, money price, const char *what);

bool advise_opening(counsel *self);
bool advise_upgrade(counsel *self);
bool advise_pantry(counsel *self);
bool advise_crates(counsel *self);
bool advise_fleets(counsel *self);
bool advise_science(counsel *self);

// A spare ship, or the way to one. False if one is ready, or out of reach.
bool advise_ship(counsel *self);
bool counsel_has_spare_ship(const counsel *self);
// Whether some fleet's orders do this with the item, there or with NO_ID anywhere.
bool counsel_fleet_does(const counsel *self, order_action action, good_at good);
