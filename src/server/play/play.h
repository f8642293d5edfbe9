// The browser's game, which the server offers at /play/.
#pragma once

#include "server/server.h"

bool play_is_offered(const server *host);
