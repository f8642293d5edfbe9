// Pictures for research, perks, heirlooms and achievements, which content gives only names.
#pragma once

#include "scenes/sprites.h"

// By a word in the name, as "Egg Timer" has "timer". Failing that, by a word in `kind`, which is
// its trade or group; and failing that too, a box.
sprite_look thing_picture(const char *name, const char *kind);
