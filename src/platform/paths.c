#include "platform/paths.h"

#include "base/text.h"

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

file_path path_as_typed(const char *typed) {
    typed += strspn(typed, " '\"");
    typed += text_starts_with(typed, "file:///") ? strlen("file://") : 0;
    const char *home = getenv("HOME");
    // "./" keeps "-" from meaning standard input.
    file_path path = home && text_starts_with(typed, "~/")
                         ? path_format("%s%s", home, typed + 1)
                         : path_format("%s%s", *typed == '-' ? "./" : "", typed);
    for (char *end = strchr(path.text, '\0'); end > path.text && strchr(" '\"", end[-1]); end--) {
        end[-1] = '\0';
    }
    return path;
}
