// Milestones: rates of output that unlock parts and give bonus energy, and are kept for good.
#pragma once

#include "factory/edit.h"
#include "world/world.h"

// When it was reached, or NULL.
const achievement *milestone_reached(const player *captain, const milestone_def *milestone);
const milestone_def *milestone_next(const content *data, const player *captain); // or NULL

// The milestone that is still needed, or NULL.
const milestone_def *milestone_for_part(const content *data, const player *captain,
                                        machine_id type);
const milestone_def *milestone_for_bots(const content *data, const player *captain);
// Whether every part that these edits build is unlocked. `edits` is an stb_ds array.
bool milestone_allows(const world *game, const player *captain, const floor_edit *edits,
                      reason *why);

// `made` is the net output of the minute just closed.
void milestone_check(const world *game, player *captain, int64_t made);
