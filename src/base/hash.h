// Hashes of values, not of structs, so that they agree across compilers and byte orders.
#pragma once

#include "base/format.h"

// Each folds one more value into a running hash, which starts at 0.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(uint64_t hash, const char *text);
uint64_t hash_int(uint64_t hash, int64_t value);

formatted hash_format(uint64_t hash); // 16 hex digits

// Randomness with no state: the same question always gets the same answer, so looking at
// something never changes it. `purpose` keeps unrelated uses of one subject apart.
uint64_t random_at(uint64_t seed, uint64_t purpose, uint64_t subject, int64_t time);
// The same for so many times in a row, which share half of the work.
void random_series(uint64_t seed, uint64_t purpose, uint64_t subject, int64_t first, int count,
                   uint64_t *out);
