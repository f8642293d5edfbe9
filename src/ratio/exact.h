// Exact fractions, to and from text. Returned text lives in `pool`.
#pragma once

#include "content/yaml.h"

#include <gmp.h>

enum { EXACT_MAX_CHARACTERS = 1000 };

void exact_set(mpq_t out, yaml_fraction value);
void exact_round_up(mpq_t out, const mpq_t value);

// Whatever yaml_number reads, and longer integers and fractions, so any result can be fed back.
bool exact_parse(mpq_t out, const char *text, reason *why);

const char *exact_text(arena *pool, const mpq_t value); // 20  45/2
// For a value of at least 0: 20, 22.5, or with a tilde where it is rounded, ~0.333.
const char *exact_decimal(arena *pool, const mpq_t value);
