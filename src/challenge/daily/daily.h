// The daily puzzle: a challenge made from a date, with integers only, so it is the same everywhere.
//
// plan.c picks an order from the stock and a chain for it, site.c draws ground, and builder.c lays
// out three designs there: a cheap one, a small one and a fast one. Ground on which the judge
// doesn't pass all three is drawn again. The limits are set a little above what those designs use,
// and they are the first pars. The solver has no say, so it can improve without changing any day.
//
// A day that has been played must never change: tests/challenge/test_daily.c pins them.
#pragma once

#include "challenge/book.h"
#include "challenge/daily/days.h"

// What a list needs to know of a day. It takes no search.
typedef struct {
    char title[CONTENT_MAX_NAME_CHARACTERS * 4 + 1]; // empty if the book has no stock for the day
    plot_rules rules;
} daily_heading;
daily_heading daily_heading_of(const puzzle_book *book, int day);

// Makes a day's puzzle in steps of a few milliseconds. daily_step is false once none is left.
typedef struct daily_maker daily_maker;
daily_maker *daily_start(const puzzle_book *book, int day);
bool daily_step(daily_maker *self);
// It lasts as long as the maker. Each par has its design's code.
const puzzle_def *daily_puzzle(const daily_maker *self, reason *why);
void daily_free(daily_maker *self);

// For whoever must not wait for puzzle_book_find: takes one step toward putting the day in the
// book. False once there is no step to take, as for any other id. `*making` begins as NULL; to give
// up, pass it to daily_free.
bool daily_prepare(const puzzle_book *book, const char *id, daily_maker **making);

// A book's usual `fetch`: all of that at once, for an id such as daily-2027-01-31.
const puzzle_def *daily_fetch(const puzzle_book *book, const char *id, reason *why);
