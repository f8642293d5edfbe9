// A design on the server, wherever it is listed: its picture, what a player can do with it, and the
// screen that shows it running.
#include "challenge/custom/custom.h"
#include "challenge/daily/daily.h"
#include "challenge/rules.h"
#include "factory/bench.h"
#include "platform/clock.h"
#include "platform/worker.h"
#include "ui/blueprints/picture.h"
#include "ui/community/internal.h"
#include "ui/editor/editor.h"

#include <stdatomic.h>

enum { PREVIEW_MAX_BYTES = 4 << 20, PREVIEW_MAX_PARTS = 20000, PREVIEW_MAX_SIDE = 2000 };

// Someone else's design, unpacked from its share code and set running in the background.
typedef struct design_preview {
    const puzzle_book *book;
    const content *career;
    const puzzle_def *board; // that it is an entry for; or NULL, and the code names its rules
    char *code;
    worker *worker;
    atomic_bool cancel, finished;

    // The worker's until `finished`.
    daily_maker *making;
    int steps;
    reason refusal;              // if set, there is nothing below
    custom_challenge *challenge; // if the code is one; the design is then its fixed parts
    design_rules rules;
    blueprint plan;        // as it came, naming its puzzle
    factory_design design; // as it runs
    const plot_def *map;   // or NULL, for open ground of this size
    int width, height;
    factory_engine *engine;
    test_bench *bench;

    floor_editor *editor; // for the screen to make; freed with the rest
} design_preview;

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

