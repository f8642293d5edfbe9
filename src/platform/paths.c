#include "platform/paths.h"

#include "base/text.h"

#include <ctype.h>
#include <time.h>
#include <unistd.h>

file_path path_format(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

file_path path_stem(const char *path) {
    file_path stem = path_format("%s", path_name(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot > stem.text) {
        *dot = '\0';
    }
    return stem;
}

file_path path_folder(const char *path) {
    int length = (int)(path_name(path) - path);
    return length ? path_format("%.*s", MAX(length - 1, 1), path) : path_format(".");
}

file_path path_unused(const char *folder, const char *name, const char *extension) {
    char stem[100];
    name += strspn(name, ". "); // or the file would be hidden
    text_copy(stem, sizeof stem, *name ? name : "Unnamed");
    // Other systems' forbidden characters too, since these files travel.
    for (char *at = stem; (at = strpbrk(at, "/\\:*?\"<>|"));) {
        *at = '-';
    }
    file_path path = path_format("%s/%s.%s", folder, stem, extension);
    for (int copy = 2; file_exists(path.text); copy++) {
        path = path_format("%s/%s %d.%s", folder, stem, copy, extension);
    }
    return path;
}

static file_path without_quotes(const char *typed) {
    file_path path = path_format("%s", typed + strspn(typed, " '\""));
    for (char *end = strchr(path.text, '\0'); end > path.text && strchr(" '\"", end[-1]); end--) {
        end[-1] = '\0';
    }
    return path;
}

// From what follows "file:", which may begin with a host's name.
static file_path from_uri(const char *uri) {
    uri += text_starts_with(uri, "//") ? 2 + strcspn(uri + 2, "/") : 0;
    file_path path = {""};
    for (char *out = path.text; *uri; out++) {
        bool escaped =
            *uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        long byte = escaped ? strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : 0;
        *out = (char)(byte ? byte : *uri);
        uri += byte ? 3 : 1;
    }
    return path;
}

// Terminals paste a dropped file's name with its spaces as "\ ", or its apostrophes as '\''.
static file_path without_escapes(const char *text) {
    file_path path = {""};
    for (char *out = path.text; *text; out++) {
        bool apostrophe = text_starts_with(text, "'\\''");
        text += apostrophe ? 3 : text[0] == '\\' && text[1];
        *out = *text++;
    }
    return path;
}

file_path path_as_typed(const char *typed) {
    file_path bare = without_quotes(typed);
    if (text_starts_with(bare.text, "file:/")) {
        return from_uri(bare.text + strlen("file:"));
    }
    const char *home = getenv("HOME");
    // "./" keeps "-" from meaning standard input.
    file_path path = home && text_starts_with(bare.text, "~/")
                         ? path_format("%s%s", home, bare.text + 1)
                         : path_format("%s%s", *bare.text == '-' ? "./" : "", bare.text);
    file_path unescaped = without_escapes(path.text);
    return !file_exists(path.text) && file_exists(unescaped.text) ? unescaped : path;
}

// The game's own files, and the player's.

file_path file_beside_program(const char *name) {
    file_path path = {""};
    ssize_t length = readlink("/proc/self/exe", path.text, sizeof path.text - 1);
    char *slash = length > 0 ? strrchr(path.text, '/') : NULL;
    if (slash) {
        slash[1] = '\0';
    }
    text_append(path.text, sizeof path.text, "%s", name);
    return path;
}

file_path file_shipped(const char *name) {
    file_path built = file_beside_program(name);
    file_path installed = file_beside_program(path_format("../share/starjar/%s", name).text);
    return file_exists(built.text) ? built : installed;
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

// Where screenshots go.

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
