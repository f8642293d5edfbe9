// A design's JSON. Parsed, it takes twenty times the memory of its text, so the entities of a large
// one are left as text, and parsed a batch at a time.
#pragma once

#include "base/base.h"
#include "base/reason.h"

#include <jansson.h>

typedef struct {
    json_t *root; // if there are cuts, its list of "entities" is empty
    char *text;
    size_t *cuts; // an stb_ds array: where that list's brackets are, and the commas between batches
} design_document;

// These check only its size and syntax.

// All at once. The caller releases it.
json_t *design_parse(const char *text, reason *why);
// Takes the text. Close it either way.
bool design_document_open(design_document *document, char *text, reason *why);
void design_document_close(design_document *document);

int design_document_batch_count(const design_document *document);
// A list of entities, which the caller releases; or NULL.
json_t *design_document_batch(const design_document *document, int index, reason *why);
