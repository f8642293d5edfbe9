// Files that only their owner may read, such as a sign-in's token.
#pragma once

#include "base/reason.h"

// As file_write, with mode 0600 from the first byte on. Makes the folders that it lacks.
bool file_write_private(const char *path, const char *text, reason *why);
