// Shorthand for tests that buy ships and run fleets.
#pragma once

#include "careers/sitting.h"

// Buys a ship where the captain is docked, with every mount filled if `armed`. Gives its number.
int buy_ship(sitting *game, const char *type, bool armed);
// Buys a ship and makes a fleet of it.
void launch_fleet(sitting *game, const char *name, const char *type);
// `orders` are like "Earth buy Grain; Mars sell Grain 'price':20", where any fields come last.
const json_t *say_orders(sitting *game, const char *name, const char *orders);
const json_t *fleet_named(sitting *game, const char *name);
int64_t stored_at(sitting *game, const char *port, const char *commodity);
