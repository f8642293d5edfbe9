// The server's log, on standard error: one line for each event, with its time.
#pragma once

#include "base/base.h"

// Control characters are replaced, so users' text can't forge a line. Never pass it a secret.
PRINTF_LIKE(1) void server_log(const char *format, ...);
