// In place of pixman-x86.c, which asks the processor. Emscripten's headers turn pixman's SSE2 into
// WebAssembly's SIMD.
#include <pixman-private.h>

pixman_implementation_t *_pixman_x86_get_implementations(pixman_implementation_t *plain) {
    return _pixman_implementation_create_sse2(plain);
}
