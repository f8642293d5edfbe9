#include "base/hash.h"

// Every price takes several draws. Inlined for one known length, the hash is a few multiplications.
#define XXH_INLINE_ALL
#include <xxhash.h>

static inline uint64_t draw(uint64_t seed, uint64_t purpose, uint64_t subject, int64_t time) {
    XXH64_canonical_t question[3];
    XXH64_canonicalFromHash(&question[0], purpose);
    XXH64_canonicalFromHash(&question[1], subject);
    XXH64_canonicalFromHash(&question[2], (uint64_t)time);
    return XXH3_64bits_withSeed(question, sizeof question, seed);
}

__attribute__((flatten)) uint64_t random_at(uint64_t seed, uint64_t purpose, uint64_t subject,
                                            int64_t time) {
    return draw(seed, purpose, subject, time);
}

__attribute__((flatten)) void random_series(uint64_t seed, uint64_t purpose, uint64_t subject,
                                            int64_t first, int count, uint64_t *out) {
    for (int i = 0; i < count; i++) {
        out[i] = draw(seed, purpose, subject, first + i);
    }
}
