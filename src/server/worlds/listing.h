// The worlds and their wealth boards as last stored, a few seconds ago. Any server can read them.
#pragma once

#include "server/server.h"

#include <jansson.h>

// A list of {name, players, online, tick, running, server, packs}, or NULL if the database failed.
json_t *worlds_list(server *host);
// One of those, with `entries`: the richest 100, each {rank, username, wealth, tier, plots,
// online}. NULL if the database failed, and JSON's null if no world has that name.
json_t *worlds_board(server *host, const char *name);
