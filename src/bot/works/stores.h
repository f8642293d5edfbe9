// Keeps warehouses from filling: what no fleet, works or research will take is sold on the spot.
#pragma once

#include "bot/mind.h"

void stores_review(mind *self);
bool stores_have_room(const mind *self, place_id place);
