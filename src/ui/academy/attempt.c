#include "ui/academy/attempt.h"

#include "base/array.h"

enum {
    CACHE_BYTES = 32 << 20,
    JUDGE_AFTER_MS = 50,           // of rest, so that a belt is judged once and not tile by tile
    SAVE_AFTER_MS = 500,           // likewise
    SAVE_UNJUDGED_AFTER_MS = 3000, // a slow verdict must not put the work at risk
    RETRY_MS = 2000,
    WARM_UP_TICKS = TICKS_PER_MINUTE, // so that a floor is already at work when it is first seen
    LONGEST_RERUN_TICKS = 4 * TICKS_PER_MINUTE,
    LONGEST_STEP_MS = 6000,
    FAR_TILES = 32,
};

static const char draft_prefix[] = "Draft ";

static factory_design floor_layout(const puzzle_attempt *self) {
    factory_design design = floor_design(self->bench->floor);
    design.caps = self->puzzle->caps;
    design.helped = editor_is_helped(self->editor);
    return design;
}

static void judge_floor(puzzle_attempt *self) {
    factory_design design = floor_layout(self);
    judge_job_free(self->judging);
    self->judging = judge_job_new(self->data, self->puzzle, &design);
    design_free(&design);
}

static void remember(puzzle_attempt *self, int solution) {
    free(self->code);
    self->code =
        solution == NO_ID ? NULL : memory_copy_text(self->records->solutions[solution].code);
    self->copy_name[0] = '\0';
}

static bool has_room(const puzzle_attempt *self, const factory_part *part) {
    const plot_def *map = &self->puzzle->map;
    bool room =
        ui_encloses((ui_rect){0, 0, map->width, map->height}, part_bounds(self->data, part));
    const machine_def *type = &self->data->machines[part->type];
    for (int i = 0; i < machine_area(type); i++) {
        room = room && !puzzle_fixed_at(self->data, self->puzzle, part_covered_tile(type, part, i));
    }
    return room;
}

// A miner that is set to another ore than its deposit's could never be part of a solution.
static void dig_what_is_there(const puzzle_attempt *self, factory_part *part) {
    factory_part unset = *part;
    unset.recipe = NO_ID;
    if (!part_fit_miner(self->data, &self->puzzle->map, part, NULL) &&
        part_fit_miner(self->data, &self->puzzle->map, &unset, NULL)) {
        *part = unset;
    }
}

static void run_from_empty(puzzle_attempt *self, const factory_design *design, int64_t ticks) {
    factory_design run = judge_prepare(self->data, self->puzzle, design);
    bench_free(self->bench);
    self->bench = bench_new(self->engine, &run);
    bench_advance(self->bench, ticks);
    design_free(&run);
}

// The editor can neither reach a part off the map nor restore a fixed one, so both are settled
// here.
static int lay_out(puzzle_attempt *self, const factory_design *design) {
    const puzzle_def *puzzle = self->puzzle;
    factory_design fitted = {0};
    int left_out = 0;
    for (int i = 0; i < puzzle->fixed_count; i++) {
        arrput(fitted.parts, puzzle->fixed[i]);
    }
    EACH(part, design->parts) {
        const factory_part *fixed = puzzle_fixed_at(self->data, puzzle, part_tile(part, 0));
        if (fixed && fixed->type == part->type && judge_part(self->data, puzzle, part, NULL)) {
            assert(fitted.parts);
            fitted.parts[fixed - puzzle->fixed] = *part;
        } else if (has_room(self, part)) {
            arrput(fitted.parts, *part);
            dig_what_is_there(self, &arrlast(fitted.parts));
        } else {
            left_out++;
        }
    }
    run_from_empty(self, &fitted, WARM_UP_TICKS);
    design_free(&fitted);
    editor_reset(self->editor);
    editor_set_helped(self->editor, design->helped);
    self->cursor_placed = false;
    verdict_free(&self->verdict);
    self->verdict = (puzzle_verdict){0};
    judge_floor(self);
    return left_out;
}

