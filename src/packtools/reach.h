// What a player can get: whatever is sold, supplied or lies in a deposit, and all that can be
// made from it.
#pragma once

#include "challenge/book.h"
#include "content/loader.h"

// Reports recipes, deposits and ingredients that can never be of use.
void lint_reach(loader *load);
// Reports targets that a puzzle's map, parts and recipes can't make. The book must be sound.
void lint_puzzle_reach(loader *load, const puzzle_book *book);

// Checks that a career can climb the ladder: whatever a tier asks for can be had by then. The
// content must have loaded without problems.
void lint_ladder(loader *load);
