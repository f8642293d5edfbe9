#include "platform/clock.h"

#include <time.h>

#define STAMP "%Y-%m-%dT%H%M%SZ"

static formatted print(int64_t calendar_ms, struct tm *(*split)(const time_t *, struct tm *),
                       const char *format) {
    time_t seconds = (time_t)(calendar_ms / 1000);
    struct tm parts = {0};
    formatted out = {""};
    if (split(&seconds, &parts)) {
        strftime(out.text, sizeof out.text, format, &parts);
    }
    return out;
}

formatted date_stamp(int64_t calendar_ms) {
    return print(calendar_ms, gmtime_r, STAMP);
}

// The numbers in a stamp lie at fixed places.
static int number_at(const char *digits, int count) {
    int number = 0;
    for (int i = 0; i < count; i++) {
        number = 10 * number + digits[i] - '0';
    }
    return number;
}

bool date_read_stamp(const char *text, int64_t *calendar_ms) {
    size_t length = strlen(date_stamp(0).text);
    if (strlen(text) < length) {
        return false;
    }
    struct tm parts = {.tm_year = number_at(text, 4) - 1900,
                       .tm_mon = number_at(text + 5, 2) - 1,
                       .tm_mday = number_at(text + 8, 2),
                       .tm_hour = number_at(text + 11, 2),
                       .tm_min = number_at(text + 13, 2),
                       .tm_sec = number_at(text + 15, 2)};
    *calendar_ms = (int64_t)timegm(&parts) * 1000;
    return strncmp(date_stamp(*calendar_ms).text, text, length) == 0;
}

formatted date_local(int64_t calendar_ms) {
    return print(calendar_ms, localtime_r, "%Y-%m-%d %H:%M");
}
