// Wakes a thread that sleeps until there is work. A ring is remembered until it is waited for.
#pragma once

#include "base/base.h"

#include <stdatomic.h>

typedef struct {
    int ends[2];
    atomic_bool rung;
} bell;

// Failure aborts, as running out of memory does.
void bell_open(bell *self);
void bell_close(bell *self);

void bell_ring(bell *self); // from any thread
void bell_wait(bell *self, int64_t most_ms);
// Also returns when there is something to read from the descriptor.
void bell_wait_or_read(bell *self, int descriptor, int64_t most_ms);
