// A player who does what the next step says and nothing else, with the keys' usual defaults.
#pragma once

#include "careers/sitting.h"

// Does one step, and waits as long as a person would. A refusal fails the test.
// Gives the step as it was suggested, which the caller releases.
json_t *follow_next_step(sitting *game);
