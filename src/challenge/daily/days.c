#include "challenge/daily/days.h"

#include "base/text.h"

enum { MONTHS = 12, PREFIX_LENGTH = sizeof DAY_PREFIX - 1 };

int day_at(int64_t calendar_ms) {
    return (int)CLAMP_TO(calendar_ms / DAY_MS, DAY_FIRST, DAY_LAST);
}

int month_length(int year, int month) {
    static const int lengths[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return lengths[month - 1] + (month == 2 && leap);
}

static int days_before(int year) {
    int past = year - 1;
    return 365 * past + past / 4 - past / 100 + past / 400;
}

int day_of_date(calendar_date date) {
    int day = days_before(date.year) - days_before(1970) + date.day - 1;
    for (int month = 1; month < date.month; month++) {
        day += month_length(date.year, month);
    }
    return day;
}

calendar_date day_date(int day) {
    calendar_date date = {1970 + day / 365, 1, 1}; // that year, or a little after it
    while (day_of_date(date) > day) {
        date.year--;
    }
    date.day += day - day_of_date(date);
    while (date.day > month_length(date.year, date.month)) {
        date.day -= month_length(date.year, date.month);
        date.month++;
    }
    return date;
}

int day_of_week(int day) {
    return (day + 3) % WEEK_DAYS; // 1970 began on a Thursday
}

const char *month_name(int month) {
    static const char *const names[MONTHS] = {"January",   "February", "March",    "April",
                                              "May",       "June",     "July",     "August",
                                              "September", "October",  "November", "December"};
    return names[month - 1];
}

const char *weekday_name(int weekday) {
    static const char *const names[WEEK_DAYS] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                 "Friday", "Saturday", "Sunday"};
    return names[weekday];
}

formatted day_text(int day) {
    calendar_date date = day_date(day);
    formatted out;
    text_format(out.text, sizeof out.text, "%04d-%02d-%02d", date.year, date.month, date.day);
    return out;
}

formatted day_words(int day) {
    calendar_date date = day_date(day);
    formatted out;
    text_format(out.text, sizeof out.text, "%s %d %s %d", weekday_name(day_of_week(day)), date.day,
                month_name(date.month), date.year);
    return out;
}

formatted day_id(int day) {
    formatted out;
    text_format(out.text, sizeof out.text, DAY_PREFIX "%s", day_text(day).text);
    return out;
}

bool day_is_meant(const char *id) {
    char start[PREFIX_LENGTH + 1];
    text_copy(start, sizeof start, id);
    return text_same_name(start, DAY_PREFIX) || text_same_name(start, "daily");
}

// Each 0 in the form stands for a digit.
static bool read_numbers(const char *text, const char *form, int *numbers) {
    for (; *form; form++, text++) {
        if (*form == '0' && *text >= '0' && *text <= '9') {
            *numbers = *numbers * 10 + *text - '0';
        } else if (*form != '0' && *text == *form) {
            numbers++;
        } else {
            return false;
        }
    }
    return !*text;
}

bool day_from_id(const char *id, int *out, reason *why) {
    int numbers[3] = {0};
    if (!day_is_meant(id) || strlen(id) < PREFIX_LENGTH ||
        !read_numbers(id + PREFIX_LENGTH, "0000-00-00", numbers)) {
        return REFUSE(why, "%.60s has no date. Write daily-YYYY-MM-DD, such as daily-2027-01-31.",
                      id);
    }
    calendar_date date = {numbers[0], numbers[1], numbers[2]};
    if (date.month < 1 || date.month > MONTHS) {
        return REFUSE(why, "%s is not a date: months run from 01 to 12.", id);
    }
    int length = month_length(date.year, date.month);
    if (date.day < 1 || date.day > length) {
        return REFUSE(why, "%s is not a date: the days of %s %d run from 01 to %d.", id,
                      month_name(date.month), date.year, length);
    }
    *out = day_of_date(date);
    return *out >= DAY_FIRST ||
           REFUSE(why, "%s is before the first daily puzzle, on %s.", id, day_text(DAY_FIRST).text);
}
