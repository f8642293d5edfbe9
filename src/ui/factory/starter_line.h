// The plainest line for a recipe: a supply and a belt for each input, the machine, and a chest.
#pragma once

#include "factory/design.h"

// A feeder's supplies stop while the warehouse has plenty of its product. The caller frees it.
factory_design starter_line(const content *data, recipe_id recipe, bool feeder);
