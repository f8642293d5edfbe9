// The player's solutions and drafts for one puzzle, and what can be done with them.
#include "ui/academy/internal.h"

// Takes the design.
static void begin(academy *self, factory_design design) {
    int left_out;
    reason why;
    if (!attempt_begin(self->attempt, &design, &left_out, &why)) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
    } else {
        self->page = PAGE_FLOOR;
        if (left_out) {
            ui_toast(self->ui, UI_WARNING,
                     "Parts left out, being off the map or on fixed ones: %d.", left_out);
        }
    }
    design_free(&design);
}

static void begin_afresh(academy *self) {
    factory_design start = puzzle_start(self->attempt->puzzle);
    start.name[0] = '\0';
    begin(self, start);
}

void solutions_take_code(academy *self, const char *text) {
    blueprint plan;
    reason why;
    if (blueprint_from_text(self->book->data, text, BLUEPRINT_MAX_BYTES, &plan, &why)) {
        begin(self, plan.design);
    } else {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
    }
}

static void copy_solution(academy *self, int index, bool as_link) {
    blueprint plan = {0};
    reason why;
    if (!records_design(self->attempt->records, index, &plan.design, &why)) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
        return;
    }
    text_copy(plan.challenge, sizeof plan.challenge, self->attempt->puzzle->id);
    if (as_link) {
        community_copy_link(community_of(self->ui), self->book->data, &plan);
    } else {
        copy_blueprint(self->ui, self->book->data, &plan);
        ui_toast(self->ui, UI_GOOD, "The share code of %s is on the clipboard.", plan.design.name);
    }
    design_free(&plan.design);
}

// Records hold a layout once, so a copy joins them when it first differs.
static void open_solution(academy *self, int index, bool as_copy) {
    puzzle_attempt *attempt = self->attempt;
    const char *copy = ui_format(self->ui, "%s copy", attempt->records->solutions[index].name);
    reason why;
    if (index != attempt_solution(attempt) && !attempt_resume(attempt, index, &why)) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
        return;
    }
    self->page = PAGE_FLOOR;
    if (as_copy) {
        text_copy(attempt->copy_name, sizeof attempt->copy_name, copy);
        ui_toast(self->ui, UI_INFO, "This is a copy. It joins the list once you change it.");
    }
}

static void delete_solution(academy *self, int index) {
    puzzle_records *records = self->attempt->records;
    kept_solution gone = records->solutions[index];
    gone.code = memory_copy_text(gone.code);
    reason why;
    if (records_remove(records, index, &why)) {
        ui_toast(self->ui, UI_INFO, "Deleted %s. Z brings it back.", gone.name);
        free(self->solutions.deleted.code);
        self->solutions.deleted = gone;
    } else {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
        free(gone.code);
    }
}

static void undo_delete(academy *self) {
    kept_solution *gone = &self->solutions.deleted;
    puzzle_verdict verdict = {gone->valid, .scores = gone->scores};
    blueprint plan;
    record_news news;
    reason why;
    if (!blueprint_from_text(self->book->data, gone->code, BLUEPRINT_MAX_BYTES, &plan, &why)) {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
        return;
    }
    plan.design.helped = gone->helped;
    if (records_keep(self->attempt->records, gone->name, &plan.design, &verdict, &news, &why)) {
        self->solutions.table.selected = news.index;
        free(gone->code);
        gone->code = NULL;
    } else {
        ui_toast(self->ui, UI_WARNING, "%s", why.text);
    }
    design_free(&plan.design);
}

static void draw_renaming(academy *self, int index) {
    ui_context *ui = self->ui;
    solutions_page *page = &self->solutions;
    ui_rect area = ui_begin_dialog(ui, "Rename", ui_size(ui, 50, 460), ui_size(ui, 5, 150));
    ui_text_field(ui, row_above(ui, &area), &page->name,
                  self->attempt->records->solutions[index].name);
    bool done = button_below(ui, &area, ENTER_BUTTON("Rename it", NULL)) &&
                records_rename(self->attempt->records, index, page->name.text, &page->refusal);
    ui_paragraph(ui, &area, UI_BAD, page->refusal.text);
    page->renaming = !ui_end_dialog(ui) && !done;
}

