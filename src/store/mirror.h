// A copy in memory of an open save. Other programs, such as sync tools, pay no heed to its lock:
// they replace, overwrite, move and delete the file and its log. Each write looks for that first,
// and if so makes the save again from this copy.
#pragma once

#include "platform/files.h"
#include "store/save.h"

typedef struct {
    save_file *save;
    save_image image; // the save when its log was last folded in
    save_batch since; // and all that was written after that
    file_path place, log_place;
    file_stamp file, log; // as we left them
    uint64_t log_id;
    bool has_written;
    reason news; // for the player, of the last repair; the caller clears it
} save_mirror;

bool mirror_start(save_mirror *self, save_file *save, reason *why);
void mirror_free(save_mirror *self);

// Whether the files under the save's name are as we left them.
bool mirror_matches_disk(const save_mirror *self);
// Like save_write. Whatever else is found under the save's name is kept beside it.
bool mirror_write(save_mirror *self, const save_batch *batch, reason *why);
