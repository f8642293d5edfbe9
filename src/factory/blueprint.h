// A design as players pass it around: with who made it, and what they say of it.
#pragma once

#include "base/memory.h"
#include "factory/design.h"

enum { BLUEPRINT_MAX_BYTES = 8 << 20 }; // of JSON, inside the game: a full plot of the largest size

typedef struct {
    factory_design design;
    char author[256], description[1024];
} blueprint;

// From anything that share_code_unwrap takes. Free it with design_free, unless this fails.
bool blueprint_from_text(const content *data, const char *text, size_t max_bytes, blueprint *out,
                         reason *why);

// The caller frees these.
RETURNS_MEMORY char *blueprint_to_code(const content *data, const blueprint *plan);
RETURNS_MEMORY char *blueprint_to_text(const content *data, const blueprint *plan);
// Any design's JSON with an entity on each line, to be read and compared.
RETURNS_MEMORY char *blueprint_lay_out(const json_t *root);
