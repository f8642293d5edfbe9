// What a player may still spend. Each kind refills at its steady rate, up to its burst.
// A zeroed allowance is full.
#pragma once

#include "base/reason.h"

typedef enum { SPEND_MESSAGES, SPEND_BYTES, SPEND_CPU_US, SPEND_EDITS, SPEND_COUNT } spending;

typedef struct {
    int64_t used[SPEND_COUNT]; // in thousandths
    int64_t refilled_ms;
} allowance;

void allowance_refill(allowance *self, int64_t now_ms);
bool allowance_covers(const allowance *self, spending kind, int64_t amount, reason *why);
// May overdraw, since time is known only once it is spent.
void allowance_spend(allowance *self, spending kind, int64_t amount);

// Whether there is room for one more message.
bool allowance_is_open(const allowance *self, reason *why);
