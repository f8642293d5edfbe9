// A design as players pass it around: with who made it, what they say of it, and under which rules.
#pragma once

#include "base/long_text.h"
#include "base/memory.h"
#include "factory/design.h"

enum { BLUEPRINT_MAX_BYTES = 8 << 20 }; // of JSON, inside the game: a full plot of the largest size

typedef struct {
    factory_design design;
    char author[256], description[1024];
    char challenge[64]; // the id of the puzzle that it was made in; "" for the career's rules
} blueprint;

// The JSON in anything that share_code_unwrap takes, not yet checked. The caller releases it.
json_t *blueprint_parse(const char *text, size_t max_bytes, reason *why);
// The same for a design that may be large. Close the document either way.
bool blueprint_open(design_document *document, const char *text, size_t max_bytes, reason *why);
// These read its parts as `data` has them, whatever puzzle it names: right for placing it, but
// challenge/rules.h is for scoring it. Free it with design_free, unless they fail.
bool blueprint_from_document(const content *data, const design_document *document, blueprint *out,
                             reason *why);
bool blueprint_from_json(const content *data, const json_t *root, blueprint *out, reason *why);
bool blueprint_from_text(const content *data, const char *text, size_t max_bytes, blueprint *out,
                         reason *why);
// As blueprint_from_document, in steps: call it for each batch in turn.
bool blueprint_read_batch(const content *data, const design_document *document, int index,
                          blueprint *out, reason *why);

// As blueprint_to_text, in steps, with `written` at 0 and `out` empty at first. False after the
// last.
bool blueprint_write_batch(const content *data, const blueprint *plan, int *written,
                           long_text *out);
// The caller frees these.
RETURNS_MEMORY char *blueprint_to_code(const content *data, const blueprint *plan);
RETURNS_MEMORY char *blueprint_to_text(const content *data, const blueprint *plan);
// Any design's JSON with an entity on each line, to be read and compared.
RETURNS_MEMORY char *blueprint_lay_out(const json_t *root);
