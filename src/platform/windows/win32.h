// What the files for Windows share. starjar.manifest makes UTF-8 the encoding of every `char` that
// passes to and from the system, so paths and arguments need no converting.
#pragma once

#include "base/base.h"

#include <windows.h>

enum { TICKS_PER_MS = 10000, NS_PER_TICK = 100 };

static inline int64_t ticks_of(FILETIME time) {
    return (int64_t)((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

static inline int64_t windows_calendar_ms(FILETIME time) {
    const int64_t from_1601_to_1970_ms = 11644473600000;
    return ticks_of(time) / TICKS_PER_MS - from_1601_to_1970_ms;
}

// Sets errno from the system's last error, and gives false.
bool windows_fail(void);
