// Reading a DESIGN argument: a file that holds JSON or a share code, or "-" for standard input.
#pragma once

#include "factory/design.h"

// Reasons name the file. On failure there is nothing to free.
bool design_file_read(const content *data, const char *path, factory_design *out, reason *why);
// The JSON as it was written, once it has passed the same checks. The caller releases it.
json_t *design_file_read_json(const content *data, const char *path, reason *why);
json_t *design_file_read_both(const content *data, const char *path, factory_design *out,
                              reason *why);
