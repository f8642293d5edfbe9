#include "ui/blueprints/reading.h"

#include "factory/fields.h"
#include "platform/files.h"
#include "platform/paths.h"

static void name_the_file(const char *name, reason *why) {
    if (name) {
        reason_set(why, "%s: %s", name, why->text);
    }
}

blueprint_reading *reading_of_text(const char *text, reason *why) {
    blueprint_reading *self = NEW(blueprint_reading);
    if (!blueprint_open(&self->document, text, BLUEPRINT_MAX_BYTES, why)) {
        reading_free(self);
        return NULL;
    }
    return self;
}

blueprint_reading *reading_of_file(const char *path, reason *why) {
    file_facts facts = file_inspect(path);
    if (facts.exists && !facts.is_ordinary) {
        reason_set(why, "%s is not an ordinary file.", path);
        return NULL;
    }
    char *text = file_read_text(path, BLUEPRINT_MAX_BYTES, why);
    if (!text) {
        return NULL;
    }
    blueprint_reading *self = reading_of_text(text, why);
    free(text);
    if (!self) {
        name_the_file(path_name(path), why);
        return NULL;
    }
    self->file_name = memory_copy_text(path_name(path));
    const json_t *name = field_get(self->document.root, "name");
    if (!name || (json_is_string(name) && !json_string_length(name))) {
        reason stem;
        reason_set(&stem, "%s", path_stem(path).text);
        json_object_set_new(self->document.root, "name", json_string(stem.text));
    }
    return self;
}

work_state reading_step(blueprint_reading *self, rules_cache *cache, reason *why) {
    const char *challenge = "";
    bool sound = field_text(self->document.root, "challenge", &challenge, why);
    if (sound && self->batch == 0 && rules_cache_prepare(cache, challenge)) {
        return WORK_BUSY;
    }
    if (!sound || !rules_cache_find(cache, challenge, &self->rules, why) ||
        !blueprint_read_batch(self->rules.data, &self->document, self->batch, &self->plan, why)) {
        name_the_file(self->file_name, why);
        return WORK_FAILED;
    }
    return ++self->batch < design_document_batch_count(&self->document) ? WORK_BUSY : WORK_DONE;
}

void reading_free(blueprint_reading *self) {
    if (self) {
        design_document_close(&self->document);
        design_free(&self->plan.design);
        free(self->file_name);
        free(self);
    }
}

bool blueprint_file_read(const content *data, const char *path, blueprint *out, reason *why) {
    blueprint_reading *file = reading_of_file(path, why);
    bool read = file && blueprint_from_document(data, &file->document, out, why);
    if (file && !read) {
        name_the_file(file->file_name, why);
    }
    reading_free(file);
    return read;
}
