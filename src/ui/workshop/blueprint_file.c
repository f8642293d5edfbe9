#include "ui/workshop/blueprint_file.h"

#include "base/text.h"

bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why) {
    file_facts facts = file_inspect(path);
    if (facts.exists && !facts.is_ordinary) {
        return REFUSE(why, "%s is not an ordinary file.", path);
    }
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    bool read = text && (blueprint_from_text(data, text, BLUEPRINT_MAX_BYTES, out, why) ||
                         REFUSE(why, "%s: %s", path_name(path), why->text));
    free(text);
    if (read && !out->design.name[0]) {
        text_printable(out->design.name, sizeof out->design.name, path_stem(path).text);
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
