// Work for the construction bots, which can be undone however far they have got.
#include "ui/factory/editing.h"

static int by_place(const void *first, const void *second) {
    const factory_part *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

void bots_take_on(floor_editor *self, const floor_edit *builds) {
    factory_design finished = design_copy(&self->design);
    for (int i = 0; i < LENGTH(builds); i++) {
        arrput(finished.parts, builds[i].part);
    }
    assert(finished.parts);
    qsort(finished.parts, (size_t)LENGTH(finished.parts), sizeof *finished.parts, by_place);
    history_record(&self->history, &self->design, &finished);
    history_end_step(&self->history);
    design_free(&finished);
    self->site.plan(self->site.owner, builds, LENGTH(builds));
}

// The bots can only be stopped altogether, so they are given the rest again.
static void drop_from_plan(floor_editor *self, const factory_part *sorted) {
    floor_edit *rest = NULL;
    for (int i = 0; i < self->site.planned_count; i++) {
        const factory_part *part = &self->site.planned[i];
        if (!bsearch(part, sorted, (size_t)LENGTH(sorted), sizeof *sorted, by_place)) {
            arrput(rest, ((floor_edit){EDIT_BUILD, *part}));
        }
    }
    self->site.plan(self->site.owner, NULL, 0);
    if (rest) {
        self->site.plan(self->site.owner, rest, LENGTH(rest));
    }
    arrfree(rest);
}

void bots_call_off(floor_editor *self, floor_edit **edits) {
    floor_edit *kept = NULL;
    factory_part *unbuilt = NULL; // in a floor's order, as a step's removals are
    for (int i = 0; i < LENGTH(*edits); i++) {
        floor_edit edit = (*edits)[i];
        if (edit.kind == EDIT_REMOVE &&
            editor_part_at(self, (ui_point){edit.part.x, edit.part.y}) == NO_ID) {
            arrput(unbuilt, edit.part);
        } else {
            arrput(kept, edit);
        }
    }
    if (unbuilt) {
        drop_from_plan(self, unbuilt);
    }
    arrfree(unbuilt);
    arrfree(*edits);
    *edits = kept;
}
