#include "platform/clock.h"
#include "ui/workshop/internal.h"

#include <time.h>

enum { SCAN_EVERY_MS = 1000, READING_MS = 8 };

workshop *workshop_open(const content *data, const char *const *packs, int pack_count) {
    workshop *shop = NEW(workshop);
    shop->data = data;
    shop->picture = (picture_export){packs, pack_count};
    shop->last_page = WORKSHOP_BLUEPRINTS;
    library_open(&shop->blueprints, data, "blueprints");
    library_open(&shop->snapshots, data, "snapshots");
    return shop;
}

bool workshop_close(workshop *shop, reason *why) {
    bool saved = !shop || workshop_save(shop, why);
    if (shop) {
        for (library_entry *added; shop->import.reading;) {
            (void)import_step(&shop->import, &shop->blueprints, &added, &(reason){""});
        }
        bench_page_close(shop);
        compare_page_close(&shop->compare);
        maker_close(&shop->maker);
        analysis_job_free(shop->scorer);
        judge_job_free(shop->judging);
        picture_export_close(&shop->picture);
        design_free(&shop->form.draft.design);
        design_free(&shop->floor_seen);
        library_close(&shop->blueprints);
        library_close(&shop->snapshots);
        free(shop);
    }
    return saved;
}

bool workshop_take_snapshot(workshop *shop, const factory_design *design, const char *name,
                            const puzzle_def *puzzle) {
    time_t seconds = (time_t)(clock_calendar_ms() / 1000);
    struct tm local;
    char when[32] = "";
    strftime(when, sizeof when, "%b %d %H:%M:%S", localtime_r(&seconds, &local));
    blueprint plan = {*design};
    text_format(plan.design.name, sizeof plan.design.name, "%.200s, %s", name, when);
    text_copy(plan.challenge, sizeof plan.challenge, puzzle ? puzzle->id : "");
    reason why;
    if (!library_add(&shop->snapshots, shop->data, &plan, &why)) {
        ui_toast(shop->ui, UI_BAD, "No snapshot could be kept. %s", why.text);
        return false;
    }
    return true;
}

bool workshop_fit(workshop *shop, design_rules rules, const factory_design *design,
                  factory_design *out) {
    if (!rules.puzzle) {
        *out = design_copy(design);
        return true;
    }
    reason why;
    factory_design run = judge_prepare(rules.data, rules.puzzle, design);
    bool fits = rules_convert(rules.data, &run, shop->data, out, &why);
    design_free(&run);
    if (!fits) {
        ui_toast(shop->ui, UI_BAD, "It was made in %s, and can't be built here. %s",
                 rules.puzzle->title, why.text);
    } else if (!shop->visit->puzzle) {
        ui_toast(shop->ui, UI_WARNING,
                 "It was made in %s. Here it has the career's prices and recipes, so its figures "
                 "may differ.",
                 rules.puzzle->title);
    }
    return fits;
}

void workshop_try(workshop *shop, design_rules rules, const factory_design *design) {
    factory_design fitted;
    if (workshop_fit(shop, rules, design, &fitted)) {
        bench_page_load(shop, &fitted);
        design_free(&fitted);
    }
}

void workshop_receive(workshop *shop, ui_context *ui, design_rules rules,
                      const factory_design *design) {
    shop->visit = &(workshop_visit){ui};
    shop->ui = ui;
    workshop_try(shop, rules, design);
    shop->visit = NULL;
}

// It looks at the folders only in frames that are drawn anyway, so an idle page costs nothing.
static void read_libraries(workshop *shop) {
    if (ui_now(shop->ui) >= shop->scan_at_ms) {
        shop->scan_at_ms = ui_now(shop->ui) + SCAN_EVERY_MS;
        library_scan(&shop->blueprints);
        library_scan(&shop->snapshots);
    }
    int64_t deadline = clock_steady_ms() + READING_MS;
    while (library_read_next(&shop->blueprints) || library_read_next(&shop->snapshots)) {
        if (clock_steady_ms() >= deadline) {
            ui_wake_in(shop->ui, 1);
            return;
        }
    }
}

// The one in view goes first.
static const library_entry *next_to_score(const workshop *shop) {
    const library_entry *next = library_find(&shop->blueprints, shop->library.chosen);
    for (int i = 0; (!next || next->scored) && i < LENGTH(shop->blueprints.entries); i++) {
        next = shop->blueprints.entries[i];
    }
    return next && !next->scored ? next : NULL;
}

