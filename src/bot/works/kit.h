// The parts and recipes that are unlocked, and which of them suits a job. Rates are for a minute.
#pragma once

#include "content/content.h"

typedef struct {
    const content *rules;
    bool *has_part, *has_recipe; // by id
} kit;

// The cheapest part of a kind, or NO_ID.
machine_id kit_part(const kit *self, part_kind kind);
// A splitter of either kind, or NO_ID.
machine_id kit_splitter(const kit *self);
// The cheapest belt that carries so much, or NO_ID.
machine_id kit_belt(const kit *self, double rate);
double kit_best_belt_rate(const kit *self);

double kit_crafts(const kit *self, machine_id type, recipe_id recipe);
// The slowest machine of which a short row makes so many crafts, else the fastest; or NO_ID.
machine_id kit_machine(const kit *self, recipe_id recipe, double crafts);
