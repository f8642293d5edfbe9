#include "cli/design_file.h"

#include "base/text.h"
#include "factory/share_code.h"
#include "platform/files.h"

json_t *design_file_read_both(const content *data, const char *path, factory_design *out,
                              reason *why) {
    *out = (factory_design){0};
    char *text = file_read_text(path, DESIGN_MAX_BYTES, why);
    if (!text) {
        return NULL;
    }
    char *json = share_code_unwrap(text, DESIGN_MAX_BYTES, why);
    free(text);
    json_t *root = json ? design_parse(json, why) : NULL;
    free(json);
    if (!root || !design_from_json(data, root, out, why)) {
        reason_set(why, "%s: %s", text_equal(path, "-") ? "Standard input" : path, why->text);
        json_decref(root);
        return NULL;
    }
    return root;
}

bool design_file_read(const content *data, const char *path, factory_design *out, reason *why) {
    json_t *root = design_file_read_both(data, path, out, why);
    bool read = root != NULL;
    json_decref(root);
    return read;
}

json_t *design_file_read_json(const content *data, const char *path, reason *why) {
    factory_design design;
    json_t *root = design_file_read_both(data, path, &design, why);
    design_free(&design);
    return root;
}
