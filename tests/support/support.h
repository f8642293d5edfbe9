// cmocka, and what the C tests share.
#pragma once

#include "base/format.h"
#include "platform/files.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_money_equal(a, b) assert_string_equal(format_digits(a).text, format_digits(b).text)

#define assert_contains(text, part)                                 \
    do {                                                            \
        if (!strstr(text, part)) {                                  \
            fail_msg("\"%s\" does not contain \"%s\"", text, part); \
        }                                                           \
    } while (0)

// Seeded random numbers for property tests.
typedef struct {
    uint64_t seed;
    int64_t rolls;
} dice;
int64_t roll(dice *source, int64_t low, int64_t high); // both ends included

// A path in a folder of this test program's own, which is removed when it exits.
file_path scratch_path(const char *name);
