// The lock on something that a server keeps in memory, and brings up to date before each read.
#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    pthread_mutex_t lock;
    atomic_llong checks; // of the database, begun so far
    bool current;        // the last one succeeded
} mirror;

void mirror_init(mirror *self);
// Takes the lock. If it gives true, the caller must check the database and set `current`.
bool mirror_lock(mirror *self);
void mirror_unlock(mirror *self);
