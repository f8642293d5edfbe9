// Text or bytes of any length, built up piece by piece. Start from {0}, and free `text`.
#pragma once

#include "base/base.h"

typedef struct {
    char *text; // ends in a NUL, once anything has been added
    size_t length, room;
} long_text;

void long_text_add(long_text *self, const void *bytes, size_t count);
PRINTF_LIKE(2) void long_text_print(long_text *self, const char *format, ...);
