// What the tests of puzzles share: the shipped workshop, and workshops made for one test.
#pragma once

#include "challenge/book.h"
#include "challenge/judge.h"
#include "support/support.h"

puzzle_book *shipped_book(void);
// The shipped parts with one challenge. Write YAML. The folder is scratch_path("workshop").
puzzle_book *book_with(int version, const char *challenge, reason *why);

// Write JSON with single quotes: a list of entities without its brackets.
factory_design design_with(const puzzle_book *book, const char *entities);
puzzle_verdict verdict_on(const puzzle_book *book, const puzzle_def *puzzle,
                          const factory_design *design);
