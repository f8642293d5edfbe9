#include "ui/community/exhibit.h"

#include "base/text.h"
#include "challenge/book.h"

enum { MARGIN = 2, CACHE_BYTES = 16 << 20, WARM_UP_SHIFTS = 10 };

static bool lay_out(exhibit *self) {
    const factory_design *design = &self->plan.design;
    ui_rect bounds = design_bounds(self->rules.data, design);
    if (LENGTH(design->parts) > EXHIBIT_MAX_PARTS ||
        MAX(bounds.width, bounds.height) > EXHIBIT_MAX_SIDE) {
        return REFUSE(&self->refusal,
                      "It is too large to show: the most is %d parts, and %d tiles a side.",
                      EXHIBIT_MAX_PARTS, EXHIBIT_MAX_SIDE);
    }
    const puzzle_def *puzzle = self->rules.puzzle;
    bool on_map =
        puzzle && ui_encloses((ui_rect){0, 0, puzzle->map.width, puzzle->map.height}, bounds);
    if (self->board && !on_map) {
        return REFUSE(&self->refusal, "It does not fit this challenge's map.");
    }
    self->design = puzzle ? judge_prepare(self->rules.data, puzzle, design) : design_copy(design);
    if (on_map) {
        self->map = &puzzle->map;
        return true;
    }
    for (int i = 0; i < LENGTH(design->parts); i++) {
        self->design.parts[i].x += MARGIN - bounds.x;
        self->design.parts[i].y += MARGIN - bounds.y;
    }
    self->width = bounds.width + 2 * MARGIN;
    self->height = bounds.height + 2 * MARGIN;
    return true;
}

static bool read_code(exhibit *self) {
    if (!self->board) {
        return rules_read(self->book, self->career, self->code, EXHIBIT_MAX_BYTES, &self->plan,
                          &self->rules, &self->refusal);
    }
    self->rules = (design_rules){self->book->data, self->board};
    bool read = blueprint_from_text(self->rules.data, self->code, EXHIBIT_MAX_BYTES, &self->plan,
                                    &self->refusal);
    text_copy(self->plan.challenge, sizeof self->plan.challenge, self->board->id);
    return read;
}

// False when there is no more to do.
static bool unpack(exhibit *self) {
    switch (self->steps++) {
    case 0:
        return read_code(self);
    case 1:
        return lay_out(self);
    case 2:
        self->engine = engine_new(self->rules.data, ENGINE_FAST, CACHE_BYTES);
        self->bench = bench_new(self->engine, &self->design);
        return true;
    default:
        bench_advance(self->bench, SHIFT_TICKS);
        return !self->cancel && floor_tick(self->bench->floor) < WARM_UP_SHIFTS * SHIFT_TICKS;
    }
}

static int step(void *context) {
    exhibit *self = context;
    self->finished = self->finished || !unpack(self);
    return self->finished ? WORKER_IDLE : 0;
}

exhibit *exhibit_open(const puzzle_book *book, const content *career, const puzzle_def *board,
                      const char *code) {
    exhibit *self = NEW(exhibit);
    self->book = book;
    self->career = career;
    self->board = board;
    self->code = memory_copy_text(code);
    self->worker = worker_new(step, NULL, self);
    worker_wake(self->worker);
    return self;
}

void exhibit_close(exhibit *self) {
    if (!self) {
        return;
    }
    worker_free(self->worker);
    editor_free(self->editor);
    if (self->bench) {
        bench_free(self->bench);
        engine_free(self->engine);
    }
    design_free(&self->design);
    design_free(&self->plan.design);
    free(self->code);
    free(self);
}
