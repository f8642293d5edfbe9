// The workshop pack: parts and recipes of its own, the academy's stages, a lesson for each kind of
// world rule, and the challenges.
#pragma once

#include "challenge/daily/stock.h"
#include "challenge/puzzle.h"
#include "content/loader.h"

#define BOOK_FOLDER "content/workshop"

typedef struct puzzle_book {
    content *data;
    int version;                               // scores of different versions are never compared
    puzzle_def *stages, *lessons, *challenges; // stb_ds arrays, in order of file name, or of rule
    daily_stock stock;                         // empty if the pack has none

    // Puzzles that are in none of those lists.
    struct guest_list *guests;
    // Asked for an id that the book lacks, on the thread that wants it. It gives what
    // puzzle_book_add gave, or NULL. It sets `why` only if the id is of its kind. At first it
    // makes a day's puzzle, or takes a player's challenge from the shelf.
    const puzzle_def *(*fetch)(const struct puzzle_book *book, const char *id, reason *why);
    void *fetch_context;
} puzzle_book;

// From a folder, or the game's own if that is NULL. Its lists never change afterwards.
puzzle_book *puzzle_book_load(const char *folder, reason *why);
void puzzle_book_free(puzzle_book *book);

// Any puzzle, by its id. It lasts as long as the book. Any thread may call these three.
const puzzle_def *puzzle_book_find(const puzzle_book *book, const char *id, reason *why);
// The same, but only if the book has it already: nothing is fetched.
const puzzle_def *puzzle_book_held(const puzzle_book *book, const char *id);
// Takes in a copy of a puzzle in the workshop's parts, unless it has one with that id already.
// Gives the book's own.
const puzzle_def *puzzle_book_add(const puzzle_book *book, const puzzle_def *puzzle);

// The one that teaches a kind of rule, such as "domes", or NULL.
const puzzle_def *puzzle_book_lesson(const puzzle_book *book, const char *kind);

// For tools that take any design. Without packs: the workshop's parts and recipes, with the
// career's laid over them. With packs, whose names could clash with the workshop's: content_load.
content *puzzle_book_tool_content(const char *const *packs, int pack_count, reason *why);

// For the linter: reports every problem, and leaves `load` open with the texts that it met.
// Call loader_finish and then puzzle_book_free. The book is sound only if there are no problems.
puzzle_book *puzzle_book_read(const char *folder, loader *load, problem_list *problems);
