// Packs written in a test, laid over the base game.
#pragma once

#include "content/content.h"
#include "support/support.h"

// Each text is a pack of its own, in files called 1.yaml, 2.yaml and so on. The list ends in NULL.
content *try_packs(const char *const *texts, reason *why);
content *load_pack(const char *text);
void assert_pack_refused(const char *text, const char *expected);

const place_def *place_named(const content *data, const char *name);
const item_def *item_named(const content *data, const char *name);
// The weight of a commodity in a place's production, or 0.
int32_t production_of(const content *data, const place_def *place, const char *item);
