// The shipyard. A port builds the ships that its industry allows, and any port buys them back.
#pragma once

#include "content/formulas.h"
#include "world/command.h"

money shipyard_price(const world *game, place_id place, ship_type_id type);
int64_t shipyard_stock(const world *game, place_id place, ship_type_id type);
// With its equipment, less its repairs. It is a share of what was paid, so no resale can gain.
money shipyard_resale(const world *game, const vessel *ship);

void shipyard_launch(const world *game, player *captain, fleet *joins, ship_type_id type,
                     money paid);
// The same for a ship that is bought: it leaves that yard's stock, and is paid for.
void shipyard_hand_over(world *game, player *captain, fleet *joins, place_id yard,
                        ship_type_id type, money price);
