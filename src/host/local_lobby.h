// The careers on this computer: those in the player's own folder, or the one save that was named.
#pragma once

#include "host/live_host.h"
#include "protocol/lobby.h"

typedef struct {
    host_options host; // a NULL path means the player's folder
    int delay_ms;
    clock_source *read_clock;
} lobby_options;

// A named save and any packs are opened now, so that a fault shows before any screen does.
game_lobby *local_lobby_open(lobby_options options, reason *why);
void local_lobby_close(game_lobby *lobby);
