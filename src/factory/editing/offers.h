// Which parts and recipes are of use on a floor, so that screens and advice offer no others.
#pragma once

#include "factory/part.h"

// What narrows the choice on a floor. Zeroed, it is a plain test bench.
typedef struct {
    const plot_def *plot;    // whose deposits decide what a miner digs
    int tier;                // recipes of a later one are not offered
    const recipe_id *listed; // the only ones offered, if there are any
    int listed_count;
    plot_rules rules;
    const char *const *locked; // by recipe: the words for what opens it, or NULL. May be NULL
} recipe_limits;

// Whether that machine may be given the recipe, where it stands.
bool recipe_is_offered(const content *data, recipe_limits limits, factory_part part,
                       recipe_id recipe);
// What a world's own crafter makes, if it has no choice here. Otherwise NO_ID.
recipe_id recipe_without_choice(const content *data, recipe_limits limits, factory_part part);

// Whether it could ever do anything under these rules and on these deposits.
bool machine_is_of_use(const content *data, recipe_limits limits, machine_id type, reason *why);
// Whether it is made for one of these rules, as a hive and a flower bed are for the meadows.
bool machine_is_native(const content *data, const plot_rules *rules, machine_id type);
// Whether the rules let it face that way, whatever the ground.
bool machine_may_face(const content *data, const plot_rules *rules, machine_id type, part_dir dir,
                      reason *why);
