#include "factory/blueprint.h"

#include "base/long_text.h"
#include "base/text.h"
#include "factory/fields.h"
#include "factory/share_code.h"

static bool read_note(const json_t *root, const char *key, char *out, size_t size, reason *why) {
    const char *text = "";
    if (!field_text(root, key, &text, why)) {
        return false;
    }
    char *line = memory_copy_text(text);
    for (char *end = line; (end = strpbrk(end, "\t\r\n"));) {
        *end = ' ';
    }
    text_printable(out, size, line);
    free(line);
    return true;
}

json_t *blueprint_parse(const char *text, size_t max_bytes, reason *why) {
    char *json = share_code_unwrap(text, max_bytes, why);
    json_t *root = json ? design_parse(json, why) : NULL;
    free(json);
    return root;
}

bool blueprint_open(design_document *document, const char *text, size_t max_bytes, reason *why) {
    *document = (design_document){0};
    char *json = share_code_unwrap(text, max_bytes, why);
    return json && design_document_open(document, json, why);
}

bool blueprint_from_document(const content *data, const design_document *document, blueprint *out,
                             reason *why) {
    const json_t *root = document->root;
    *out = (blueprint){0};
    return read_note(root, "author", out->author, sizeof out->author, why) &&
           read_note(root, "description", out->description, sizeof out->description, why) &&
           read_note(root, "challenge", out->challenge, sizeof out->challenge, why) &&
           design_from_document(data, document, &out->design, why);
}

bool blueprint_from_json(const content *data, const json_t *root, blueprint *out, reason *why) {
    return blueprint_from_document(data, &(design_document){(json_t *)root}, out, why);
}

bool blueprint_from_text(const content *data, const char *text, size_t max_bytes, blueprint *out,
                         reason *why) {
    *out = (blueprint){0};
    design_document document;
    bool read = blueprint_open(&document, text, max_bytes, why) &&
                blueprint_from_document(data, &document, out, why);
    design_document_close(&document);
    return read;
}

static json_t *to_json(const content *data, const blueprint *plan) {
    json_t *root = design_to_json(data, &plan->design);
    if (plan->challenge[0]) {
        json_object_set_new(root, "challenge", json_string(plan->challenge));
    }
    if (plan->author[0]) {
        json_object_set_new(root, "author", json_string(plan->author));
    }
    if (plan->description[0]) {
        json_object_set_new(root, "description", json_string(plan->description));
    }
    return root;
}

char *blueprint_to_code(const content *data, const blueprint *plan) {
    json_t *root = to_json(data, plan);
    char *json = json_dumps(root, JSON_COMPACT);
    char *code = share_code_encode(json);
    free(json);
    json_decref(root);
    return code;
}

char *blueprint_to_text(const content *data, const blueprint *plan) {
    json_t *root = to_json(data, plan);
    char *text = blueprint_lay_out(root);
    json_decref(root);
    return text;
}

static int take_output(const char *bytes, size_t count, void *out) {
    long_text_add(out, bytes, count);
    return 0;
}

char *blueprint_lay_out(const json_t *root) {
    long_text out = {0};
    json_t *fields = json_copy((json_t *)root);
    json_object_del(fields, "entities");
    long_text_print(&out, "{");
    json_dump_callback(fields, take_output, &out, JSON_COMPACT | JSON_EMBED);
    long_text_print(&out, "%s\"entities\":[", json_object_size(fields) ? "," : "");
    const json_t *entities = json_object_get(root, "entities");
    for (size_t i = 0; i < json_array_size(entities); i++) {
        long_text_print(&out, "%s\n  ", i ? "," : "");
        json_dump_callback(json_array_get(entities, i), take_output, &out, JSON_COMPACT);
    }
    long_text_print(&out, "]}\n");
    json_decref(fields);
    return out.text;
}
