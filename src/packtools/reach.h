// What a player can get: whatever is sold, supplied or lies in a deposit, and all that can be
// made from it.
#pragma once

#include "challenge/book.h"

// Reports recipes, deposits and ingredients that can never be of use.
void lint_reach(loader *load);
// Reports targets that a puzzle's map, parts and recipes can't make. The book must be sound.
void lint_puzzle_reach(loader *load, const puzzle_book *book);

// By item, what a player on that tier can buy and can make. It lives as long as the loader.
typedef struct {
    const bool *sold, *made;
} tier_reach;
tier_reach reach_at_tier(loader *load, int32_t tier);
