#include "ui/community/exhibit.h"

#include "challenge/judge.h"
#include "platform/threads.h"
#include "ui/factory/design_tools.h"

enum { MARGIN = 2, CACHE_BYTES = 16 << 20, WARM_UP_SHIFTS = 10 };

static bool lay_out(exhibit *self, const factory_design *design) {
    ui_rect bounds = design_bounds(self->data, design);
    if (LENGTH(design->parts) > EXHIBIT_MAX_PARTS ||
        MAX(bounds.width, bounds.height) > EXHIBIT_MAX_SIDE) {
        return REFUSE(&self->refusal,
                      "It is too large to show: the most is %d parts, and %d tiles a side.",
                      EXHIBIT_MAX_PARTS, EXHIBIT_MAX_SIDE);
    }
    if (self->puzzle) {
        const plot_def *map = &self->puzzle->map;
        if (!ui_encloses((ui_rect){0, 0, map->width, map->height}, bounds)) {
            return REFUSE(&self->refusal, "It does not fit this challenge's map.");
        }
        self->design = judge_prepare(self->data, self->puzzle, design);
        return true;
    }
    self->design = design_copy(design);
    for (int i = 0; i < LENGTH(design->parts); i++) {
        self->design.parts[i].x += MARGIN - bounds.x;
        self->design.parts[i].y += MARGIN - bounds.y;
    }
    self->width = bounds.width + 2 * MARGIN;
    self->height = bounds.height + 2 * MARGIN;
    return true;
}

static void *unpack(void *context) {
    exhibit *self = context;
    blueprint plan;
    if (blueprint_from_text(self->data, self->code, EXHIBIT_MAX_BYTES, &plan, &self->refusal)) {
        if (lay_out(self, &plan.design)) {
            self->engine = engine_new(self->data, ENGINE_FAST, CACHE_BYTES);
            self->bench = bench_new(self->engine, &self->design);
            (void)blueprint_from_text(self->library_data, self->code, EXHIBIT_MAX_BYTES,
                                      &self->for_library, &self->library_refusal);
        }
        design_free(&plan.design);
    }
    for (int i = 0; self->bench && i < WARM_UP_SHIFTS && !self->cancel; i++) {
        bench_advance(self->bench, SHIFT_TICKS);
    }
    self->finished = true;
    return NULL;
}

exhibit *exhibit_open(const content *data, const puzzle_def *puzzle, const content *library_data,
                      const char *code) {
    exhibit *self = NEW(exhibit);
    self->data = data;
    self->library_data = library_data;
    self->puzzle = puzzle;
    self->code = memory_copy_text(code);
    self->thread = thread_start(unpack, self);
    return self;
}

void exhibit_close(exhibit *self) {
    if (!self) {
        return;
    }
    self->cancel = true;
    pthread_join(self->thread, NULL);
    editor_free(self->editor);
    if (self->bench) {
        bench_free(self->bench);
        engine_free(self->engine);
    }
    design_free(&self->design);
    design_free(&self->for_library.design);
    free(self->code);
    free(self);
}
