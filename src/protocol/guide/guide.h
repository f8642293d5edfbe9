// The one next step that the game suggests, and which screens are of use yet. Both are worked out
// afresh from the player's state, so there is nothing to save and no order that must be followed.
// An adviser gives true if it has something to suggest.
#pragma once

#include "protocol/messages/shared.h"
#include "protocol/screens.h"
#include "world/industry/starter_line.h"

typedef struct {
    const char *step; // a fixed name, for programs
    game_screen screen;
    // Both name keys by placeholder. The text is one line that starts with the screen and its key.
    char text[512], detail[512];

    // What the screen should show, where it matters.
    const char *page, *subject; // the subject is a good, a ship, a fleet or research, by name
    place_id place;
    int32_t plot;
    item_id product; // what the subject goes into
    int64_t lines;   // about how many such lines are still wanted, if that is known
} advice;

typedef struct {
    const world *game;
    const content *data;
    const player *captain;
    const tier_def *tier, *next; // `next` is NULL at the last
    money funds;                 // with the jars sold, unless the till does that
    advice given;
    json_t *messages; // that carry it out
    bool may_start_run;
    bool is_asked_for; // by a goal, so a step is given even if it is dear
    struct {
        money price; // 0 if there is none
        char what[2 * NAME_SIZE];
    } wish; // the first thing that an adviser would have suggested, but for the money
} advice_search;

static inline const char *name_of(const advice_search *self, item_id item) {
    return item_name(self->data, item);
}

static inline const char *name_of_port(const advice_search *self, place_id place) {
    return place_name(self->data, place);
}

static inline const char *title_of(const advice_search *self, item_id item) {
    return self->data->items[item].title;
}

// Giving advice.

// Always true.
PRINTF_LIKE(5)
bool advise(advice_search *self, const char *step, game_screen screen, const char *detail,
            const char *format, ...);
// Adds to the advice just given. Always true.
bool advice_is_about(advice_search *self, const char *page, const char *subject);
// Adds a message, given by its type and fields, that carries out the advice just given. Always
// true.
#define ADVICE_SENDS(self, type, ...) advice_sends(self, ENCODE(type, .unused = 0, __VA_ARGS__))
bool advice_sends(advice_search *self, json_t *message);
bool advice_is_allowed(const advice_search *self, command wanted);
// Whether the cash covers it. If not, it may become the wish.
bool advice_can_pay(advice_search *self, money price, const char *what);

// Steps that several advisers lead to.

// Sends the ship there, or says to wait for it. False if it is there. `purpose` is like "sell
// Grain".
bool advise_flight(advice_search *self, place_id to, const char *purpose);
bool advise_trip(advice_search *self, place_id to, const char *verb, item_id item); // likewise
// Turns the jars into cash. `purpose` is like "buy Grain". Always true.
PRINTF_LIKE(3)
bool advise_selling(advice_search *self, const char *detail, const char *purpose, ...);
// An upgrade in the kitchen if one is within reach, and otherwise patience. Always true.
bool advise_saving(advice_search *self, money price, const char *what);

bool advise_empty_hold(advice_search *self, const char *purpose); // false if it is empty

// The way to a planned line, which it frees. `which` is "one" or "another". False if it is too
// dear.
bool advise_planned_line(advice_search *self, starter_line *line, item_id item, item_id product,
                         const char *which, int64_t wanted);
// A ship for what ruled plots there draw from the warehouse, if they lack one.
bool advise_shipping_in(advice_search *self, good_at made);
bool advise_standing_order(advice_search *self, good_at good, const char *detail); // always true
// Leases the line's plot, or else builds it.
bool advice_builds(advice_search *self, const starter_line *line);

// The advisers.

bool advise_opening(advice_search *self);
bool advise_first_line(advice_search *self); // false with no plot
bool advise_story(advice_search *self);
bool advise_upgrade(advice_search *self);
bool advise_next_upgrade(advice_search *self); // saving for one
bool advise_boost(advice_search *self);
bool advise_first_shelves(advice_search *self); // those that are empty
bool advise_shelves(advice_search *self);
bool advise_toward_level(advice_search *self, const shelf *row);
bool advise_design(advice_search *self, item_id item); // of the plot that makes it
bool advise_power(advice_search *self);
bool advise_pantry(advice_search *self);
bool advise_crates(advice_search *self);
bool advise_unsold_crates(advice_search *self);
bool advise_toward_delivery(advice_search *self, item_count wanted);
bool advise_pause(advice_search *self, const fleet *seller, const char *detail,
                  const char *purpose);
bool advise_fleets(advice_search *self);
bool advise_open_route(advice_search *self);
bool advise_science(advice_search *self);
bool advise_research(advice_search *self);
bool advise_storage(advice_search *self);

// The cheapest at this port that would buy the next tier now.
typedef struct {
    const char *lender; // NULL if there is none
    money amount, fee;
} tier_loan;
tier_loan loan_for_tier(const world *game, const player *captain);

// This tier's crates that are not owed, and that no fleet or standing order sells.
typedef struct {
    good_at stored;
    int64_t count;
    place_id buyer;
    money worth; // of as many as the buyer takes at once, at normal prices; 0 if there are none
} unsold_crates;
unsold_crates find_unsold_crates(const world *game, const player *captain);

// The best for one of this tier's goods that no fleet buys, with the spare ship or else a new one.
typedef struct {
    item_id item;
    place_id from, to;
    money gain;   // a second; 0 if there is none
    money outlay; // for any new ship, and roughly for a load
} open_route;
open_route best_open_route(const world *game, const player *captain);

// Ships and shelves.

typedef enum { FOR_CRATES, FOR_SHELF, FOR_SCIENCE, FOR_TRADE } ship_purpose;

// The way to a spare ship, for a player who has none. False if that is out of reach.
bool advise_ship(advice_search *self, ship_purpose purpose);
// A port to visit, if none that the player has seen wants the item; otherwise NO_ID.
place_id advice_unseen_buyer(const advice_search *self, item_id item);
int64_t level_rate(const content *data, int32_t level); // of a shelf, in units a minute
// Whether it is one of the goods that the player's tier opened for trade, and how many fleets buy
// those.
bool is_trade_good(const content *data, const player *captain, item_id item);
int count_traders(const content *data, const player *captain);
bool advice_has_spare_ship(const advice_search *self);
// A fleet whose orders do this with the item, there or with NO_ID anywhere; one at work if there is
// one.
const fleet *advice_fleet_that(const advice_search *self, order_action action, good_at good);
