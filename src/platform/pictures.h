// Where screenshots go.
#pragma once

#include "platform/files.h"

// A name that no file has yet, in a folder that now exists: Starjar in the player's XDG pictures
// folder if there is one, and otherwise screenshots in the game's data folder.
bool pictures_new_path(const char *extension, file_path *out, reason *why);
// With the home folder as ~, to show to the player.
file_path pictures_short_path(const char *path);
