// A port's limited supply of ships and equipment, which players share and which comes back evenly.
#pragma once

#include "world/world.h"

typedef struct {
    place_id place;
    int32_t ware;   // a ship type, or a kind of equipment
    int32_t supply; // when fully stocked
} shelf;

int64_t supply_stock(const world *game, const port_sale *sales, shelf where);
void supply_take(const world *game, port_sale **sales, shelf where, int64_t quantity);
