// Comes before each file that the trial compiles again.
#include "world/world.h"

#define WORLD_RULES_VERSION (WORLD_RULES_VERSION + 1)
