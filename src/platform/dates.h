// Calendar times as text.
#pragma once

#include "base/format.h"

// 2026-12-25T104150Z: in UTC, fit for a file's name, and sorted as the times are.
formatted date_stamp(int64_t calendar_ms);
// Reads one from the start of the text.
bool date_read_stamp(const char *text, int64_t *calendar_ms);
// 2026-12-25 11:41, in the player's time zone.
formatted date_local(int64_t calendar_ms);
