// The players' challenges that this player has made or been given: a file for each, with its code.
#pragma once

#include "challenge/book.h"
#include "challenge/custom/custom.h"

enum { SHELF_MAX_CHALLENGES = 200 };

// Keep only one that has been proven. Keeping it again moves it to the top.
bool custom_shelve(const custom_challenge *challenge, reason *why);
// Its file goes to deleted/, since it may be the maker's only copy.
bool custom_unshelve(const char *id, reason *why);

// Its proof is not judged again.
custom_challenge *custom_from_shelf(const content *data, const char *id, reason *why);
// Their ids, the newest first, in an stb_ds array whose texts are in the pool.
const char **custom_shelved_ids(arena *pool);

// As a book's `fetch`.
const puzzle_def *custom_fetch(const puzzle_book *book, const char *id, reason *why);
