// Reading a save's tables, for career.c and verify.c. Reasons don't name the file.
#pragma once

#include "store/save.h"

typedef struct {
    save_progress progress;
    json_t *stamp; // what the state was written with, and after which command
    json_t *state;
    json_t *packs;
} stored;

bool stored_read(save_file *save, stored *out, reason *why);
void stored_free(stored *self);

content *stored_content(const stored *self, reason *why);
bool stored_matches(const json_t *stamp, const content *data);
bool stored_state_is_intact(const stored *self);

// Replays the commands after one sequence number up to another, then runs on to `tick`.
// With `exact`, a command that the rules refuse is a fault; otherwise it is passed over.
bool stored_replay(save_file *save, world *game, int64_t after, int64_t last, int64_t tick,
                   bool exact, reason *why);