static bool draw_table(academy *self, ui_rect area) {
    static const ui_column columns[] = {{"Name", 14, 1}, SCORE_COLUMNS, {"", 13}};
    const kept_solution *solutions = self->attempt->records->solutions;
    int on_floor = attempt_solution(self->attempt);
    ui_table table =
        BEGIN_TABLE(self->ui, area, &self->solutions.table, columns, LENGTH(solutions));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_STRONG, "%s", solutions[row].name);
        if (solutions[row].scores.of[SCORE_FOOTPRINT].numerator) {
            score_cells(&table, row, 1, &solutions[row].scores);
        }
        ui_cell(&table, row, 1 + SCORE_COUNT, solutions[row].valid ? UI_GOOD : UI_MUTED, "%s%s",
                !solutions[row].valid   ? "draft"
                : solutions[row].helped ? "helped"
                                        : "valid",
                row == on_floor ? ", open" : "");
    }
    return table.activated;
}

static void draw_picture(academy *self, int index, ui_rect box) {
    factory_design design;
    if (records_design(self->attempt->records, index, &design, NULL)) {
        map_draw(self->ui, ui_tight_panel(self->ui, box, NULL), self->book->data,
                 self->attempt->puzzle, &design);
        design_free(&design);
    }
}

static void offer_actions(academy *self, int index, bool activated, ui_rect row) {
    ui_context *ui = self->ui;
    if (button_in_row(ui, &row, ENTER_BUTTON("Open", NULL)) || activated) {
        open_solution(self, index, false);
    } else if (button_in_row(ui, &row, BUTTON("Duplicate", 'd'))) {
        open_solution(self, index, true);
    } else if (button_in_row(ui, &row, BUTTON("Rename", 'r'))) {
        self->solutions.renaming = true;
        self->solutions.name = (ui_field){0};
        self->solutions.refusal = (reason){0};
    } else if (button_in_row(ui, &row, BUTTON("Copy code", 's'))) {
        copy_solution(self, index, false);
    } else if (community_of(ui) && button_in_row(ui, &row, BUTTON("Link", 'l', "copy link"))) {
        copy_solution(self, index, true);
    } else if (button_in_row(ui, &row, BUTTON("Delete", 'x'))) {
        delete_solution(self, index);
    }
}

static void offer_additions(academy *self, ui_rect row) {
    ui_context *ui = self->ui;
    if (button_in_row(ui, &row, BUTTON("New", 'n'))) {
        begin_afresh(self);
    }
    if (button_in_row(ui, &row, BUTTON("Paste a code", 'i')) && !ui_request_paste(ui)) {
        ui_toast(ui, UI_INFO, "Paste it here with your terminal's own paste key.");
    }
    if (self->solutions.deleted.code && button_in_row(ui, &row, BUTTON("Undo delete", 'z'))) {
        undo_delete(self);
    }
    const char *pasted = self->solutions.renaming ? NULL : ui_take_paste(ui);
    if (pasted) {
        solutions_take_code(self, pasted);
    }
}

void solutions_page_draw(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    solutions_page *page = &self->solutions;
    ui_rect picture =
        ui_bottom_pane(ui, &body, ui_is_compact(ui) ? ui_size(ui, 0, 240) : body.height * 2 / 5);
    ui_rect area = ui_panel(ui, body, self->attempt->puzzle->title);
    offer_additions(self, row_below(ui, &area));
    int count = LENGTH(self->attempt->records->solutions);
    if (count == 0) {
        ui_empty_note(ui, area, "Whatever you build is saved here as you go.");
        return;
    }
    ui_rect actions = row_below(ui, &area);
    bool activated = draw_table(self, area);
    int index = CLAMP_TO(page->table.selected, 0, count - 1);
    draw_picture(self, index, picture);
    offer_actions(self, index, activated, actions);
    if (page->renaming) {
        draw_renaming(self, index);
    }
}
