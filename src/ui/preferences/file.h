// The settings file: lines of `name = value`, which people may edit.
#pragma once

#include "widgets/preferences.h"

#include "base/reason.h"

enum { SETTINGS_MAX_BYTES = 64 * 1024 };

// Starts from the defaults, which is all that a missing file gives. What can't be used is left out,
// and described in `faults`, a growable array.
preferences preferences_load(const char *path, reason **faults);

// Writes only what differs from `before`. The rest of the file stays as it is now, with its
// comments, its unknown names, and what another running game has changed.
bool preferences_save(const char *path, const preferences *before, const preferences *now,
                      reason *why);
