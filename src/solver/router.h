// Finds the cheapest way to bring a node more of one stream, from any giver that has some to spare.
// It searches backward from the taker by A*, over free tiles, tunnels and that stream's own belts.
#pragma once

#include "solver/sketch.h"

typedef struct belt_router belt_router;

belt_router *router_new(sketch *draft);
void router_free(belt_router *router);
// Call it whenever the sketch's prices have changed.
void router_reprice(belt_router *router);

// Lays one path to the port, which may not be all that it lacks. False if none costs `budget` or
// less.
bool router_feed(belt_router *router, int node, int port, int64_t budget);
