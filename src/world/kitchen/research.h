// Research: lasting upgrades, paid for with science from any of the player's warehouses.
#pragma once

#include "world/command.h"

bool research_takes(const content *data, item_id item); // which makes it a science
int32_t research_level(const player *captain, research_id which);
// Of one of the goods that it takes, for its next level.
int64_t research_cost(const content *data, const player *captain, research_id which, int index);
int64_t research_stock(const player *captain, item_id item);
bool research_can_buy(const content *data, const player *captain, research_id which, reason *why);
