#include "factory/blueprint.h"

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

static bool read_notes(const json_t *root, blueprint *out, reason *why) {
    *out = (blueprint){0};
    return read_note(root, "author", out->author, sizeof out->author, why) &&
           read_note(root, "description", out->description, sizeof out->description, why) &&
           read_note(root, "challenge", out->challenge, sizeof out->challenge, why);
}

bool blueprint_from_document(const content *data, const design_document *document, blueprint *out,
                             reason *why) {
    return read_notes(document->root, out, why) &&
           design_from_document(data, document, &out->design, why);
}

bool blueprint_read_batch(const content *data, const design_document *document, int index,
                          blueprint *out, reason *why) {
    return (index > 0 || read_notes(document->root, out, why)) &&
           design_read_batch(data, document, index, &out->design, why);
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

static int take_output(const char *bytes, size_t count, void *out) {
    long_text_add(out, bytes, count);
    return 0;
}

static void lay_out_heading(long_text *out, const json_t *root) {
    json_t *fields = json_copy((json_t *)root);
    json_object_del(fields, "entities");
    long_text_print(out, "{");
    json_dump_callback(fields, take_output, out, JSON_COMPACT | JSON_EMBED);
    long_text_print(out, "%s\"entities\":[", json_object_size(fields) ? "," : "");
    json_decref(fields);
}

static void lay_out_entity(long_text *out, const json_t *entity, bool is_first) {
    long_text_print(out, "%s\n  ", is_first ? "" : ",");
    json_dump_callback(entity, take_output, out, JSON_COMPACT);
}

static void lay_out_ending(long_text *out) {
    long_text_print(out, "]}\n");
}

char *blueprint_lay_out(const json_t *root) {
    long_text out = {0};
    lay_out_heading(&out, root);
    const json_t *entities = json_object_get(root, "entities");
    for (size_t i = 0; i < json_array_size(entities); i++) {
        lay_out_entity(&out, json_array_get(entities, i), i == 0);
    }
    lay_out_ending(&out);
    return out.text;
}

bool blueprint_write_batch(const content *data, const blueprint *plan, int *written,
                           long_text *out) {
    enum { BATCH_PARTS = 1000 };
    if (*written == 0) {
        blueprint bare = *plan;
        bare.design.parts = NULL;
        json_t *root = to_json(data, &bare);
        lay_out_heading(out, root);
        json_decref(root);
    }
    int count = LENGTH(plan->design.parts);
    for (int end = MIN(*written + BATCH_PARTS, count); *written < end; ++*written) {
        json_t *entity = part_to_json(data, &plan->design.parts[*written]);
        lay_out_entity(out, entity, *written == 0);
        json_decref(entity);
    }
    if (*written == count) {
        lay_out_ending(out);
    }
    return *written < count;
}

char *blueprint_to_text(const content *data, const blueprint *plan) {
    long_text out = {0};
    for (int written = 0; blueprint_write_batch(data, plan, &written, &out);) {
    }
    return out.text;
}
