// Where settings are kept, and paths as people type them.
#pragma once

#include "platform/files.h"

// A file in the player's XDG config folder.
bool file_of_config(const char *name, file_path *out, reason *why);

// With a leading ~ replaced by the home folder.
file_path file_from_home(const char *path);

// Where a link leads, so that replacing the file doesn't replace the link. Otherwise the same path.
file_path file_behind_links(const char *path);

// Whether it is an ordinary file. Reading anything else, such as a pipe, may never end.
bool file_is_ordinary(const char *path);
