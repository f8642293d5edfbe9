// Comes before every file of the game: the little of POSIX that it uses and MinGW lacks.
// cmake/libraries compiles these from musl.
#pragma once

#define _POSIX_THREAD_SAFE_FUNCTIONS 200112L // localtime_r and gmtime_r
#define timegm _mkgmtime
#ifndef __clang__
#define PRINTF_DIALECT gnu_printf // MinGW's own printf, not Microsoft's
#endif

#include <stddef.h>

void explicit_bzero(void *bytes, size_t size);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
char *strsep(char **text, const char *marks);
int strverscmp(const char *a, const char *b);
