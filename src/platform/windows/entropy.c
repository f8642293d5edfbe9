#include "platform/entropy.h"

#include "platform/clock.h"
#include "platform/windows/win32.h"

#include <bcrypt.h>

uint64_t entropy_bits(void) {
    uint64_t bits = 0;
    NTSTATUS status =
        BCryptGenRandom(NULL, (UCHAR *)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return BCRYPT_SUCCESS(status) ? bits : (uint64_t)clock_calendar_ms();
}
