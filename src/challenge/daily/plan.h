// What a day asks for, before it has any ground: its theme, its chain of recipes and its rates.
#pragma once

#include "base/hash.h"
#include "challenge/daily/stock.h"
#include "factory/part.h"

enum {
    PLAN_MAX_STAGES = 12,
    PLAN_MAX_SOURCES = 8,
    PLAN_MAX_PARTS = 32,
    PLAN_MAX_FLOW = 240, // a minute: all that a supply, a chest or a belt can pass
};

// A number from `low` to `high`. Dice have no state, so the order of asking doesn't matter.
static inline int day_dice(uint64_t seed, const char *what, int index, int low, int high) {
    return low + (int)(hash_int(hash_text(seed, what), index) % (uint64_t)(high - low + 1));
}

typedef struct {
    const daily_order *order;
    const daily_ground *ground;
    const daily_client *client;
    plot_rules rules; // with no ground yet
} day_theme;

// False if the stock has nothing for that day.
bool theme_of_day(const content *data, const daily_stock *stock, int day, day_theme *out);

typedef struct {
    recipe_id recipe;
    machine_id machine;
    int count; // of machines
    int rate;  // of its product, a minute
} plan_stage;

// Where the chain begins: a supply, or a deposit that one of the stages digs.
typedef struct {
    item_id item;
    bool dug;
} plan_source;

typedef struct {
    item_count targets[ORDER_MAX_PRODUCTS];
    plan_stage stages[PLAN_MAX_STAGES]; // each before those that make its ingredients
    plan_source sources[PLAN_MAX_SOURCES];
    machine_id parts[PLAN_MAX_PARTS]; // on offer
    int target_count, stage_count, source_count, part_count;
} day_plan;

// With about so many machines, all of them plain.
day_plan plan_choose(const content *data, const daily_stock *stock, const day_theme *theme,
                     uint64_t seed, int machines);

typedef enum { MACHINES_PLAIN, MACHINES_FEWEST } machine_choice;
// Works out the stages again, for the plan's targets. False if a flow is more than a belt carries.
// No choice looks at a price.
bool plan_equip(const content *data, day_plan *plan, machine_choice choice);

int stage_tiles(const content *data, const plan_stage *stage); // about, with its belts
int plan_machine_count(const day_plan *plan);
const plan_stage *plan_stage_making(const content *data, const day_plan *plan, item_id item);
machine_id plan_part(const content *data, const day_plan *plan, part_kind kind); // first, or NO_ID
// Of its product, a minute.
int machine_output(const content *data, machine_id type, recipe_id recipe);
// Targets are multiples of this: what a plain machine makes, unless that is a great deal.
int plan_rate_step(const content *data, recipe_id recipe);
