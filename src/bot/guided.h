// The bot that does only what the next step says, and knows nothing else about the game.
#pragma once

#include "bot/state.h"

// Asks for the next step, and sends its messages. Gives the seconds to pass before the next.
int bot_follow_next_step(bot *self);
