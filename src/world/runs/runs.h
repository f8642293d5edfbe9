// The Milk Run: leaving a finished career for a new world, the spoons that this earns, and the
// heirlooms and handicaps, which act through their effects.
#pragma once

#include "world/command.h"

int32_t runs_number(const player *captain); // of the run under way, from 1
// From its start to its last tier, or -1 if that has not been bought.
int64_t runs_ticks_to_finish(const content *data, const player *captain);

int64_t runs_spoons_of_shelf(const content *data, const shelf *self);
int64_t runs_spoons_on_leaving(const content *data, const player *captain);

bool runs_has_heirloom(const player *captain, heirloom_id which);
handicap_id runs_handicap_that_wins(const content *data, heirloom_id which); // or NO_ID
bool runs_can_buy(const content *data, const player *captain, heirloom_id which, reason *why);

// `handicap` is a name, or NULL for none.
bool runs_check_new(const world *game, const player *captain, const char *handicap, reason *why);
uint64_t runs_seed(uint64_t world_seed, int64_t run); // of that run's star system
// The next world, for a command that runs_check_new has passed. The finished one is left as it is.
world *runs_begin(const world *finished, const content *data, const char *handicap, reason *why);

// Gives what effects bring with a tier, and at the last, the handicap's prize.
void runs_greet_tier(world *game, player *captain);

// Refuses with "One Ship forbids another ship." if the player has that effect.
bool runs_permit(const content *data, const player *captain, effect_kind ban, const char *what,
                 reason *why);
// A plot that is already the player's is always permitted.
// Whether this run's handicap leaves the effect nothing to work on.
bool runs_make_useless(const content *data, const player *captain, effect_kind kind);
bool runs_permit_ship(const content *data, const player *captain, reason *why);
bool runs_permit_selling(const content *data, const player *captain, reason *why);
bool runs_permit_plot(const content *data, const player *captain, place_id place,
                      const plot_def *land, reason *why);
