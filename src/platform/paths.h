// Taking paths apart, making them from what players type, and finding where things are kept.
#pragma once

#include "platform/files.h"

PRINTF_LIKE(1) file_path path_format(const char *format, ...);

bool path_is_absolute(const char *path);
const char *path_name(const char *path); // without its folder
file_path path_stem(const char *path);   // and without its extension
file_path path_folder(const char *path);

// A file in the folder that doesn't exist yet, named as nearly after `name` as any system allows.
file_path path_unused(const char *folder, const char *name, const char *extension);

// As typed or dropped into a field: with ~/, as a file: URI, or quoted as for a shell.
file_path path_as_typed(const char *typed);

// The game's own files, and the player's.

// A file in the folder of the running program.
file_path file_beside_program(const char *name);
// Another of the game's programs, which are all in one folder.
file_path program_path(const char *name);
// Something shipped with the game, such as "content/base", in a build or an installation.
file_path file_shipped(const char *name);
// A file in the player's data folder.
bool file_of_player(const char *name, file_path *out, reason *why);
// A file in the player's folder of settings.
bool file_of_config(const char *name, file_path *out, reason *why);

// With a leading ~ replaced by the home folder.
file_path file_from_home(const char *path);

// Where a link leads, so that replacing the file doesn't replace the link. Otherwise the same path.
file_path file_behind_links(const char *path);

// Where screenshots go.

// A name that no file has yet, in a folder that now exists: Starjar in the player's pictures
// folder if there is one, and otherwise screenshots in the game's data folder.
bool pictures_new_path(const char *extension, file_path *out, reason *why);
// With the home folder as ~, to show to the player.
file_path pictures_short_path(const char *path);
