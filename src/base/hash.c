#include "base/hash.h"

#include "base/text.h"

#include <xxhash.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    return XXH3_64bits_withSeed(bytes, size, hash);
}

uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}

uint64_t hash_int(uint64_t hash, int64_t value) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, (uint64_t)value);
    return hash_bytes(hash, &bytes, sizeof bytes);
}

formatted hash_format(uint64_t hash) {
    formatted out;
    text_format(out.text, sizeof out.text, "%016" PRIx64, hash);
    return out;
}
