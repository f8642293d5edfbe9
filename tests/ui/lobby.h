#pragma once

#include "host/local_lobby.h"

// For a new career with that pack, on the test's own clocks. Only one may be open at a time.
game_lobby *open_lobby_with_pack(const char *save_name, const char *pack, int delay_ms);
