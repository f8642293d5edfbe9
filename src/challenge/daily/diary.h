// The days whose puzzles a player has solved, for a calendar and a streak. The solutions themselves
// are each day's records, from which a lost line is written again when the day is next opened.
#pragma once

#include "challenge/daily/days.h"
#include "challenge/puzzle.h"
#include "platform/files.h"

typedef struct {
    int day;
    bool on_the_day;
    medal_kind medal; // for the balanced score
} solved_day;

typedef struct {
    file_path path;
    solved_day *days; // an stb_ds array, oldest first
} daily_diary;

// From the player's own file. With none, it is empty.
daily_diary diary_open(void);
void diary_close(daily_diary *diary);

const solved_day *diary_find(const daily_diary *diary, int day); // or NULL
// Keeps the better of this and what was known. If that is news it writes the file, with whatever
// another running game has added.
bool diary_note(daily_diary *diary, solved_day solved, reason *why);

// Of days in a row, each solved on the day. Today's has until midnight.
typedef struct {
    int current, longest;
} daily_streak;
daily_streak diary_streak(const daily_diary *diary, int today);
