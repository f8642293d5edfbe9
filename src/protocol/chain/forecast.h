// Runs a copy of one player's world until it settles, and measures it. Rates are for a minute.
#pragma once

#include "factory/view.h"
#include "world/world.h"

enum { FORECAST_WARM_UP_MINUTES = 30, FORECAST_WINDOW_MINUTES = 50, FORECAST_MOST_WINDOWS = 2 };
// The dispatcher gives a route two hours, and the slowest laps take a third of one.
enum { OUTLOOK_WARM_UP_MINUTES = 150, OUTLOOK_MINUTES = 240 };

typedef struct {
    good_at key;
    double made, used, scrapped;
    double bought, sold, loaded, unloaded; // by fleets
    double sold_as_surplus;                // by a standing order
    double piled;                          // how fast the stock grows
    money revenue;
} good_flow;

typedef struct {
    double moved;
    int32_t visits, obstacles[HALT_COUNT]; // how often each kept it from moving more
} order_flow;

typedef struct {
    money profit;
    order_flow orders[FLEET_MAX_ORDERS];
} fleet_flow;

typedef struct {
    item_id item;
    int32_t level;        // that it had or bettered for three quarters of the time
    double multiplier;    // at that level
    double drawn, supply; // the supply is what is made at home, or unloaded there
    double next_rate;     // 0 at the last level
    double most_bought;   // what it takes at the highest level that needs no floor
    bool may_be_bought;   // for the next level
    bool by_hand;         // it is a pantry, which doesn't fill itself
} shelf_flow;

typedef struct {
    place_id place;
    int32_t number;
    floor_stop stop;
} plot_stop;

// All lists are growable arrays.
typedef struct {
    int windows; // that it took to settle
    money income, kitchen_income;
    good_flow *goods; // sorted, as in goods_rows.h
    fleet_flow *fleets;
    shelf_flow *shelves;
    plot_stop *stops; // whole lines that stood still at the end
} forecast;
void forecast_free(forecast *self);

const good_flow *forecast_good(const forecast *self, good_at good); // keyless and 0 if it is still
double forecast_backlog(const forecast *self, good_at good);        // piling up or scrapped
double forecast_made(const forecast *self, item_id item);           // on all worlds
// All zero for a fleet that is newer than the forecast.
const fleet_flow *forecast_fleet(const forecast *self, int index);

// Takes chance out of a copy: prices are normal, there are no boosts, banks or lack of cash, and
// nothing buys upgrades. The copy then runs on `rules`, which this fills.
void forecast_calm(world *copy, content *rules);

typedef struct forecast_run forecast_run;

// Measures a copy of `start` in the window of that number, or with 0 in the first that is steady.
// `chore` may be NULL, or is a command that is tried every minute.
forecast_run *forecast_start(const world *start, factory_engine *engine, int windows,
                             const json_t *chore);
// A longer run that measures only `income`. The dispatcher never rests, and prices move as they do
// in `real`, which was never calmed: a fleet that waits for good prices earns more than at normal
// ones.
forecast_run *forecast_start_outlook(const world *start, const world *real, factory_engine *engine,
                                     const json_t *chore);
bool forecast_step(forecast_run *self); // a minute; false once none is left
const world *forecast_world(const forecast_run *self);
forecast forecast_finish(forecast_run *self); // frees the run, at any point
