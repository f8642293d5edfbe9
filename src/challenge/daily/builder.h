// Lays out a plan on a site, from the chest back to the sources, with a little chance in each
// choice. It decides which sites a day accepts, so any change here changes the days: it is no place
// for a better search, which belongs in solver/.
#pragma once

#include "challenge/daily/yard.h"

// One try, of a millisecond or two. False if it built itself into a corner. The design is likely to
// meet the plan's targets, but only the judge can say. `small` saves tiles at any price.
// `elbow_room`, up to 40, spreads the machines out: the try is likelier to work, and less good.
bool builder_try(const content *data, const plot_rules *rules, const day_site *site,
                 const day_plan *plan, bool small, int elbow_room, uint64_t seed,
                 factory_design *out);
