// From one run to the next.
#pragma once

#include "bot/state.h"

// Spends its spoons, and notes what this run's heirlooms and handicap do.
void bot_open_run(bot *self);

static inline bool bot_has_effect(const bot *self, effect_kind kind) {
    return self->effects.of[kind] != 0;
}
