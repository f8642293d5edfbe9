#include "base/format.h"

#include "base/text.h"

formatted format_digits(money value) {
    char digits[sizeof(formatted)];
    char *first = &digits[sizeof digits - 1];
    *first = '\0';
    money rest = value;
    for (; rest != (int64_t)rest; rest /= 10) {
        *--first = (char)('0' + abs((int)(rest % 10)));
    }
    // Every answer is full of these, and 64 bits divide many times faster than 128.
    int64_t small = (int64_t)rest;
    do {
        *--first = (char)('0' + abs((int)(small % 10)));
        small /= 10;
    } while (small);
    if (value < 0) {
        *--first = '-';
    }
    formatted out;
    memcpy(out.text, first, (size_t)(digits + sizeof digits - first));
    return out;
}

formatted format_counted(money count, const char *noun) {
    formatted out = format_count(count);
    text_append(out.text, sizeof out.text, " %s%s", noun, count == 1 ? "" : "s");
    return out;
}

formatted format_duration(int64_t seconds) {
    static const struct {
        int64_t seconds;
        const char *name;
    } units[] = {{365 * 86400, "y"}, {86400, "d"}, {3600, "h"}, {60, "min"}, {1, "s"}};
    int unit = 0;
    while (unit < COUNT_OF(units) - 1 && seconds < units[unit].seconds) {
        unit++;
    }
    formatted out;
    text_format(out.text, sizeof out.text, "%s %s",
                format_count(seconds / units[unit].seconds).text, units[unit].name);
    if (unit < COUNT_OF(units) - 1) {
        int64_t rest = seconds % units[unit].seconds / units[unit + 1].seconds;
        if (rest) {
            text_append(out.text, sizeof out.text, " %" PRId64 " %s", rest, units[unit + 1].name);
        }
    }
    return out;
}

formatted format_countdown(int64_t seconds) {
    formatted out = {""};
    if (seconds >= 3600) {
        text_format(out.text, sizeof out.text, "%" PRId64 ":", seconds / 3600);
    }
    text_append(out.text, sizeof out.text, "%02d:%02d", (int)(seconds / 60 % 60),
                (int)(seconds % 60));
    return out;
}
