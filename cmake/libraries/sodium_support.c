// The game takes only base64 and SHA-256 from libsodium, and they call nothing else in it but
// these.
#include <sodium/core.h>
#include <sodium/utils.h>
#include <stdlib.h>
#include <string.h>

void sodium_misuse(void) {
    abort();
}

// Nothing secret is hashed, so it is no matter if the compiler drops this.
void sodium_memzero(void *const bytes, const size_t size) {
    memset(bytes, 0, size);
}