static void take_verdict(workshop *shop, library_entry *entry) {
    puzzle_verdict verdict;
    if (!judge_job_take(shop->judging, &verdict)) {
        return;
    }
    entry->scores =
        verdict.analysis
            ? rules_scores(entry->rules, &entry->plan.design, &verdict)
            : (design_scores){.product = NO_ID, .rate = FRACTION_ZERO, .tags = "too large to run"};
    entry->balanced = verdict.valid ? verdict.scores.of[SCORE_BALANCED] : FRACTION_ZERO;
    entry->scored = true;
    verdict_free(&verdict);
}

static void score_blueprints(workshop *shop) {
    shop->scorer = shop->scorer ?: analysis_job_new(shop->data, true);
    const factory_analysis *analysis = analysis_job_result(shop->scorer);
    library_entry *entry = library_find(&shop->blueprints, shop->scoring);
    if (entry && shop->judging) {
        take_verdict(shop, entry);
    } else if (entry && !analysis_job_is_busy(shop->scorer)) {
        entry->scores = scores_of(shop->data, &entry->plan.design, analysis);
        entry->scored = true;
    }
    if (!entry || entry->scored) {
        judge_job_free(shop->judging);
        shop->judging = NULL;
        const library_entry *next = next_to_score(shop);
        shop->scoring = next ? next->id : 0;
        if (next && next->rules.puzzle) {
            shop->judging =
                judge_job_start(next->rules.data, next->rules.puzzle, &next->plan.design);
        } else if (next) {
            analysis_job_submit(shop->scorer, &next->plan.design);
        }
    }
    if (shop->scoring) {
        ui_wake_in(shop->ui, JOB_POLL_MS);
    }
}

// A page is turned within one instant, so any longer gap was spent elsewhere, as on the floor.
static void note_whereabouts(workshop *shop, workshop_page page) {
    bool straight_from_bench =
        shop->last_page == WORKSHOP_BENCH && shop->last_frame_ms == ui_now(shop->ui);
    if (page == WORKSHOP_BENCH || shop->last_page == WORKSHOP_BENCH) {
        shop->on_bench = (page == WORKSHOP_BENCH || straight_from_bench) &&
                         LENGTH(editor_design(bench_page_editor(shop))->parts);
    }
    const floor_editor *floor = shop->visit->floor;
    if (floor && !design_equal(editor_design(floor), &shop->floor_seen)) {
        design_free(&shop->floor_seen);
        shop->floor_seen = design_copy(editor_design(floor));
        shop->on_bench = page == WORKSHOP_BENCH;
    }
    shop->last_page = page;
    shop->last_frame_ms = ui_now(shop->ui);
}

void workshop_draw(workshop *shop, workshop_visit *visit, ui_rect body) {
    static void (*const pages[])(workshop *, ui_rect) = {[WORKSHOP_BENCH] = bench_page_draw,
                                                         [WORKSHOP_BLUEPRINTS] = library_page_draw,
                                                         [WORKSHOP_COMPARE] = compare_page_draw};
    static void (*const dialogs[])(workshop *) = {
        [DIALOG_DETAILS] = details_dialog_draw, [DIALOG_IMPORT] = import_dialog_draw,
        [DIALOG_EXPORT] = export_dialog_draw,   [DIALOG_BENCH_MENU] = bench_menu_draw,
        [DIALOG_CAPS] = caps_dialog_draw,       [DIALOG_CHOOSE] = choose_dialog_draw,
        [DIALOG_RULES] = rules_dialog_draw,     [DIALOG_MAKER] = maker_dialog_draw};
    shop->visit = visit;
    shop->ui = visit->ui;
    if (visit->to_edit) {
        maker_edit(shop, visit->to_edit);
    }
    note_whereabouts(shop, visit->page);
    if (shop->import.reading) {
        ui_banner(shop->ui, &body, UI_INFO, "Importing…");
    } else if (visit->page != WORKSHOP_BENCH) {
        read_libraries(shop);
    }
    if (visit->page == WORKSHOP_BLUEPRINTS) {
        score_blueprints(shop);
    }
    if (shop->bench.error.text[0]) {
        ui_banner(shop->ui, &body, UI_BAD,
                  ui_format(shop->ui, "The bench is not saved. %s", shop->bench.error.text));
    }
    pages[visit->page](shop, body);
    if (shop->dialog != DIALOG_NONE) {
        dialogs[shop->dialog](shop);
    }
    if (shop->import.reading) {
        import_carry_on(shop, clock_steady_ms() + READING_MS);
        ui_wake_in(shop->ui, 1);
    }
    picture_export_watch(&shop->picture, shop->ui);
    shop->visit = NULL;
}
