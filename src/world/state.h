// The whole state of a world as tables of rows: `{"table": [{"column": value}]}`. Content is
// referred to by name, so the rows outlive edits to it. Saves, checkpoints and the hash use this.
// All that is here follows from the one list in state/tables.c.
#pragma once

#include "world/world.h"

#include <jansson.h>

json_t *state_export(const world *game);

// The same as the world stands now, but with its floors written out a step at a time, from copies.
typedef struct {
    json_t *state;
    factory_engine *engine;
    struct unwritten_floor *floors;
} state_exporter;
state_exporter state_export_begin(const world *game);
bool state_export_step(state_exporter *self); // true until `state` is whole
void state_export_end(state_exporter *self);  // at any stage, or on a zeroed one

// Over the game, and not over the record of how it came about.
uint64_t state_hash(const world *game);

// Checks every value, so a world that comes back is safe to run.
world *state_import(const content *data, const json_t *state, reason *why);

// The same a row at a time, since each floor is a row and may be large. Set the first two members.
typedef struct {
    const content *data;
    const json_t *state;
    world *game; // unfinished until the last step, and NULL after one that fails
    int table, row;
} state_importer;
bool state_import_step(state_importer *self, reason *why); // true if there are more

// A copy of the world that runs on other content. NULL if it uses something that this lacks.
world *state_move(const world *game, const content *data, reason *why);

// A world with just that player in it, as player 0, whose floors run on `engine`. It borrows the
// engine, so free it with state_free_copy.
world *state_copy_player(const world *game, player_id id, factory_engine *engine);
void state_free_copy(world *copy);

// A new world with the same seed and clock, whose players have only what lasts from run to run.
world *state_next_run(const world *finished, const content *data, reason *why);

// For rows that have no copy of their content: what they run on, if they are of a run after the
// first. `*out` is NULL if it is the base itself.
bool state_run_content(const content *base, const json_t *state, content **out, reason *why);

// Brings rows that were stored under that WORLD_RULES_VERSION to today's tables, in place.
// Whatever was stored passes through here before it is imported.
bool state_upgrade(const content *data, json_t *state, int64_t version, reason *why);
// Whether any version has had a table of this name.
bool state_knows_table(const char *name);

// These free the lists within, and not the thing itself.
void state_free_world(world *game);
void state_free_fleet(fleet *self);
