// What lies under a plot. A NULL plot is the test bench, which has whatever a miner is set to dig.
#pragma once

#include "factory/part.h"

item_id plot_deposit_at(const plot_def *plot, int x, int y); // or NO_ID

// Gives a miner with no recipe the one for its deposit, and refuses one on the wrong deposit.
bool part_fit_miner(const content *data, const plot_def *plot, factory_part *part, reason *why);
