// Keeps the bot's report up to date, from what the game says.
#pragma once

#include "bot/state.h"

// Asks how the career stands. A tier's figures are closed when the next is first seen.
const career_info *bot_read_career(bot *self);
void bot_close_report(bot *self);
