#include "platform/clock.h"

#include "base/text.h"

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

// Windows has no strptime. Writing the time again catches whatever sscanf lets through.
bool date_read_stamp(const char *text, int64_t *calendar_ms) {
    struct tm parts = {0};
    // NOLINTNEXTLINE(cert-err34-c): no field is wide enough to overflow
    if (sscanf(text, "%4d-%2d-%2dT%2d%2d%2d", &parts.tm_year, &parts.tm_mon, &parts.tm_mday,
               &parts.tm_hour, &parts.tm_min, &parts.tm_sec) != 6) {
        return false;
    }
    parts.tm_year -= 1900;
    parts.tm_mon -= 1;
    *calendar_ms = (int64_t)timegm(&parts) * 1000;
    formatted again = date_stamp(*calendar_ms);
    return *again.text && text_starts_with(text, again.text);
}

formatted date_local(int64_t calendar_ms) {
    return print(calendar_ms, localtime_r, "%Y-%m-%d %H:%M");
}
