#include "platform/exchange.h"

#include "platform/paths.h"
#include "platform/places.h"

bool exchange_is_by_path(void) {
    return true;
}

void exchange_pick(const char *extensions) {
    (void)extensions;
}

file_path exchange_suggest(const char *name, const char *extension) {
    const char *home = place_of_home();
    file_path unused = path_unused(home ?: ".", name, extension);
    return path_format("%s/%s", home ? "~" : ".", path_name(unused.text));
}

bool exchange_passes_ctrl(int letter) {
    (void)letter;
    return true;
}

storage_state storage_now(void) {
    return STORAGE_LASTING;
}