puzzle_attempt *attempt_open(puzzle_records *records) {
    const content *data = records->book->data;
    puzzle_attempt *self = NEW(puzzle_attempt);
    *self = (puzzle_attempt){records,
                             data,
                             records->puzzle,
                             engine_new(data, ENGINE_FAST, CACHE_BYTES),
                             .editor = editor_new(data),
                             .locked = NEW_ARRAY(const char *, data->machine_count),
                             .speed = 1};
    for (machine_id type = 0; type < data->machine_count; type++) {
        self->locked[type] =
            puzzle_offers_part(self->puzzle, type) ? NULL : "It is not offered here";
    }
    int newest = LENGTH(records->solutions) - 1;
    if (newest < 0 || !attempt_resume(self, newest, NULL)) {
        factory_design start = puzzle_start(self->puzzle);
        lay_out(self, &start);
        design_free(&start);
    }
    return self;
}

void attempt_free(puzzle_attempt *self) {
    if (self) {
        judge_job_free(self->judging);
        verdict_free(&self->verdict);
        editor_free(self->editor);
        bench_free(self->bench);
        engine_free(self->engine);
        free(self->locked);
        free(self->code);
        free(self);
    }
}

static int find_solution(const puzzle_records *records, const char *code) {
    const kept_solution *found =
        FIND(kept, records->solutions, code && text_equal(kept->code, code));
    return found ? (int)(found - records->solutions) : NO_ID;
}

int attempt_solution(const puzzle_attempt *self) {
    return find_solution(self->records, self->code);
}

const kept_solution *attempt_outdone_by(const puzzle_attempt *self) {
    int own = attempt_solution(self);
    bool is_kept = own != NO_ID && self->records->solutions[own].valid;
    return is_kept || self->unsaved || self->judging || !self->verdict.valid
               ? NULL
               : records_as_good(self->records, &self->verdict.scores,
                                 editor_is_helped(self->editor));
}

// Of those that are at least as well earned as the floor is.
static int count_valid(const puzzle_attempt *self) {
    int count = 0;
    EACH(kept, self->records->solutions) {
        count += editor_is_helped(self->editor) ? kept->valid : solution_competes(kept);
    }
    return count;
}

// "Draft 3" becomes "Solution 3" once it is valid.
static bool promote(puzzle_records *records, int index, reason *why) {
    const kept_solution *kept = &records->solutions[index];
    int64_t number;
    if (!kept->valid || !text_starts_with(kept->name, draft_prefix) ||
        !text_to_int(kept->name + strlen(draft_prefix), &number)) {
        return true;
    }
    char name[NAME_SIZE];
    text_format(name, sizeof name, "Solution %" PRId64, number);
    return records_rename(records, index, name, why);
}

// The new one is written before the old is removed, so that no failure loses both.
static bool keep(puzzle_attempt *self, const factory_design *design, const puzzle_verdict *verdict,
                 record_news *news) {
    puzzle_records *records = self->records;
    int old = attempt_solution(self);
    bool replaces = old != NO_ID && !records->solutions[old].valid && !self->copy_name[0];
    char name[NAME_SIZE];
    bool named =
        text_player_name(name, replaces ? records->solutions[old].name : self->copy_name, NULL);
    if (!records_keep(records, named ? name : NULL, design, verdict, news, &self->error)) {
        return false;
    }
    old = attempt_solution(self);
    remember(self, news->index);
    if (replaces && old != NO_ID && old != news->index &&
        !records_remove(records, old, &self->error)) {
        return false;
    }
    news->index = attempt_solution(self);
    return news->index == NO_ID || promote(records, news->index, &self->error);
}

