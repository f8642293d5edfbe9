// A terminal sends characters and not keys, so a key's place is worked out from what it typed.
#pragma once

#include "base/keys.h"

// What the key that types this is on a US keyboard, or 0. `locale`, such as "cs_CZ.UTF-8", decides
// between layouts, and only its own layout gives an ASCII character another meaning.
ui_keycode layout_alias(const char *locale, ui_keycode typed);
