#include "server/log.h"

#include "base/text.h"
#include "platform/clock.h"

#include <time.h>

void server_log(const char *format, ...) {
    reason line;
    va_list arguments;
    va_start(arguments, format);
    reason_set_list(&line, format, arguments);
    va_end(arguments);

    int64_t now = clock_calendar_ms();
    struct tm parts;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%S", gmtime_r(&(time_t){now / 1000}, &parts));
    fprintf(stderr, "%s.%03dZ %s\n", stamp, (int)(now % 1000), line.text);
}