static bool save(puzzle_attempt *self, record_news *news) {
    // Without a verdict it goes down as a draft. So does one that improves on nothing, unless the
    // player asked for this copy.
    puzzle_verdict verdict = {!self->judging && self->verdict.valid};
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        verdict.scores.of[kind] = self->judging ? FRACTION_ZERO : self->verdict.scores.of[kind];
    }
    if (verdict.valid && !self->copy_name[0]) {
        verdict.valid =
            !records_as_good(self->records, &verdict.scores, editor_is_helped(self->editor));
    }
    factory_design design = floor_layout(self);
    self->error.text[0] = '\0';
    bool saved = keep(self, &design, &verdict, news);
    design_free(&design);
    self->unsaved = false;
    return saved;
}

bool attempt_save(puzzle_attempt *self) {
    return !(self->unsaved || self->error.text[0]) || save(self, &(record_news){0});
}

bool attempt_resume(puzzle_attempt *self, int solution, reason *why) {
    factory_design design;
    if (!records_design(self->records, solution, &design, why)) {
        return false;
    }
    // Saving may move it in the list.
    char *code = memory_copy_text(self->records->solutions[solution].code);
    bool saved = attempt_save(self) || REFUSE(why, "%s", self->error.text);
    if (saved) {
        lay_out(self, &design);
        remember(self, find_solution(self->records, code));
    }
    free(code);
    design_free(&design);
    return saved;
}

bool attempt_begin(puzzle_attempt *self, const factory_design *design, int *left_out, reason *why) {
    if (!attempt_save(self)) {
        return REFUSE(why, "%s", self->error.text);
    }
    *left_out = lay_out(self, design);
    remember(self, NO_ID);
    text_copy(self->copy_name, sizeof self->copy_name, design->name);
    self->unsaved = self->edited = true;
    return true;
}

static bool permits(void *owner, const floor_edit *edit, reason *why) {
    const puzzle_attempt *self = owner;
    const factory_part *fixed =
        puzzle_fixed_at(self->data, self->puzzle, part_tile(&edit->part, 0));
    if (edit->kind == EDIT_REMOVE && fixed) {
        return REFUSE(why, "%s is fixed here.", self->data->machines[fixed->type].title);
    }
    bool allowed = edit->kind == EDIT_REMOVE || edit->kind == EDIT_PRIORITY ||
                   judge_part(self->data, self->puzzle, &edit->part, why);
    if (!allowed) {
        reword_fault(why->text);
    }
    return allowed;
}

static void apply(void *owner, const floor_edit *edits, int count, money cost) {
    (void)cost;
    puzzle_attempt *self = owner;
    floor_apply_edits(self->bench->floor, edits, count, &self->bench->store);
    self->unsaved = self->edited = true;
    judge_floor(self);
}

int64_t ticks_since(int64_t *clock_ms, int64_t now_ms) {
    int64_t since = *clock_ms ? MAX(*clock_ms, now_ms - LONGEST_STEP_MS) : now_ms;
    *clock_ms = now_ms;
    return now_ms * TICKS_PER_SECOND / 1000 - since * TICKS_PER_SECOND / 1000;
}

static void run_floor(puzzle_attempt *self, ui_context *ui, bool in_view) {
    int64_t passed = ticks_since(&self->clock_ms, ui_now(ui));
    if (in_view) {
        bench_advance(self->bench, passed * self->speed);
    }
    // A floor that stands still can start again only with a shift.
    if (in_view && floor_line_count(self->bench->floor)) {
        int64_t ticks = SHIFT_TICKS - floor_tick(self->bench->floor) % SHIFT_TICKS + self->speed;
        ui_wake_in(ui, ticks * 1000 / TICKS_PER_SECOND / self->speed + 1);
    }
}

// The judge runs a design from empty, so what earlier layouts left on the belts must go. The
// floor keeps its age, so that the lines that were not touched look as they did.
static void rerun_floor(puzzle_attempt *self) {
    int64_t age = floor_tick(self->bench->floor);
    factory_design design = floor_layout(self);
    run_from_empty(self, &design, MIN(age, LONGEST_RERUN_TICKS + age % TICKS_PER_MINUTE));
    design_free(&design);
}

