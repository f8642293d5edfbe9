// As the XDG specifications have them.
#include "platform/places.h"

#include "base/text.h"

#include <unistd.h>

const char place_program_ending[] = "";

file_path place_of_program(void) {
    file_path path = {""};
    return readlink("/proc/self/exe", path.text, sizeof path.text - 1) > 0 ? path
                                                                           : path_format(".");
}

const char *place_of_home(void) {
    return getenv("HOME");
}

file_path place_of_fonts(void) {
    return path_format("/usr/share/fonts");
}

// In the folder that the variable names, or else in its usual place under the home folder.
static bool in_xdg_folder(const char *variable, const char *usual, const char *name,
                          file_path *out) {
    const char *folder = getenv(variable);
    const char *home = getenv("HOME");
    if (folder && folder[0] == '/') {
        *out = path_format("%s/starjar/%s", folder, name);
    } else if (home && *home) {
        *out = path_format("%s/%s/starjar/%s", home, usual, name);
    } else {
        return false;
    }
    return true;
}

bool file_of_player(const char *name, file_path *out, reason *why) {
    return in_xdg_folder("XDG_DATA_HOME", ".local/share", name, out) ||
           REFUSE(why, "Neither XDG_DATA_HOME nor HOME is set. Name a save with --save FILE.");
}

bool file_of_config(const char *name, file_path *out, reason *why) {
    return in_xdg_folder("XDG_CONFIG_HOME", ".config", name, out) ||
           REFUSE(why, "Neither XDG_CONFIG_HOME nor HOME is set.");
}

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

file_path place_of_pictures(void) {
    const char *given = getenv("XDG_PICTURES_DIR");
    return given && *given ? path_format("%s", given) : listed_folder(place_of_home() ?: "");
}
