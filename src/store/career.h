// Brings a world back from a save, and checks a save against its own history.
#pragma once

#include "store/save.h"

typedef struct {
    content *content;
    world *game;
    save_progress progress;
    bool needs_checkpoint; // its rules or content are not those that the save was written with
} career;

// The stored state and the commands since, moved on to today's base content with these packs added.
bool career_restore(save_file *save, const char *const *packs, int pack_count, career *out,
                    reason *why);
void career_free(career *self);

// Opens a save only if the career in it could be played.
save_file *career_open_sound(const char *path, reason *why);
// Copies such a save, and leaves it as it was.
bool career_copy(const char *from, const char *to, reason *why);

typedef struct {
    int64_t commands, ticks; // replayed
    bool clock_moved;
    uint64_t hash;
} career_proof;

// Replays the journal from the last checkpoint, and compares the result with the stored state.
bool career_verify(save_file *save, career_proof *out, reason *why);
