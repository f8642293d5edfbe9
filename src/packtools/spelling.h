// American English spelling, by hunspell, with the names and word lists of the loaded packs.
#pragma once

#include "content/loader.h"

typedef struct speller speller;

// The dictionary is en_US, in the folder that DICPATH names or else where Debian keeps it.
speller *speller_open(const loader *load, reason *why);
void speller_close(speller *words);

// Accepts every word of the text from now on.
void speller_learn(speller *words, const char *text);
// The words of the text that are not known, as a growable array. Letter case is ignored, and so
// are words with digits or in other scripts.
const char **speller_find_unknown(speller *words, arena *pool, const char *text);
// The likeliest correction, or NULL. This is slow, so it gives up after some dozens of calls.
const char *speller_suggest(speller *words, arena *pool, const char *misspelt);
