// The port: cargo modules, lasers and warehouse space, bought and sold back, and repairs.
// Its supply of ships and equipment is limited, shared by the players, and comes back evenly.
#pragma once

#include "world/command.h"
#include "world/fleet/fleet.h"
#include "world/world.h"

typedef struct {
    place_id place;
    int32_t ware;   // a ship type, or a kind of equipment
    int32_t supply; // when fully stocked
} port_ware;

int64_t port_ware_stock(const world *game, const port_sale *sales, port_ware where);
void port_ware_take(const world *game, port_sale **sales, port_ware where, int64_t quantity);

const char *port_title(equipment kind);
money port_price(const content *data, place_id place, equipment kind);
// The same everywhere, and under the price at any port.
money port_resale(const content *data, equipment kind);
int64_t port_stock(const world *game, place_id place, equipment kind);

// How many are fitted to a ship, or for warehouse space, held at its port; and how many can be.
int64_t port_owned(const player *captain, ship_ref at, equipment kind);
int64_t port_slots(const content *data, const vessel *ship, equipment kind);
// The largest quantity that could be bought or sold now.
int64_t port_most(const world *game, const player *captain, ship_ref at, equipment kind, bool buy);
