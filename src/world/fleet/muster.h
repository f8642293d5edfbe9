// Making fleets out of ships: splitting, merging, naming, and the formation.
#pragma once

#include "world/command.h"

extern const command_rule muster_split_rule, muster_merge_rule, muster_rename_rule,
    muster_formation_rule, muster_stance_rule;

// The captain's spare ship with the largest hold that could leave now as a fleet, or NULL.
const vessel *muster_spare_ship(const world *game, const player *captain, reason *why);
// Makes a fleet of one such ship, under this name if it is free.
fleet *muster_detach(const world *game, player *captain, int64_t ship, const char *name);
