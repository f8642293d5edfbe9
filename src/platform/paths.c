#include "platform/paths.h"

#include "base/text.h"
#include "platform/disk.h"
#include "platform/places.h"

#include <ctype.h>
#include <time.h>

file_path path_format(const char *format, ...) {
    file_path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

const char *path_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, disk_separators));) {
        path = separator + 1;
    }
    return path;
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
    // Even a drive's letter comes after a slash.
    return *path.text && path_is_absolute(path.text + 1) ? path_format("%s", path.text + 1) : path;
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
    // "./" keeps "-" from meaning standard input.
    file_path path = *bare.text == '-' ? path_format("./%s", bare.text) : file_from_home(bare.text);
    file_path unescaped = without_escapes(path.text);
    return !file_exists(path.text) && file_exists(unescaped.text) ? unescaped : path;
}

// The game's own files, and the player's.

file_path file_beside_program(const char *name) {
    file_path program = place_of_program();
    return path_format("%.*s%s", (int)(path_name(program.text) - program.text), program.text, name);
}

file_path program_path(const char *name) {
    return file_beside_program(path_format("%s%s", name, place_program_ending).text);
}

file_path file_shipped(const char *name) {
    file_path built = file_beside_program(name);
    file_path installed = file_beside_program(path_format("../share/starjar/%s", name).text);
    return file_exists(built.text) ? built : installed;
}

file_path file_from_home(const char *path) {
    const char *home = place_of_home();
    bool short_form = home && path[0] == '~' && strchr(disk_separators, path[1]);
    file_path full;
    text_format(full.text, sizeof full.text, "%s%s", short_form ? home : "", path + short_form);
    return full;
}

// Where screenshots go.

static bool find_folder(file_path *out, reason *why) {
    file_path pictures = place_of_pictures();
    if (path_is_absolute(pictures.text) && file_is_folder(pictures.text)) {
        *out = path_format("%s/Starjar", pictures.text);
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
    const char *home = place_of_home();
    bool at_home =
        home && strlen(home) > 1 && text_starts_with(path, home) && path[strlen(home)] == '/';
    file_path shown;
    text_format(shown.text, sizeof shown.text, "%s%s", at_home ? "~" : "",
                at_home ? path + strlen(home) : path);
    return shown;
}
