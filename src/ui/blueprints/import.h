// Bringing a design into a library, in short steps: it is read, named, written out and added.
#pragma once

#include "ui/blueprints/library.h"

// Start one by setting `reading`, with the rest zeroed.
typedef struct {
    blueprint_reading *reading; // NULL once it is done or has failed
    bool is_read;
    long_text text;
    int written; // parts
} library_import;

// When it is done, `added` is the new entry, or the very same one that was there already. An
// everyday design takes one step.
work_state import_step(library_import *self, blueprint_library *library, library_entry **added,
                       reason *why);

// After its most advanced product.
void design_suggest_name(const content *data, factory_design *design);
