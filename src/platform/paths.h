// Taking paths apart, and making them from what players type.
#pragma once

#include "platform/files.h"

PRINTF_LIKE(1) file_path path_format(const char *format, ...);

const char *path_name(const char *path); // without its folder
file_path path_stem(const char *path);   // and without its extension
file_path path_folder(const char *path);

// A file in the folder that doesn't exist yet, named as nearly after `name` as any system allows.
file_path path_unused(const char *folder, const char *name, const char *extension);

// As typed or dropped into a field: with ~/, as a file: URI, or quoted as for a shell.
file_path path_as_typed(const char *typed);
