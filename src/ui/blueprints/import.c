#include "ui/blueprints/import.h"

#include "base/text.h"

// Content lists recipes from the plainest up.
void design_suggest_name(const content *data, factory_design *design) {
    recipe_id best = NO_ID;
    for (int i = 0; i < LENGTH(design->parts); i++) {
        recipe_id recipe = design->parts[i].recipe;
        best = recipe > best && data->recipes[recipe].output_count ? recipe : best;
    }
    text_format(design->name, sizeof design->name, "%s line",
                best == NO_ID ? "New" : data->items[data->recipes[best].outputs[0].item].title);
}

static work_state take_step(library_import *self, blueprint_library *library, library_entry **added,
                            reason *why) {
    work_state state =
        self->is_read ? WORK_DONE : reading_step(self->reading, &library->rules, why);
    if (state != WORK_DONE) {
        return state;
    }
    self->is_read = true;
    const content *data = self->reading->rules.data;
    blueprint *plan = &self->reading->plan;
    if (!plan->design.name[0]) {
        design_suggest_name(data, &plan->design);
    }
    if (blueprint_write_batch(data, plan, &self->written, &self->text)) {
        return WORK_BUSY;
    }
    *added = library_add_written(library, data, plan, self->text.text, why);
    return *added ? WORK_DONE : WORK_FAILED;
}

work_state import_step(library_import *self, blueprint_library *library, library_entry **added,
                       reason *why) {
    work_state state = take_step(self, library, added, why);
    if (state != WORK_BUSY) {
        reading_free(self->reading);
        free(self->text.text);
        *self = (library_import){0};
    }
    return state;
}
