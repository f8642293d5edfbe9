// Numbers as players read them. Each result lives to the end of the calling expression, so it can
// be passed on at once: `printf("%s", format_money(cash).text)`.
#pragma once

#include "base/money.h"

typedef struct {
    char text[48];
} formatted;

formatted format_digits(money value);        // 4056: exact, for messages and saves
formatted format_count(money value);         // 4,056  10.19K  8T  7.5Sx; never rounded up
formatted format_money(money dollars);       // $4,056  -$10.19K; amount.h has more forms
formatted format_duration(int64_t seconds);  // 45 s  3 min 20 s  2 h 5 min  3 d 4 h
formatted format_countdown(int64_t seconds); // 02:41  1:02:41

formatted format_counted(money count, const char *noun); // 1 part  1,325 parts
