#include "platform/paths.h"

#include "base/text.h"

#include <ctype.h>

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
