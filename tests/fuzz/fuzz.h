// What a fuzz target defines, and what it may call. Each file in targets/ is one target, and is
// linked either to libFuzzer (libfuzzer.c) or to a short seeded run (seeded.c).
#pragma once

#include "base/memory.h"
#include "base/text.h"
#include "support/support.h"

#include <jansson.h>

// Sets up whatever every input needs, and adds the seeds.
void fuzz_prepare(void);
// Whether the input was accepted. It has a NUL after it.
bool fuzz_try(const char *input, size_t size);

#define REQUIRE(condition, ...) ((condition) ? (void)0 : fuzz_fail(__VA_ARGS__))
PRINTF_LIKE(1) _Noreturn void fuzz_fail(const char *format, ...);
// A refusal must say something, and be safe to print. Always false.
bool fuzz_refused(const char *explanation);

void fuzz_seed(const char *text);
void fuzz_seed_json(json_t *value); // takes the value
// Calls `use` with the text of each file of the repository that matches the pattern.
void fuzz_each_file(const char *pattern, void (*use)(const char *text));
// The same for each fenced block of that language in the manual.
void fuzz_each_example(const char *language, void (*use)(const char *text));

// For the two drivers.

enum { FUZZ_MAX_BYTES = 32 << 10 };

extern char **fuzz_seeds; // a growable array

void fuzz_start(void);
// Aborts if the input takes more processor time than any should.
bool fuzz_run(const uint8_t *bytes, size_t size);
// Changes numbers, words, values and lines, so that most results get past the syntax.
size_t fuzz_mutate(uint8_t *bytes, size_t size, size_t max_size, dice *luck);