// What it is given must outlive it, but for the code.
static design_preview *preview_open(const puzzle_book *book, const content *career,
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

design_place entry_place(int64_t id, const puzzle_def *puzzle) {
    design_place place = {.puzzle = puzzle};
    text_format(place.path, sizeof place.path, "/api/v1/entries/%" PRId64, id);
    text_format(place.link, sizeof place.link, "/entries/%" PRId64, id);
    return place;
}

design_place gallery_place(const char *id) {
    design_place place = {0};
    text_format(place.path, sizeof place.path, "/api/v1/gallery/%s", net_escape(id).text);
    text_format(place.link, sizeof place.link, "/d/%s", net_escape(id).text);
    return place;
}

// An entry is read as a design too: they have the same player, votes and blueprint.
const api_design *design_fetch(community *self, const design_place *place, fetch_status *status) {
    return FETCH_AT_REST(&self->cache, api_design, place->path, status);
}

// NULL while it is on its way, or if it can't be had; `absence` then says which.
static design_preview *preview_of(community *self, const design_place *place,
                                  const char **absence) {
    fetch_status asked;
    const char *code = design_fetch(self, place, &asked)->blueprint;
    *absence = asked.arrived ? "Unpacking…" : asked.error ?: "Asking the server…";
    if (!asked.arrived) {
        return NULL;
    }
    design_preview *shown = self->preview;
    bool stale = shown && (shown->board != place->puzzle || !text_equal(shown->code, code));
    if (stale && !shown->finished) {
        shown->cancel = true;
    } else if (stale || !shown) {
        preview_close(shown);
        self->preview = preview_open(self->book, self->tools, place->puzzle, code);
    } else if (shown->finished) {
        *absence = ui_format(self->ui, "This design can't be opened. %s", shown->refusal.text);
        return shown->bench ? shown : NULL;
    }
    ui_wake_in(self->ui, BUSY_POLL_MS);
    return NULL;
}

void design_draw_picture(community *self, const design_place *place, ui_rect box) {
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (shown && shown->challenge) {
        map_draw(self->ui, box, shown->rules.data, shown->rules.puzzle, &shown->design);
    } else if (shown) {
        picture_draw(self->ui, shown->rules.data, box, &shown->design, NULL, (ui_point){0});
    } else {
        ui_empty_note(self->ui, box, absence);
    }
}

static void add_to_library(community *self, const design_preview *shown, const api_design *facts) {
    blueprint plan = shown->plan;
    if (shown->board) {
        text_format(plan.design.name, sizeof plan.design.name, "%s by %s", shown->board->title,
                    facts->player.username);
    } else if (*facts->name) {
        text_copy(plan.design.name, sizeof plan.design.name, facts->name);
    }
    text_copy(plan.author, sizeof plan.author, facts->player.username);
    text_copy(plan.description, sizeof plan.description, facts->description);
    int count = LENGTH(self->library.entries);
    reason why;
    if (!library_add(&self->library, shown->rules.data, &plan, &why)) {
        ui_toast(self->ui, UI_BAD, "Not kept. %s", why.text);
    } else {
        ui_toast(self->ui, UI_GOOD,
                 LENGTH(self->library.entries) > count ? "%s is now among your blueprints."
                                                       : "You already have %s.",
                 plan.design.name);
    }
}

// The player may ask before the design has come.
static void keep_when_ready(community *self, const design_place *place) {
    if (!text_equal(self->keeping, place->path)) {
        self->keeping[0] = '\0';
        return;
    }
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (shown && community_read_library(self)) {
        add_to_library(self, shown, design_fetch(self, place, NULL));
        self->keeping[0] = '\0';
    }
}

void design_copy_link(community *self, design_place place) {
    const char *link = ui_format(self->ui, "%s%s", self->account->peer.address.url, place.link);
    ui_copy(self->ui, link);
    ui_toast(self->ui, UI_GOOD, "Copied %s", link);
}

// Made afresh, so that nothing but a design goes from the server to the clipboard.
static void copy_code(community *self, const design_place *place) {
    const char *absence;
    const design_preview *shown = preview_of(self, place, &absence);
    if (!shown) {
        ui_toast(self->ui, UI_WARNING, "%s", absence);
        return;
    }
    if (shown->challenge) {
        ui_copy(self->ui, shown->challenge->code);
    } else {
        copy_blueprint(self->ui, shown->rules.data, &shown->plan);
    }
    ui_toast(self->ui, UI_GOOD, "Its share code is on the clipboard.");
}

void design_offer_watching(community *self, const design_place *place, bool activated,
                           ui_rect *row) {
    ui_button_spec watch = {"Watch", UI_KEY_ENTER, "watch", .primary = true};
    if (button_in_row(self->ui, row, watch) || activated) {
        self->watch = (watch_screen){*place, .clock_ms = ui_now(self->ui)};
    }
}

void challenge_offer_playing(community *self, const design_place *place, bool activated,
                             ui_rect *row) {
    if (button_in_row(self->ui, row, ENTER_BUTTON("Play", "play")) || activated) {
        text_copy(self->playing, sizeof self->playing, place->path);
    }
    const char *absence;
    bool wanted = text_equal(self->playing, place->path);
    const design_preview *shown = wanted ? preview_of(self, place, &absence) : NULL;
    self->to_play = shown ? shown->code : NULL;
    if (shown || !wanted) {
        self->playing[0] = '\0';
    }
}

void design_draw_actions(community *self, const design_place *place, const api_design *listed,
                         ui_rect *row) {
    ui_context *ui = self->ui;
    fetch_status asked;
    const api_design *facts = design_fetch(self, place, &asked);
    facts = asked.arrived ? facts : listed;
    bool voted = facts->voted;
    if (!is_own(self, &facts->player) &&
        button_in_row(ui, row,
                      BUTTON(voted ? "✓ Voted" : "Vote", 'v', voted ? "unvote" : "vote",
                             .selected = voted))) {
        community_send(self, voted ? "DELETE" : "PUT", ui_format(ui, "%s/vote", place->path), NULL,
                       voted ? "Your vote is taken back." : "Your vote is counted.");
    }
    if (!facts->is_challenge &&
        button_in_row(ui, row, BUTTON("Keep", 'k', "keep as a blueprint"))) {
        text_copy(self->keeping, sizeof self->keeping, place->path);
        library_scan(&self->library);
    }
    keep_when_ready(self, place);
    if (button_in_row(ui, row, BUTTON("Code", 'y', "copy code"))) {
        copy_code(self, place);
    }
    if (button_in_row(ui, row, BUTTON("Link", 'l', "copy link"))) {
        design_copy_link(self, *place);
    }
}

enum { SPEEDS = 3, LONGEST_STEP_MS = 500, SLICE_MS = 8, SLICE_TICKS = 30 };

// A floor too heavy for the speed runs slower, and the frames don't.
static void run_floor(watch_screen *watch, ui_context *ui, test_bench *bench) {
    int64_t now = ui_now(ui), since = MAX(watch->clock_ms, now - LONGEST_STEP_MS);
    int64_t ticks = now * TICKS_PER_SECOND / 1000 - since * TICKS_PER_SECOND / 1000;
    int64_t deadline = clock_steady_ms() + SLICE_MS;
    watch->clock_ms = now;
    if (watch->paused) {
        return;
    }
    for (ticks <<= 2 * watch->speed; ticks > 0 && clock_steady_ms() < deadline;
         ticks -= SLICE_TICKS) {
        bench_advance(bench, MIN(ticks, SLICE_TICKS));
    }
    ui_animate(ui);
}

static void draw_floor(community *self, design_preview *shown, ui_rect box) {
    run_floor(&self->watch, self->ui, shown->bench);
    shown->editor = shown->editor ?: editor_new(shown->rules.data);
    editor_update(shown->editor, self->ui,
                  (editor_site){.floor = shown->bench->floor,
                                .plot = shown->map,
                                .width = shown->width,
                                .height = shown->height,
                                .caps = &shown->bench->caps,
                                .running = !self->watch.paused});
    editor_watch(shown->editor, self->ui, box);
}

static void draw_heading(community *self, ui_rect row, ui_rect status) {
    ui_context *ui = self->ui;
    const design_place *place = &self->watch.place;
    fetch_status asked;
    const api_design *facts = design_fetch(self, place, &asked);
    if (!asked.arrived) {
        return;
    }
    ui_span(ui, &status, UI_MUTED | UI_RIGHT, "%s", counted_text(ui, facts->votes, "vote"));
    row = ui_inset(row, ui_size(ui, 1, 0), 0);
    ui_span(ui, &row, UI_HEADING, "%s", place->puzzle ? place->puzzle->title : facts->name);
    ui_span(ui, &row, UI_MUTED, "by");
    player_draw(self, row, &facts->player);
}

void watch_draw(community *self) {
    ui_context *ui = self->ui;
    watch_screen *watch = &self->watch;
    ui_page page = ui_begin_page(ui, "Starjar");
    draw_heading(self, page.tabs, page.status);
    ui_rect row = row_below(ui, &page.body);
    const char *absence;
    design_preview *shown = preview_of(self, &watch->place, &absence);
    if (shown) {
        draw_floor(self, shown, page.body);
    } else {
        ui_empty_note(ui, page.body, absence);
    }
    bool back = button_in_row(ui, &row, BUTTON("Back", UI_KEY_ESCAPE, "back"));
    watch->paused ^= button_in_row(ui, &row, BUTTON(watch->paused ? "Run" : "Pause", 'p'));
    if (button_in_row(ui, &row,
                      BUTTON(ui_format(ui, "×%d", 1 << 2 * watch->speed), '.', "speed",
                             .selected = watch->speed > 0))) {
        watch->speed = (watch->speed + 1) % SPEEDS;
    }
    design_draw_actions(self, &watch->place, design_fetch(self, &watch->place, NULL), &row);
    if (back) {
        *watch = (watch_screen){0};
    }
}
