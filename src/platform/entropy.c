#include "platform/entropy.h"

#include "platform/clock.h"

#include <unistd.h>

uint64_t entropy_bits(void) {
    uint64_t bits = 0;
    return getentropy(&bits, sizeof bits) == 0 ? bits : (uint64_t)clock_calendar_ms();
}
