// Lets today's rules read a state that was exported by older ones.
#pragma once

#include "content/content.h"

#include <jansson.h>

// Adds the tables and columns that it lacks. The world and its players get what a new one would
// have, and other rows get zero.
void old_state_complete(const content *data, json_t *state);
