#include "platform/exchange.h"

#include "page.h"
#include "platform/paths.h"

bool exchange_is_by_path(void) {
    return false;
}

void exchange_pick(const char *extensions) {
    page_pick_file(extensions);
}

// The working folder is the one whose files are downloaded.
file_path exchange_suggest(const char *name, const char *extension) {
    return path_format("%s", path_name(path_unused(".", name, extension).text));
}

// New window, quit, reload, new tab and close; and the address bar, which only some would give up.
bool exchange_passes_ctrl(int letter) {
    return !strchr("nqrtwl", letter);
}

storage_state storage_now(void) {
    return (storage_state)page_storage_state();
}
