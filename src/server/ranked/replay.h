// Playing a career's journal again on the server's own copy of its world.
#pragma once

#include "server/ranked/upload.h"

#include <stdatomic.h>

typedef struct {
    history_mark mark;
    char *state; // as JSON
    money wealth;
    int64_t *tier_ticks; // a growable array: when each tier so far was bought
} checked_career;

void checked_career_free(checked_career *self);

checked_career replay_begin(const content *data, uint64_t seed, const char *captain);

typedef enum {
    REPLAY_WHOLE,
    REPLAY_OUT_OF_TIME, // `out` is as far as it got
    REPLAY_REFUSED,
    REPLAY_UNREADABLE, // the stored state, which is the server's fault
} replay_result;

// The upload must go on from `from`.
replay_result replay_upload(const content *data, const char *state, history_mark from,
                            const journal_upload *upload, const atomic_bool *out_of_time,
                            checked_career *out, reason *why);
