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

bool date_read_stamp(const char *text, int64_t *calendar_ms) {
    struct tm parts = {0};
    if (!strptime(text, STAMP, &parts)) {
        return false;
    }
    *calendar_ms = (int64_t)timegm(&parts) * 1000;
    return true;
}

formatted date_local(int64_t calendar_ms) {
    return print(calendar_ms, localtime_r, "%Y-%m-%d %H:%M");
}
