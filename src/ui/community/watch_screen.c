// Someone's design, running.
#include "platform/clock.h"
#include "ui/community/inside.h"
#include "ui/editor/watch.h"

enum { SPEEDS = 3, LONGEST_STEP_MS = 500, SLICE_MS = 8, SLICE_TICKS = 30 };

void watch_open(community *self, const design_place *place) {
    self->watch = (watch_screen){*place, .clock_ms = ui_now(self->ui)};
}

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

static void draw_floor(community *self, exhibit *shown, ui_rect box) {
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
    ui_rect row = ui_take_bottom(ui, &page.body, ui_sizes(ui)->control);
    const char *absence;
    exhibit *shown = design_exhibit(self, &watch->place, &absence);
    if (shown) {
        draw_floor(self, shown, page.body);
    } else {
        say_empty(ui, page.body, absence);
    }
    bool back = button_in_row(ui, &row, (ui_button_spec){"Back", UI_KEY_ESCAPE, "back"});
    watch->paused ^=
        button_in_row(ui, &row, (ui_button_spec){watch->paused ? "Run" : "Pause", 'p'});
    if (button_in_row(ui, &row,
                      (ui_button_spec){ui_format(ui, "×%d", 1 << 2 * watch->speed), '.', "speed",
                                       .selected = watch->speed > 0})) {
        watch->speed = (watch->speed + 1) % SPEEDS;
    }
    design_draw_actions(self, &watch->place, design_fetch(self, &watch->place, NULL), &row);
    if (back) {
        *watch = (watch_screen){0};
    }
}
