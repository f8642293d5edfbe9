// The game takes only base64 from libsodium, and that calls nothing else in it but this.
#include <sodium/core.h>
#include <stdlib.h>

void sodium_misuse(void) {
    abort();
}
