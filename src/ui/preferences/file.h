// The settings file: lines of `name = value`, which people may edit.
#pragma once

#include "base/reason.h"
#include "widgets/bindings.h"
#include "widgets/preferences.h"

enum { SETTINGS_MAX_BYTES = 64 * 1024 };

// Starts from the defaults, which is all that a missing file gives. What can't be used is left out,
// and described in `faults`, a growable array.
preferences preferences_load(const char *path, reason **faults);

// Writes only what differs from `before`. The rest of the file stays as it is now, with its
// comments, its unknown names, and what another running game has changed.
bool preferences_save(const char *path, const preferences *before, const preferences *now,
                      reason *why);

// Each preference as a name and a value in words. They are numbered, with the keys last.

action_id setting_action(int setting); // ACTION_NONE unless it is a key
int setting_named(const char *name);   // -1 if there is none

typedef struct {
    char text[sizeof((preferences *)0)->music_folder + 2];
} setting_text;
