// Works out the rows that make a product on a plot: from its own deposits where it can, and
// otherwise from what ships can buy.
#pragma once

#include "bot/industry/plots.h"

typedef struct {
    chain rows;
    production_line line; // without its parts or gain
    double fullest;       // the share of the best belt that its busiest lane takes
    double cost;          // roughly, with its power
    double one_machine;   // the rate of one of the last row's machines
} chain_plan;

// False if something that it needs can't be had.
bool bot_plan_chain(const bot *self, const known_plot *plot, item_id product, double rate,
                    chain_plan *out);
// Adds generators or panels for so much power, whichever is cheaper and fits.
bool bot_add_power(const bot *self, const known_plot *plot, ground *floor, int power);
