// The browser's build has no GIF library, and its screens don't offer the format.
#include "art/export/poster.h"

bool gif_write(const poster *sheet, design_run *run, long_text *bytes) {
    (void)sheet, (void)run, (void)bytes;
    return false;
}
