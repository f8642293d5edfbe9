// The whole state of a world as tables of rows: `{"table": [{"column": value}]}`. Content is
// referred to by name, so the rows outlive edits to it. Saves, checkpoints and the hash use this.
#pragma once

#include "world/world.h"

#include <jansson.h>

json_t *state_export(const world *game);

// Checks every value, so a world that comes back is safe to run.
world *state_import(const content *data, const json_t *state, reason *why);

// Over the game, and not over the record of how it came about.
uint64_t state_hash(const world *game);

// The tables in an order in which each refers only to earlier ones; NULL after the last.
const char *state_table_name(int index);
