// The copy of a finished career that is made before its save moves on to a new run.
#pragma once

#include "store/writer.h"

// It goes beside the save, as "NAME (run N)", and is never ranked: the run that follows is.
// The writer must have been given the career's latest state.
bool kept_career_write(save_writer *writer, save_progress progress, int run, file_path *out,
                       reason *why);
bool kept_career_is_named_for(const char *path, const char *save_path);
