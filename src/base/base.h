// What every file needs: fixed-width types, assertions, and a ban on unsafe library calls.
#pragma once

#include <assert.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Unbounded writes, and randomness that a replay can't reproduce.
// NOLINTBEGIN(readability-redundant-declaration)
#define BANNED(advice) __attribute__((deprecated(advice)))
BANNED("use random_at") int rand(void);
BANNED("use text_copy") char *strcpy(char *restrict, const char *restrict);
BANNED("use text_append") char *strcat(char *restrict, const char *restrict);
BANNED("use text_format") int(sprintf)(char *restrict, const char *restrict, ...);
// NOLINTEND(readability-redundant-declaration)

#ifndef PRINTF_DIALECT
#define PRINTF_DIALECT printf
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) \
    __attribute__((format(PRINTF_DIALECT, format_index, (format_index) + 1)))

#ifndef MIN
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#endif
#define CLAMP_TO(value, low, high) MIN(MAX(value, low), high)

static inline int compare_numbers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

enum {
    TICKS_PER_SECOND = 60,
    TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND,
    TICKS_PER_HOUR = 60 * TICKS_PER_MINUTE,
};
