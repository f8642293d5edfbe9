#include "ui/workshop/blueprint_file.h"

#include "base/text.h"

#include <sys/stat.h>

static const char *without_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return REFUSE(why, "%s is not an ordinary file.", path);
    }
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    bool read = text && (blueprint_from_text(data, text, BLUEPRINT_MAX_BYTES, out, why) ||
                         REFUSE(why, "%s: %s", without_folder(path), why->text));
    free(text);
    if (read && !out->design.name[0]) {
        text_printable(out->design.name, sizeof out->design.name, blueprint_file_stem(path).text);
    }
    return read;
}

bool blueprint_file_write(const content *data, const char *path, const blueprint *plan,
                          reason *why) {
    char *text = blueprint_to_text(data, plan);
    bool written = strlen(text) <= BLUEPRINT_MAX_BYTES
                       ? file_write(path, text, strlen(text), why)
                       : REFUSE(why, "The design is too large to keep: the limit is %d MB.",
                                BLUEPRINT_MAX_BYTES >> 20);
    free(text);
    return written;
}

file_path blueprint_file_stem(const char *path) {
    file_path stem;
    text_copy(stem.text, sizeof stem.text, without_folder(path));
    char *dot = strrchr(stem.text, '.');
    if (dot && dot > stem.text) {
        *dot = '\0';
    }
    return stem;
}

file_path blueprint_file_free_path(const char *folder, const char *name, const char *extension) {
    char stem[100];
    name += strspn(name, ". "); // or the file would be hidden
    text_copy(stem, sizeof stem, *name ? name : "Blueprint");
    // Other systems' forbidden characters too, since these files travel.
    for (char *at = stem; (at = strpbrk(at, "/\\:*?\"<>|"));) {
        *at = '-';
    }
    file_path path;
    text_format(path.text, sizeof path.text, "%s/%s.%s", folder, stem, extension);
    for (int copy = 2; file_exists(path.text); copy++) {
        text_format(path.text, sizeof path.text, "%s/%s %d.%s", folder, stem, copy, extension);
    }
    return path;
}

file_path blueprint_file_typed_path(const char *typed) {
    typed += strspn(typed, " '\"");
    typed += text_starts_with(typed, "file:///") ? strlen("file://") : 0;
    const char *home = getenv("HOME");
    bool at_home = home && text_starts_with(typed, "~/");
    file_path path;
    // "./" keeps "-" from meaning standard input.
    text_format(path.text, sizeof path.text, "%s%s",
                at_home         ? home
                : *typed == '-' ? "./"
                                : "",
                typed + at_home);
    for (char *end = strchr(path.text, '\0'); end > path.text && strchr(" '\"", end[-1]); end--) {
        end[-1] = '\0';
    }
    return path;
}
