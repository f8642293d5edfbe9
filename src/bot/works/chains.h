// Works out the rows that make a product on a plot: from its own deposits where it can, and
// otherwise from what ships can buy.
#pragma once

#include "bot/works/estate.h"

typedef struct {
    chain rows;
    works line;         // without its parts or gain
    double fullest;     // the share of the best belt that its busiest lane takes
    double cost;        // roughly, with its power
    double one_machine; // the rate of one of the last row's machines
} chain_plan;

// False if something that it needs can't be had.
bool chain_plan_for(const mind *self, const site *plot, item_id product, double rate,
                    chain_plan *out);
// Adds generators or panels for so much power, whichever is cheaper and fits.
bool chain_add_power(const mind *self, const site *plot, ground *floor, int power);
