// The blueprint of one row of machines, with a lane for each ingredient and one for what they make,
// and which of the unlocked parts suits each job in it:
//
//     > > v > v > v          first ingredient
//         M   M   M
//       + M + M + M          + splits a tunnel's items between its neighbours
//       ^ v ^ v ^ v
//         > > > > > >        product
//           ^
//     > > > ^                second ingredient
//       ^       ^
//     > ^ > > > ^            third
#pragma once

#include "base/memory.h"
#include "factory/part.h"

typedef struct {
    const content *rules;
    bool *unlocked; // by machine
    bool *runnable; // by recipe: it is unlocked, and so is a machine for it
} part_catalog;

// Each gives NO_ID if there is none. Rates are for a minute.
machine_id catalog_cheapest(const part_catalog *self, part_kind kind);
machine_id catalog_splitter(const part_catalog *self);          // of either kind
machine_id catalog_belt(const part_catalog *self, double rate); // the cheapest that carries it
// The slowest machine of which a short row makes so many crafts, else the fastest. A row has no
// room for one that is wider than a tile.
machine_id catalog_machine(const part_catalog *self, recipe_id recipe, double crafts);
double catalog_best_belt_rate(const part_catalog *self);
double catalog_crafts(const part_catalog *self, machine_id type, recipe_id recipe);

enum { ROW_MAX_INPUTS = 3 };

typedef struct {
    recipe_id recipe;
    machine_id machine;
    int count;
    double crafts;               // a minute, by the whole row
    int feeders[ROW_MAX_INPUTS]; // the row that makes each ingredient, or NO_ID for a supply
    bool to_chest;
} row_spec;

typedef struct {
    factory_part *parts;
    floor_tile entries[ROW_MAX_INPUTS]; // each lane's first belt, which heads east
    floor_tile exit;                    // where the product's last belt points
} row_drawing;

// About the first machine at (0, 0). False if it needs a part that is locked.
bool row_draw(const part_catalog *parts, const row_spec *spec, row_drawing *out);
// Items a minute.
double row_input_rate(const content *rules, const row_spec *spec, int input);
double row_output_rate(const content *rules, const row_spec *spec);
