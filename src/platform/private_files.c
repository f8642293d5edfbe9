#include "platform/private_files.h"

#include "base/text.h"
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool file_write_private(const char *path, const char *text, reason *why) {
    const char *slash = strrchr(path, '/');
    assert(slash);
    file_path draft;
    text_format(draft.text, sizeof draft.text, "%.*s", (int)(slash - path), path);
    if (!file_make_folders(draft.text, why)) {
        return false;
    }
    // Hidden, so that a listing of the folder never meets half a file.
    text_append(draft.text, sizeof draft.text, "/.part-XXXXXX");
    int file = mkostemp(draft.text, O_CLOEXEC);
    if (file < 0) {
        return REFUSE(why, "%s: %s.", path, strerror(errno));
    }
    errno = ENOSPC; // a short write sets none
    bool written = write(file, text, strlen(text)) == (ssize_t)strlen(text);
    if (close(file) != 0 || !written || rename(draft.text, path) != 0) {
        reason_set(why, "%s: %s.", path, strerror(errno));
        unlink(draft.text);
        return false;
    }
    return true;
}
