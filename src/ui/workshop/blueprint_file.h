// Blueprints in files, and the names of those files.
#pragma once

#include "factory/blueprint.h"
#include "platform/files.h"

// JSON or a share code. One with no name takes its file's. Reasons name the file.
bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why);
// As JSON, unless it is too large to be read back.
bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why);

// The file's name without its folder or extension.
file_path blueprint_file_stem(const char *path);
// A path in the folder that nothing has yet, as near to the name as a file's can be.
file_path blueprint_file_free_path(const char *folder, const char *name, const char *extension);
// A path as it is typed, pasted or dropped on a terminal: perhaps quoted, or starting with ~.
file_path blueprint_file_typed_path(const char *typed);
