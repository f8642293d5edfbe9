// Brings a world back from a save of any version, and checks a save against its own history.
#pragma once

#include "store/save.h"

// The commands that a crash left beyond the state of a save from older rules.
typedef struct {
    int64_t count, refused; // in spite of command_force
    reason first_refusal;
} older_commands;

typedef struct {
    content *content;
    world *game;
    save_progress progress;
    bool needs_checkpoint; // its rules or content are not those that the save was written with
    older_commands older;
    save_batch checkpoint; // for that, if a loader had time to make it; or without a state
} career;

// The stored state and the commands since, moved on to today's base content with these packs added.
// Where the save's log is in doubt, a failure is followed by a try without it, or with it.
bool career_restore(save_file *save, const char *const *packs, int pack_count, career *out,
                    reason *why);
// The same in short steps, for a caller that has a screen to keep alive.
typedef struct career_loader career_loader;
career_loader *career_load_begin(save_file *save, const char *const *packs, int pack_count);
bool career_load_step(career_loader *self); // true if there are more
int career_load_permille(const career_loader *self);
// Each frees the loader. The first takes any steps that are left.
bool career_load_end(career_loader *self, career *out, reason *why);
void career_load_abandon(career_loader *self);

void career_free(career *self);
// Its state and progress, to be written.
save_batch career_batch(const career *self);
bool career_read_progress(save_file *save, save_progress *out);

// A crash leaves a save's latest changes in its log. If the save is then replaced by a copy, the
// log belongs to another file, and only the careers in the two can tell. This opens a save with its
// log, unless their journals show that to be stale. Such a log is set aside at the first write.
// It takes restoring the career to be sure.
save_file *save_open_choosing_log(const char *path, reason *why);
// The same, and makes sure, for a caller that won't restore it.
save_file *save_open_checking_log(const char *path, reason *why);
// Whether the journals prove that the save at `path` is an earlier moment of the same career.
bool career_carries_on_from(save_file *save, const char *path);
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
