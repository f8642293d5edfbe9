// Turns a sketch into a design that the judge can run.
#pragma once

#include "solver/sketch.h"

// Flows don't say which side a splitter should serve first, and only the engine can tell.
typedef enum {
    FIRST_AS_PRICED, // even splitters stay even
    FIRST_BY_RANK,   // generators, loops and machines are served before what outranks them
    FIRST_BY_CHANCE,
    FIRST_STYLE_COUNT
} first_style;

// The sketch must have no faults. Free the design with design_free.
factory_design sketch_draw(sketch *draft, first_style style);
