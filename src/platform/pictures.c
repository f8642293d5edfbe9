#include "platform/pictures.h"

#include "base/text.h"

#include <time.h>

enum { LARGEST_SETTINGS = 65536 };

// From a line of user-dirs.dirs such as XDG_PICTURES_DIR="$HOME/Pictures".
static file_path listed_folder(const char *home) {
    static const char key[] = "XDG_PICTURES_DIR=\"";
    const char *config = getenv("XDG_CONFIG_HOME");
    bool has_config = config && *config == '/';
    file_path path;
    text_format(path.text, sizeof path.text, "%s%s/user-dirs.dirs", has_config ? config : home,
                has_config ? "" : "/.config");
    reason ignored;
    char *text = file_read_text(path.text, LARGEST_SETTINGS, &ignored);
    file_path folder = {""};
    for (const char *line = text; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (text_starts_with(line, key)) {
            const char *value = line + strlen(key);
            bool at_home = text_starts_with(value, "$HOME");
            value += at_home ? strlen("$HOME") : 0;
            int length = (int)strcspn(value, "\"\n");
            // The home folder itself is how the file says that there is none.
            text_format(folder.text, sizeof folder.text, "%s%.*s",
                        at_home && length > 1 ? home : "", length > 1 ? length : 0, value);
        }
    }
    free(text);
    return folder;
}

static bool find_folder(file_path *out, reason *why) {
    const char *home = getenv("HOME");
    const char *given = getenv("XDG_PICTURES_DIR");
    file_path listed = listed_folder(home ? home : "");
    const char *pictures = given && *given ? given : listed.text;
    if (*pictures == '/' && file_is_folder(pictures)) {
        text_format(out->text, sizeof out->text, "%s/Starjar", pictures);
        return true;
    }
    return file_of_player("screenshots", out, why);
}

bool pictures_new_path(const char *extension, file_path *out, reason *why) {
    file_path folder;
    if (!find_folder(&folder, why) || !file_make_folders(folder.text, why)) {
        return false;
    }
    char stamp[32] = "";
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    text_format(out->text, sizeof out->text, "%s/starjar-%s.%s", folder.text, stamp, extension);
    for (int copy = 2; file_exists(out->text); copy++) {
        text_format(out->text, sizeof out->text, "%s/starjar-%s-%d.%s", folder.text, stamp, copy,
                    extension);
    }
    return true;
}

file_path pictures_short_path(const char *path) {
    const char *home = getenv("HOME");
    bool at_home =
        home && strlen(home) > 1 && text_starts_with(path, home) && path[strlen(home)] == '/';
    file_path shown;
    text_format(shown.text, sizeof shown.text, "%s%s", at_home ? "~" : "",
                at_home ? path + strlen(home) : path);
    return shown;
}
