// What passes between the player and the game, where a desktop and a browser differ. On a desktop,
// files go by their paths. In a browser they come from its picker, and whatever is written outside
// the game's own folders becomes a download.
#pragma once

#include "platform/files.h"

bool exchange_is_by_path(void);
// Where it is not: opens the picker. The file then arrives as if it had been dropped on the window.
// The extensions are listed like ".txt,.json".
void exchange_pick(const char *extensions);

// A name to offer for a new file, as the player would type it.
file_path exchange_suggest(const char *name, const char *extension);

// Whether Ctrl with this letter gets as far as the game. A browser keeps some for itself.
bool exchange_passes_ctrl(int letter);

typedef enum {
    STORAGE_LASTING,   // as on any disk, whose faults show when a file is written
    STORAGE_TEMPORARY, // the browser may clear it
    STORAGE_FULL,      // files seem to be written, but last only as long as the tab
    STORAGE_REFUSED,   // the same
} storage_state;

storage_state storage_now(void);
