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
    struct {
        money price; // 0 if there is none
        char what[2 * NAME_SIZE];
    } wish; // the first thing that an adviser would have suggested, but for the money
} counsel;

typedef enum { FOR_CRATES, FOR_SCIENCE, FOR_TRADE } ship_errand;

// Always true.
PRINTF_LIKE(5)
bool advise(counsel *self, const char *step, game_screen screen, const char *detail,
            const char *format, ...);
// Adds to the advice just given. Always true.
bool advice_is_about(counsel *self, const char *page, const char *subject);
// Whether the cash covers it. If not, it may become the wish.
bool counsel_can_pay(counsel *self, money price, const char *what);
// Sends the ship there, or says to wait for it. False if it is there. `errand` is like "sell
// Grain".
bool advise_flight(counsel *self, place_id to, const char *errand);
// An upgrade in the kitchen if one is within reach, and otherwise patience. Always true.
bool advise_saving(counsel *self, money price, const char *what);

bool advise_standing_order(counsel *self, good_at good, const char *detail); // always true
bool advise_empty_hold(counsel *self, const char *purpose);                  // false if it is empty

bool advise_opening(counsel *self);
bool advise_pantry(counsel *self);
bool advise_crates(counsel *self);
bool advise_fleets(counsel *self);
bool advise_science(counsel *self);
bool advise_research(counsel *self);
bool advise_storage(counsel *self);

// The way to a spare ship, for a player who has none. False if that is out of reach.
bool advise_ship(counsel *self, ship_errand errand);
// A port to visit, if none that the player has seen wants the item; otherwise NO_ID.
place_id counsel_unseen_buyer(const counsel *self, item_id item);
bool counsel_has_spare_ship(const counsel *self);
// A fleet whose orders do this with the item, there or with NO_ID anywhere; one at work if there is
// one.
const fleet *counsel_fleet_that(const counsel *self, order_action action, good_at good);
