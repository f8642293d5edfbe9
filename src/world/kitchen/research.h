// Research: a tree of lasting upgrades, paid for with science from any of the player's warehouses.
#pragma once

#include "world/command.h"

bool research_takes(const content *data, item_id item); // which makes it a science
int32_t research_level(const player *captain, research_id which);
// Of one of the goods that it takes, for its next level.
int64_t research_cost(const content *data, const player *captain, research_id which, int index);
int64_t research_stock(const player *captain, item_id item);
// For a part or a recipe, by its `opened_by`.
bool research_allows(const content *data, const player *captain, const research_def *needed,
                     const char *what, reason *why);
// What was taken at a fork on the way to it, and so shuts it for good; or NO_ID.
research_id research_shut_by(const content *data, const player *captain, research_id which);
// Whether only science, or its highest level, stands in the way.
bool research_is_open(const content *data, const player *captain, research_id which, reason *why);
bool research_can_buy(const content *data, const player *captain, research_id which, reason *why);
