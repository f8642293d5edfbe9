// The part of the world's state that is about ships, fleets and fights.
#pragma once

#include "base/text.h"
#include "content/content.h"

enum {
    FLEETS_MAX = 40, // of one player, the captain's included
    FLEET_MAX_SHIPS = GRID_CELLS,
    FLEET_MAX_ORDERS = 24,
    FIGHTS_KEPT = 10,
    ANNEXES_MAX = 1000000, // at one place
};

// What the captain has ordered in a fight so far: a tactic for each turn, from the lowest bits up.
typedef struct {
    int32_t count, packed;
} battle_orders;
enum { BITS_AN_ORDER = 2, MOST_PACKED_ORDERS = (1 << BITS_AN_ORDER * CONTENT_MAX_TURNS) - 1 };

// Where the captain or a fleet is, or is going.
typedef struct {
    place_id port;        // where it is docked, or the one it left
    place_id destination; // NO_ID while docked
    int64_t departed, arrives;
    // The rest is the captain's alone: a fleet buys fuel as it goes, and settles fights itself.
    int64_t fuel;
    bool towed;
    int64_t ambush;    // when pirates will show, or did; 0 for none
    int64_t answer_by; // when the standing order answers them
    battle_orders orders;
} voyage;

// What the player's effects add to a ship.
typedef struct {
    int32_t hold_percent, speed_percent, upkeep_percent, turnaround_percent;
    int32_t module_space;
    bool is_ageless;
} ship_fitting;

typedef struct {
    int64_t number; // among the player's ships, for life
    ship_type_id type;
    int32_t modules, lasers;
    int32_t damage;
    int32_t cell; // in the formation: lane × GRID_RANKS + rank
    money paid;
    int64_t bought_at;
    ship_fitting fitting; // derived
} vessel;

typedef enum { STANCE_PAY, STANCE_FIGHT, STANCE_FLEE, STANCE_COUNT } stance;

typedef enum { DO_BUY, DO_SELL, DO_LOAD, DO_UNLOAD, DO_COUNT } order_action;

// Who wrote a fleet's orders, and so who may change them.
typedef enum {
    DUTY_ORDERS,   // the player, by hand or as a haul
    DUTY_SHELF,    // see supply.h
    DUTY_TRADE,    // a trade route, which the dispatcher may replace
    DUTY_CONTRACT, // see contracts/charters.h
    DUTY_COUNT
} fleet_duty;

// Orders that follow each other at one place make one stop.
typedef struct {
    place_id place;
    item_id item;
    int32_t action;
    // 0 for no bound. To buy or load, how many to have aboard; to sell, how many at a visit; to
    // unload, how many to have in the warehouse.
    int64_t quantity;
    money limit; // on the price of a fresh unit; 0 for none
    bool wait;   // stay until it is done in full
} fleet_order;

typedef struct {
    item_id item;
    int64_t quantity;
    money cost;
    int64_t bought_at;
} fleet_cargo;

// What keeps a fleet from its work.
typedef enum {
    HALT_NONE,
    // It waits, and tries again.
    HALT_PRICE_HIGH,
    HALT_PRICE_LOW,
    HALT_SOLD_OUT,
    HALT_NO_DEMAND,
    HALT_NO_CASH,
    HALT_HOLD_FULL,
    HALT_NONE_ABOARD,
    HALT_WAREHOUSE_EMPTY,
    HALT_WAREHOUSE_FULL,
    HALT_ENOUGH,
    HALT_LAID_UP,
    // From here on it is paused until the player says otherwise.
    HALT_PAUSED,
    HALT_NOT_SOLD,
    HALT_NO_WAY,
    HALT_NO_HOLD,
    HALT_LOSING,
    HALT_COUNT
} halt;

typedef struct {
    int64_t tick;
    money profit;
} profit_mark;

typedef struct {
    char name[NAME_SIZE]; // the captain's is empty until it is renamed
    vessel *ships;
    int32_t stance;
    int64_t collapsed;         // units lost in its hold; see collapse.h
    int64_t collapse_fraction; // of the next, in WHOLE_SHARE
    int64_t collapsed_until;   // derived, and meaningful only during an advance

    // The captain's fleet leaves the rest unused: see player.ship and holdings.h.
    voyage voyage;
    fleet_cargo *cargo;
    fleet_order *orders;
    int32_t next_order;
    int64_t due;        // when it next does something; 0 for never
    place_id bound_for; // where it was sent, or NO_ID
    int32_t halt, halted_order;
    money profit;
    int64_t delivered;           // units sold or unloaded
    int64_t laps;                // begun since it was last set to work
    int32_t losing_laps;         // in a row
    profit_mark window, lap_end; // what it earns an hour is measured between these
    int32_t duty;
    fleet_order *own_orders; // put by during a charter, with their duty
    int32_t own_duty;
    int64_t dispatched_at; // when the dispatcher gave it these orders; 0 if the player did
    int64_t reviewed_at;   // when the dispatcher last looked at it
    uint64_t reviewed;     // a hash of what it then went by
} fleet;

typedef enum {
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_DRAWN,
    OUTCOME_ESCAPED,
    OUTCOME_PAID,
    OUTCOME_COUNT
} fight_outcome;

// Enough to play the fight again.
typedef struct {
    int64_t number; // from 1
    int64_t tick;
    char fleet_name[NAME_SIZE];
    bool with_captain;
    place_id from, to; // the same for the storming of a base
    uint64_t dice;
    vessel *ships; // as they went in
    int32_t stance, outcome;
    money loot, toll, plundered, repairs;
    money bounty;
    battle_orders orders;
    int32_t falls; // that a stormed base had had
} fight_report;

// How things stand between a player and the pirates of one port; see bases.h.
typedef struct {
    place_id place;
    int32_t falls;
    int64_t rebuilt; // the tick
    money hoard;
    int32_t bounty_tier; // from 0, in which so much has been paid
    money bounty_paid;
} pirate_base;

typedef struct {
    int64_t count, won;
    money gain; // loot and bounties, less tolls and plunder
} fight_totals;

// Warehouse space that was bought.
typedef struct {
    place_id place;
    int32_t count;
} annex;

// How far a port's stock of one kind of ship or equipment has been drawn down.
typedef struct {
    place_id place;
    int32_t ware;
    int64_t restocked; // when it will be whole again
} port_sale;
