// Keeps warehouses from filling: what no fleet, factory or research will take is sold on the spot.
#pragma once

#include "bot/state.h"

// A standing order to sell a good's surplus.
typedef struct {
    bool placed;
    double keep;
} surplus_order;

typedef struct known_warehouse {
    double capacity, filled;
    surplus_order *orders; // by item
} known_warehouse;

void bot_review_warehouses(bot *self);
// At least what it would be with one plot leased there.
double bot_warehouse_capacity(const bot *self, place_id place);
bool bot_warehouse_has_room(const bot *self, place_id place);
