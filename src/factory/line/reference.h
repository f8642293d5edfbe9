// The reference engine: every part, every tick. It is the definition that the others must match.
#pragma once

#include "factory/line/rules.h"

typedef struct {
    int32_t giver, output, rank; // `giver` is NO_ID while nothing is on offer
} best_offer;

// Runs a line, whose runs are all one tile long, from rest to rest. `offers` is room for one a
// node.
void reference_run(const line_layout *layout, uint8_t *memory, int ticks, best_offer *offers,
                   line_exits *exits);
