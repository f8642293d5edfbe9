// Saves made from the state that a server holds: a ranked career's start, or its last checked
// state.
#pragma once

#include "net/account.h"

bool ranked_save_holds(const char *path, const net_account *owner, const json_t *described);
// The save in the player's folder that holds this career, if one does and can be read.
bool ranked_save_find(const net_account *owner, const json_t *described, file_path *out);

// Whatever was at `path` becomes a backup. The time since that state is owed, as time away.
bool ranked_save_write(const char *path, const net_account *owner, const json_t *described,
                       int64_t calendar_ms, reason *why);
