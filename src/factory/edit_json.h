// Edits as they travel in messages: `{"build": entity}`, `{"change": entity}`,
// `{"remove": {"x", "y"}}` and `{"priority": {"x", "y", "priority"}}`.
#pragma once

#include "factory/edit.h"

enum { EDITS_MAX_IN_MESSAGE = 5000 };

json_t *edit_to_json(const content *data, const floor_edit *edit);

// Gives an stb_ds array of at least one edit, or NULL.
floor_edit *edits_from_json(const content *data, const json_t *list, reason *why);
