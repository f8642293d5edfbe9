// A player's solutions to one puzzle, kept in a file, and how they stand against each other and
// against par.
#pragma once

#include "base/text.h"
#include "challenge/book.h"
#include "challenge/judge.h"

enum { RECORDS_MAX_SOLUTIONS = 200 };

typedef struct {
    char name[NAME_SIZE];
    char *code;  // its share code
    bool valid;  // one that is not is a draft, and takes no part in comparisons
    bool helped; // built with the advice's fixes: it solves the puzzle, but is compared with none
    score_card scores;
} kept_solution;

typedef struct {
    const puzzle_book *book;
    const puzzle_def *puzzle;
    char *path;
    kept_solution *solutions; // an stb_ds array, oldest first
    bool is_outdated;         // the file has scores that had to be judged again
} puzzle_records;

// Reads FOLDER/ID.json; a NULL folder is the player's own. No file means no solutions yet.
// Solutions from another version of the workshop are judged again, and stored with their new
// scores.
bool records_open(puzzle_records *records, const puzzle_book *book, const puzzle_def *puzzle,
                  const char *folder, reason *why);
void records_close(puzzle_records *records);

// What keeping a solution brought.
typedef struct {
    int index;
    bool known;                 // this very layout was already kept, at `index`
    bool first;                 // the first valid one
    bool on_front;              // among the player's own and the pars
    bool new_best[SCORE_COUNT]; // better than every earlier one of the player's
} record_news;

// Each of these writes the file, and changes nothing if it can't. They first take in what another
// running game has written, so look at `solutions` afresh. A NULL or empty name gives "Solution 3".
// Keeping a layout again never turns a solution into a draft, or marks it as helped.
bool records_keep(puzzle_records *records, const char *name, const factory_design *design,
                  const puzzle_verdict *verdict, record_news *news, reason *why);
bool records_rename(puzzle_records *records, int index, const char *name, reason *why);
bool records_remove(puzzle_records *records, int index, reason *why);

// Free it with design_free, unless this fails.
bool records_design(const puzzle_records *records, int index, factory_design *out, reason *why);

// A valid solution that equals or beats these scores on all four measures, or NULL. A helped one
// is only ever as good as another that is helped.
const kept_solution *records_as_good(const puzzle_records *records, const score_card *scores,
                                     bool helped);
bool records_solved(const puzzle_records *records);
// Whether it counts toward bests, medals, streaks and boards.
bool solution_competes(const kept_solution *solution);
// The index of the personal best, or NO_ID.
int records_best(const puzzle_records *records, score_kind kind);

// The solutions that compete and then the pars, as stb_ds arrays of one length. Pass `cards` to
// score_histogram_of.
typedef struct {
    score_card *cards;
    const char **names;
    int *solutions; // the index of each, or NO_ID for a par
    bool *on_front;
} record_standings;
record_standings records_standings(const puzzle_records *records);
void standings_free(record_standings *standings);
