// Calling off some of the parts that wait for the construction bots. The world and a screen's copy
// of it both do this. All lists are stb_ds arrays.
#pragma once

#include "factory/edit.h"

// Drops the parts whose north-west tiles the removals name.
void plan_drop(factory_part **plan, const floor_edit *removals);
// Those of the removals that name a standing part, which the bots have built already.
floor_edit *plan_already_built(const factory_floor *floor, const floor_edit *removals);
