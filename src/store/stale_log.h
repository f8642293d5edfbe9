// A crash leaves a save's latest changes in its log. If the save is then replaced by a copy, the
// log belongs to another file, and nothing in either says so: only the careers in them can tell.
#pragma once

#include "store/save.h"

// Opens a save with its log, unless that is stale. Such a log is set aside at the first write.
save_file *save_open_checking_log(const char *path, reason *why);
