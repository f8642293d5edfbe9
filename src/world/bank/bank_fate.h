// Where each bank is open, and what befalls it. All of it is a function of the seed and the time.
#pragma once

#include "world/world.h"

int64_t bank_year_ticks(const content *data);
const bank_terms *bank_terms_of(const content *data, bank_id bank);

// Whether it has a counter at the port this year.
bool bank_has_branch(const world *game, bank_id bank, place_id place);
// Whether the player can deal with it here and now.
bool bank_is_open(const world *game, const player *captain, bank_id bank, reason *why);

// Rumours run through a year. A few of them come true as it ends; nothing comes without one.
typedef enum { OMEN_NONE, OMEN_RUMOR, OMEN_TRUE } omen;
omen bank_failure_omen(const world *game, bank_id bank, int64_t year);
omen bank_war_omen(const world *game, system_id system, int64_t year);
bool bank_fears_war(const content *data, bank_id bank);

typedef struct {
    int32_t percent_left; // of a deposit; 100 if nothing happened
    bool by_war;
} bank_outcome;
bank_outcome bank_year_outcome(const world *game, bank_id bank, int64_t year);
