// Star systems made from a seed, for the Milk Run. docs/star-systems.md says what varies.
//
// A system is written as an ordinary pack, which takes the place of the content's own systems and
// tiers. Those are its pattern: each tier keeps its prices, and each port its part in the trade, so
// a run is paced like the game that it was made from.
#pragma once

#include "content/content.h"

// The YAML of a pack to lay over these sources, which the caller frees. NULL if they don't load.
char *generator_write(const content_source *sources, int count, uint64_t seed, reason *why);

// What the run after one on `old` is played on: that base, the packs that `old` had, and a star
// system made from the seed.
content *content_for_run(const content *base, const content *old, uint64_t seed, reason *why);
