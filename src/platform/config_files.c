#include "platform/config_files.h"

#include "base/text.h"

#include <sys/stat.h>

bool file_of_config(const char *name, file_path *out, reason *why) {
    const char *config = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (config && config[0] == '/') {
        text_format(out->text, sizeof out->text, "%s/starjar/%s", config, name);
    } else if (home && *home) {
        text_format(out->text, sizeof out->text, "%s/.config/starjar/%s", home, name);
    } else {
        return REFUSE(why, "Neither XDG_CONFIG_HOME nor HOME is set.");
    }
    return true;
}

file_path file_from_home(const char *path) {
    const char *home = getenv("HOME");
    bool short_form = home && path[0] == '~' && (path[1] == '/' || !path[1]);
    file_path full;
    text_format(full.text, sizeof full.text, "%s%s", short_form ? home : "", path + short_form);
    return full;
}

file_path file_behind_links(const char *path) {
    file_path target;
    char *real = realpath(path, NULL);
    text_copy(target.text, sizeof target.text, real ? real : path);
    free(real);
    return target;
}

bool file_is_ordinary(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}
