// A par's solution, running. It is shown only on request, and can't be changed or kept.
#include "factory/blueprint.h"
#include "ui/academy/internal.h"

void par_view_open(academy *self, const puzzle_par *par) {
    const puzzle_attempt *attempt = self->attempt;
    blueprint plan;
    reason why;
    if (!blueprint_from_text(attempt->data, par->code, BLUEPRINT_MAX_BYTES, &plan, &why)) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
        return;
    }
    factory_design run = judge_prepare(attempt->data, attempt->puzzle, &plan.design);
    par_view_close(&self->par);
    self->par = (par_view){par, bench_new(attempt->engine, &run), editor_new(attempt->data),
                           ui_now(self->ui)};
    bench_advance(self->par.bench, TICKS_PER_MINUTE);
    design_free(&run);
    design_free(&plan.design);
    ui_wake_in(self->ui, 0);
}

void par_view_close(par_view *view) {
    if (view->par) {
        editor_free(view->editor);
        bench_free(view->bench);
    }
    *view = (par_view){0};
}

void par_view_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    par_view *view = &self->par;
    const puzzle_def *puzzle = self->attempt->puzzle;
    bench_advance(view->bench, ticks_since(&view->clock_ms, ui_now(ui)));
    ui_animate_every(ui, 100);

    ui_rect row = ui_inset(row_above(ui, &body), ui_size(ui, 1, 4), 0);
    bool back = button_on_right(ui, &row, BUTTON("Back", UI_KEY_ESCAPE, "scores"));
    const fraction *scores = view->par->scores.of;
    ui_span(ui, &row, UI_STRONG | UI_ACCENT, "Par: %s", view->par->name);
    ui_span(ui, &row, UI_MUTED, "%s a minute, %s, %s tiles, %s power",
            score_text(ui, SCORE_THROUGHPUT, scores[SCORE_THROUGHPUT]),
            score_text(ui, SCORE_COST, scores[SCORE_COST]),
            score_text(ui, SCORE_FOOTPRINT, scores[SCORE_FOOTPRINT]),
            score_text(ui, SCORE_POWER, scores[SCORE_POWER]));
    editor_update(view->editor, ui,
                  (editor_site){.floor = view->bench->floor,
                                .plot = &puzzle->map,
                                .caps = &puzzle->caps,
                                .running = true,
                                .puzzle = puzzle});
    editor_watch(view->editor, ui, body);
    if (back) {
        par_view_close(view);
        ui_wake_in(ui, 0);
    }
}
