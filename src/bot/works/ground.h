// A plot as the builder sees it: which tiles are taken, and which must be left clear so that a
// machine or splitter doesn't hand items to a stranger's belt.
#pragma once

#include "base/memory.h"
#include "factory/part.h"

typedef enum {
    GROUND_FREE,
    GROUND_MARGIN, // only a solar panel may stand here
    GROUND_PANEL,
    GROUND_HELD, // for a belt that is yet to be laid
    GROUND_PART,
    GROUND_TUNNEL,
} ground_use;

typedef struct {
    const content *rules;
    const plot_def *land;
    uint8_t *uses;       // by tile
    factory_part *parts; // those added since it was made or copied
} ground;

ground ground_new(const content *rules, const plot_def *land);
ground ground_copy(const ground *from);
void ground_free(ground *self);

int ground_index(const ground *self, floor_tile tile);
// Beyond the edge is all margin.
ground_use ground_at(const ground *self, floor_tile tile);
item_id ground_deposit(const ground *self, floor_tile tile);
void ground_mark(ground *self, floor_tile tile, ground_use use);

// Whether the part could stand there without meeting any that is already down.
bool ground_fits(const ground *self, const factory_part *part);
// A tunnel's exit must be added after its entrance.
void ground_add(ground *self, const factory_part *part);
