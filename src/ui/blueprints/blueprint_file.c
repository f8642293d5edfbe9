#include "ui/blueprints/blueprint_file.h"

#include "base/text.h"
#include "factory/fields.h"

json_t *blueprint_file_parse(const char *path, reason *why) {
    file_facts facts = file_inspect(path);
    if (facts.exists && !facts.is_ordinary) {
        reason_set(why, "%s is not an ordinary file.", path);
        return NULL;
    }
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    json_t *root = text ? blueprint_parse(text, BLUEPRINT_MAX_BYTES, why) : NULL;
    if (text && !root) {
        reason_set(why, "%s: %s", path_name(path), why->text);
    }
    free(text);
    const json_t *name = field_get(root, "name");
    if (!name || (json_is_string(name) && !json_string_length(name))) {
        reason stem;
        reason_set(&stem, "%s", path_stem(path).text);
        json_object_set_new(root, "name", json_string(stem.text));
    }
    return root;
}

bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why) {
    json_t *root = blueprint_file_parse(path, why);
    bool read = root && (blueprint_from_json(data, root, out, why) ||
                         REFUSE(why, "%s: %s", path_name(path), why->text));
    json_decref(root);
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