static void take_verdict(puzzle_attempt *self) {
    puzzle_verdict fresh;
    if (self->judging && judge_job_take(self->judging, &fresh)) {
        judge_job_free(self->judging);
        self->judging = NULL;
        verdict_free(&self->verdict);
        self->verdict = fresh;
        rerun_floor(self);
        // It may have been saved before it was judged.
        int kept = attempt_solution(self);
        self->unsaved |= fresh.valid && (kept == NO_ID || !self->records->solutions[kept].valid);
    }
}

// Where building would begin: at the edge of the first deposit, or in front of the first supply.
// Where works already stand, far from the deposit, they are what the player must see first.
static floor_tile first_place(const puzzle_attempt *self) {
    const puzzle_def *puzzle = self->puzzle;
    const deposit_def *ore = puzzle->map.deposits;
    if (puzzle->start_count && puzzle->fixed_count && puzzle->map.width > FAR_TILES) {
        return part_tile(&puzzle->fixed[0], 0);
    }
    if (puzzle->map.deposit_count) {
        return (floor_tile){ore->x + MIN(ore->width, 4) - 1, ore->y + ore->height / 2};
    }
    for (int i = 0; i < puzzle->fixed_count; i++) {
        if (self->data->machines[puzzle->fixed[i].type].kind == PART_SUPPLY) {
            return tile_toward(part_tile(&puzzle->fixed[i], 0), puzzle->fixed[i].dir);
        }
    }
    return (floor_tile){0};
}

static bool is_time_to_save(const puzzle_attempt *self, const ui_context *ui) {
    if (self->unsaved) {
        int64_t rest = ui_now(ui) - self->edited_ms;
        return ui_is_asked_to_quit(ui) ||
               rest >= (self->judging ? SAVE_UNJUDGED_AFTER_MS : SAVE_AFTER_MS);
    }
    return self->error.text[0] && ui_now(ui) >= self->retry_ms;
}

bool attempt_update(puzzle_attempt *self, ui_context *ui, bool in_view, record_news *news) {
    run_floor(self, ui, in_view);
    self->edited_ms = self->edited ? ui_now(ui) : self->edited_ms;
    self->edited = false;
    if (ui_now(ui) - self->edited_ms >= JUDGE_AFTER_MS) {
        take_verdict(self);
    }
    editor_update(self->editor, ui,
                  (editor_site){.floor = self->bench->floor,
                                .plot = &self->puzzle->map,
                                .caps = &self->puzzle->caps,
                                .running = in_view,
                                .apply = apply,
                                .owner = self,
                                .locked = self->locked,
                                .permits = permits,
                                .puzzle = self->puzzle,
                                .challenge = self->puzzle->id,
                                .target_rates = self->verdict.analysis ? self->verdict.rates : NULL,
                                .recipes = self->puzzle->recipes,
                                .recipe_count = self->puzzle->recipe_count,
                                .fixed = self->puzzle->fixed,
                                .fixed_count = self->puzzle->fixed_count});
    if (!self->cursor_placed) {
        editor_go_to(self->editor, first_place(self));
        self->cursor_placed = true;
    }
    if (self->judging || self->unsaved) {
        ui_wake_in(ui, JOB_POLL_MS);
    }
    bool fresh = false;
    if (is_time_to_save(self, ui)) {
        self->retry_ms = ui_now(ui) + RETRY_MS;
        int valid_before = count_valid(self);
        *news = (record_news){0};
        fresh = save(self, news) && count_valid(self) > valid_before;
        news->first = fresh && valid_before == 0;
    }
    if (self->error.text[0] && !self->unsaved) {
        ui_wake_in(ui, self->retry_ms - ui_now(ui));
    }
    return fresh;
}
