// A fix in the making: real commands, carried out on a calm copy of the world, and what to call
// them. The copy has ample cash, and its captain's flights take no time.
#pragma once

#include "factory/analysis.h"
#include "protocol/chain/forecast.h"
#include "protocol/schema.h"

// Each row is a kind of limit, its name in messages, and the step of the chain that it is at.
#define LIMIT_KINDS(X)                           \
    X(NO_SOURCE, no_source, plot)                \
    X(ONLY_BOUGHT, only_bought, plot)            \
    X(PRODUCTION, production, plot)              \
    X(NO_GROUND, no_ground, plot)                \
    X(MACHINE, machine, plot)                    \
    X(POWER, power, plot)                        \
    X(STARVED, starved, plot)                    \
    X(NO_FLEET, no_fleet, fleet)                 \
    X(HOLD, hold, fleet)                         \
    X(HALTED, halted, fleet)                     \
    X(ORDER, order, fleet)                       \
    X(IDLE_FLEET, idle_fleet, fleet)             \
    X(CAP, cap, warehouse)                       \
    X(SET_ASIDE, set_aside, warehouse)           \
    X(WAREHOUSE_FULL, warehouse_full, warehouse) \
    X(STANDING_ORDER, standing_order, warehouse) \
    X(CONSUMER, consumer, warehouse)             \
    X(UNSOLD, unsold, warehouse)                 \
    X(SHELF_HELD, shelf_held, shelf)             \
    X(PANTRY, pantry, shelf)                     \
    X(GLUT, glut, market)

#define LIMIT_KIND(kind, ...) LIMIT_##kind,
typedef enum { LIMIT_KINDS(LIMIT_KIND) } limit_kind;

// Where a limit is. What doesn't apply is left zero.
typedef struct {
    limit_kind kind;
    good_at good;
    int32_t plot;
    const floor_tile *tile;
    const fleet *fleet;
    const fleet_order *order; // of that fleet
} limit;

typedef struct plot_analysis {
    place_id place;
    int32_t number, tier;
    factory_design design; // as it was analysed
    factory_analysis *analysis;
} plot_analysis;

enum { FIX_MOST_REMEDIES = 6 };

typedef struct {
    world *game;
    player *captain;
    const forecast *flow; // of the world without this round's commands
    const plot_analysis *analyses;
    double added[CONTENT_MAX_PLACES]; // what this round's commands make there, of the good in hand

    json_t *messages, *chore;
    money cost;
    double shortfall;
    bool has_bought;    // it counts on a port for a shelf
    bool takes_trader;  // off its route
    bottleneck_row row; // where its first limit is
    arena *text;
    char findings[700], aside[300]; // before the remedies, and after them
    int first_finding;              // its length
    const char *remedies[FIX_MOST_REMEDIES];
    int remedy_count;
} fix;

// Rates closer than this are the same, since a window cuts through laps and shifts.
static const double RATE_SLACK = 0.5;

// Each takes the message, and is false if the rules refuse it.
bool fix_send(fix *self, json_t *message);
#define FIX_SEND(self, ...) fix_send(self, ENCODE(__VA_ARGS__))
bool fix_fly(fix *self, place_id port);
bool fix_see(fix *self, place_id port); // flies there unless the captain has been

// Notes a limit: a sentence about it, and a few words for its remedy, such as "more hold".
PRINTF_LIKE(4) void fix_say(fix *self, limit found, const char *remedy, const char *format, ...);
void fix_forget(fix *self); // all that it said
// All that was said, ending "More hold would OUTCOME."
const char *fix_words(const fix *self, const char *outcome);

const char *fix_port(const fix *self, place_id place);
const char *fix_good(const fix *self, item_id item); // its title
int64_t whole_rate(double rate);

// production.c
// Makes that much more a minute. If there is no ground for it, the fix says only that.
bool production_raise(fix *self, item_id item, double lacking, limit_kind kind);
// Gives a plot whose lines stand still their power, or what they wait for. False if it can't.
bool production_restart(fix *self, const plot_stop *stopped, item_id product);
// Whether a floor is set to make it, or a plot at home has its deposits.
bool production_is_at_hand(const fix *self, item_id item);

// hauling.c
// Its first such order, or NULL. The place may be NO_ID, for any.
const fleet_order *hauling_order(const fleet *group, order_action action, good_at good);
// What the fleet could carry of one good, beside the rest of its load.
double hauling_capacity(const world *game, const forecast *flow, int index, item_id item);
bool hauling_ran_full(const fix *self, const fleet *group, good_at source); // on every lap
bool hauling_resume(fix *self, const fleet *group, good_at good);
bool hauling_set_orders(fix *self, const fleet *group, const fleet_order *orders, int count);
typedef struct {
    ship_type_id type; // NO_ID if none is for sale
    place_id yard;
    int64_t count;
    double useful; // what they would land of the rate that was asked for
    money price;
} ship_order;
// The cheapest ships that carry that much between the two, or else those that carry most.
// They are built `at_either_end`, or else at any port that was seen.
ship_order hauling_choose_ships(const fix *self, good_at from, place_id to, double rate,
                                bool at_either_end);
const fleet *hauling_buy_fleet(fix *self, ship_order wanted); // NULL if it can't be done
// One that could carry that much and is idle; or with no room for another, the poorest trader.
const fleet *hauling_spare_fleet(const fix *self, good_at from, place_id to, double rate);
void hauling_say_taken(fix *self, const fleet *group); // if it is taken off a route
// A spare or new fleet, set to take the good aboard at `from` and off at `to`.
const fleet *hauling_add(fix *self, fleet_order from, fleet_order to, double rate);
// From a world where it piles up, or else from a port.
bool hauling_bring(fix *self, good_at to, double rate);

// What a fix sets out to do.
typedef struct {
    enum { AIM_SHELF, AIM_RESTART, AIM_SELL, AIM_FLEET, AIM_NEW_FLEET } kind;
    good_at good; // of a shelf, or to sell
    int index;    // of a stop, or a fleet
    const shelf_flow *shelf;
} fix_aim;

// shelf_fixes.c
void shelf_add_aims(const forecast *seen, fix_aim **aims);
// Adds the next steps toward the shelf's next level. False if it knows of none.
bool shelf_fix(fix *self, fix_aim aim, bool may_buy);
bool shelf_has_reached(const forecast *seen, fix_aim aim);
const char *shelf_outcome(const fix *self, fix_aim aim); // for fix_words

// market_fixes.c
void market_add_aims(const world *game, const forecast *flow, fix_aim **aims);
bool market_fix(fix *self, fix_aim aim);
