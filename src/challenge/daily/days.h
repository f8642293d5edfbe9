// Days, counted from 1 January 1970 in UTC, and the ids of their puzzles.
#pragma once

#include "base/format.h"
#include "base/reason.h"

#define DAY_PREFIX "daily-"

enum { DAY_FIRST = 10957, DAY_LAST = 2932896 }; // 2000-01-01 and 9999-12-31
enum { DAY_MS = 24 * 60 * 60 * 1000, WEEK_DAYS = 7 };

typedef struct {
    int year, month, day; // the last two from 1
} calendar_date;

int day_at(int64_t calendar_ms); // held within the days that have puzzles
int day_of_date(calendar_date date);
calendar_date day_date(int day);
int day_of_week(int day); // 0 for Monday
int month_length(int year, int month);

const char *month_name(int month);
const char *weekday_name(int weekday);
formatted day_text(int day);  // 2027-01-02
formatted day_words(int day); // Saturday 2 January 2027
formatted day_id(int day);    // daily-2027-01-02

// Whether the id is meant for a day's, even if its date is bad.
bool day_is_meant(const char *id);
bool day_from_id(const char *id, int *out, reason *why);
