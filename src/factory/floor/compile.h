// Turns the parts of one line into its layout.
#pragma once

#include "factory/floor/wiring.h"

typedef struct {
    const floor_draft *draft;
    const floor_wiring *wiring;
    factory_engine *engine;
    int *node_of; // by part of the draft
} line_compiler;

// `members` come in order of position, and are left in the layout's order. That order is the same
// on every engine, though the reference engine has a node for each part.
line_layout *compile_line(const line_compiler *compiler, int *members, int count);

// A generator burns for whole shifts, and takes the fuel for them at once.
line_craft compile_craft(const content *data, machine_id type, recipe_id recipe);

// A shift's worth for the belts of a supply or station.
int compile_tray_size(const floor_draft *draft, const floor_wiring *wiring, int part);
