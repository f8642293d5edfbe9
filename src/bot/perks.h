// Choices that last: perks, and the forks of the research tree.
#pragma once

#include "bot/state.h"

// For each tier newly reached: the perk that it was told to take, or else one that suits it. The
// guided bot leaves the second case to the next step.
void bot_choose_perks(bot *self);
// False for the way at a fork that suits it less.
bool bot_takes_way(const bot *self, const research_row *research);
void bot_note_effects(bot *self, const effect_set *gained);
