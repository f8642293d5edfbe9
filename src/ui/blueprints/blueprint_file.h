// Blueprints in files.
#pragma once

#include "factory/blueprint.h"
#include "platform/paths.h"

// The JSON of a file that holds that or a share code, for the caller to release. A design with no
// name takes its file's. Reasons name the file.
json_t *blueprint_file_parse(const char *path, reason *why);
// The same, with its parts as `data` has them.
bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why);
// As JSON, unless it is too large to be read back.
bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why);
