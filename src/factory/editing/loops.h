// A loop that starts from what its machines come with dies if all of that is lost. Analysis runs
// from cold, so it never sees that.
#pragma once

#include "factory/view.h"

// A machine that only rebuilding will start again, and the item that it lacks. NO_ID if none.
int loop_find_dead(const content *data, const factory_floor *floor, item_id *seed);
