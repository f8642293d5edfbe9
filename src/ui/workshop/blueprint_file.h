// Blueprints in files.
#pragma once

#include "factory/blueprint.h"
#include "platform/paths.h"

// JSON or a share code. One with no name takes its file's. Reasons name the file.
bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why);
// As JSON, unless it is too large to be read back.
bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why);
