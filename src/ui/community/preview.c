#include "ui/community/preview.h"

#include "platform/clock.h"
#include "scenes/part_looks.h"
#include "ui/core/stage.h"

enum { PREVIEW_MAX_BYTES = 4 << 20, PREVIEW_MAX_PARTS = 20000, PREVIEW_MAX_SIDE = 2000 };
enum { SPEEDS = 3, LONGEST_STEP_MS = 500, SLICE_MS = 8, SLICE_TICKS = 30 };
enum { MARGIN = 2, CACHE_BYTES = 16 << 20, WARM_UP_SHIFTS = 10 };

static bool lay_out(design_preview *self) {
    const factory_design *design = &self->plan.design;
    ui_rect bounds = design_bounds(self->rules.data, design);
    if (LENGTH(design->parts) > PREVIEW_MAX_PARTS ||
        MAX(bounds.width, bounds.height) > PREVIEW_MAX_SIDE) {
        return REFUSE(&self->refusal,
                      "It is too large to show: the most is %d parts, and %d tiles a side.",
                      PREVIEW_MAX_PARTS, PREVIEW_MAX_SIDE);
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

// Its proof is judged when it is played.
static bool read_challenge(design_preview *self) {
    self->challenge = custom_read(self->book->data, self->code, &self->refusal);
    if (self->challenge) {
        self->rules = (design_rules){self->book->data, &self->challenge->puzzle};
        self->plan.design = puzzle_start(self->rules.puzzle);
    }
    return self->challenge != NULL;
}

static bool read_code(design_preview *self) {
    if (!self->board && custom_is_in(self->code, CUSTOM_MAX_BYTES)) {
        return read_challenge(self);
    }
    if (!self->board) {
        return rules_read(self->book, self->career, self->code, PREVIEW_MAX_BYTES, &self->plan,
                          &self->rules, &self->refusal);
    }
    self->rules = (design_rules){self->book->data, self->board};
    bool read = blueprint_from_text(self->rules.data, self->code, PREVIEW_MAX_BYTES, &self->plan,
                                    &self->refusal);
    text_copy(self->plan.challenge, sizeof self->plan.challenge, self->board->id);
    return read;
}

// The puzzle of any day that the design names is made first, in steps.
static bool is_making_day(design_preview *self) {
    json_t *root = self->making ? NULL : blueprint_parse(self->code, PREVIEW_MAX_BYTES, NULL);
    const char *challenge = json_string_value(json_object_get(root, "challenge"));
    bool making = daily_prepare(self->book, challenge ? challenge : "", &self->making);
    json_decref(root);
    return making;
}

// False when there is no more to do.
static bool unpack(design_preview *self) {
    if (self->steps == 0 && !self->board && is_making_day(self)) {
        return !self->cancel;
    }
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
    design_preview *self = context;
    self->finished = self->finished || !unpack(self);
    return self->finished ? WORKER_IDLE : 0;
}

design_preview *preview_open(const puzzle_book *book, const content *career,
                             const puzzle_def *board, const char *code) {
    design_preview *self = NEW(design_preview);
    self->book = book;
    self->career = career;
    self->board = board;
    self->code = memory_copy_text(code);
    self->worker = worker_new(step, NULL, self);
    worker_wake(self->worker);
    return self;
}

void preview_close(design_preview *self) {
    if (!self) {
        return;
    }
    worker_free(self->worker);
    daily_free(self->making);
    editor_free(self->editor);
    if (self->bench) {
        bench_free(self->bench);
        engine_free(self->engine);
    }
    design_free(&self->design);
    design_free(&self->plan.design);
    custom_free(self->challenge);
    free(self->code);
    free(self);
}

// A floor too heavy for the speed runs slower, and the frames don't.
static void run_floor(playback *play, ui_context *ui, test_bench *bench) {
    int64_t now = ui_now(ui), since = MAX(play->clock_ms, now - LONGEST_STEP_MS);
    int64_t ticks = now * TICKS_PER_SECOND / 1000 - since * TICKS_PER_SECOND / 1000;
    int64_t deadline = clock_steady_ms() + SLICE_MS;
    play->clock_ms = now;
    if (play->paused) {
        return;
    }
    for (ticks <<= 2 * play->speed; ticks > 0 && clock_steady_ms() < deadline;
         ticks -= SLICE_TICKS) {
        bench_advance(bench, MIN(ticks, SLICE_TICKS));
    }
    ui_animate(ui);
}

void preview_draw(design_preview *self, playback *play, ui_context *ui, ui_rect box) {
    run_floor(play, ui, self->bench);
    self->editor = self->editor ?: editor_new(self->rules.data);
    editor_update(self->editor, ui,
                  (editor_site){.floor = self->bench->floor,
                                .plot = self->map,
                                .width = self->width,
                                .height = self->height,
                                .caps = &self->bench->caps,
                                .running = !play->paused});
    editor_watch(self->editor, ui, box);
}

void playback_draw_buttons(playback *play, ui_context *ui, ui_rect *row) {
    play->paused ^= button_in_row(ui, row, BUTTON(play->paused ? "Run" : "Pause", 'p'));
    if (button_in_row(ui, row,
                      BUTTON(ui_format(ui, "×%d", 1 << 2 * play->speed), '.', "speed",
                             .selected = play->speed > 0))) {
        play->speed = (play->speed + 1) % SPEEDS;
    }
}
