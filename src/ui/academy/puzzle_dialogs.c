// What lies over a puzzle's floor: the brief, the goal with its faults, hints, and the celebration.
#include "ui/academy/inside.h"

enum { CELEBRATION_MS = 4000, SPARKS = 28, FAULT_ROWS = 5 };

static int dialog_width(const ui_context *ui) {
    return ui_size(ui, 74, 720);
}

static int text_height(ui_context *ui, ui_style style, const char *text) {
    return ui_paragraph_height(ui, dialog_width(ui), style, text) + ui_size(ui, 1, 14);
}

static void draw_text(ui_context *ui, ui_rect *area, ui_style style, const char *text) {
    ui_paragraph(ui, area, style, text);
    ui_cut_top(area, ui_size(ui, 1, 14));
}

static void draw_brief(academy *self) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->attempt->puzzle;
    const char *goal = goal_text(ui, self->book->data, puzzle);
    const char *offer = offer_text(ui, self->book->data, puzzle);
    int height = text_height(ui, UI_BODY, puzzle->brief) + text_height(ui, UI_STRONG, goal) +
                 text_height(ui, UI_SMALL, offer) + ui_sizes(ui)->control + ui_sizes(ui)->gap;
    ui_rect area = ui_begin_dialog(ui, puzzle->title, dialog_width(ui), height);
    bool done =
        button_below(ui, &area, (ui_button_spec){"Build", UI_KEY_ENTER, "build", .primary = true});
    draw_text(ui, &area, UI_BODY, puzzle->brief);
    draw_text(ui, &area, UI_STRONG | UI_ACCENT, goal);
    draw_text(ui, &area, UI_SMALL | UI_MUTED, offer);
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    }
}

// True once the player has gone to one.
static bool draw_faults(academy *self, ui_rect area) {
    static const ui_column columns[] = {{NULL, 20, 1}};
    ui_context *ui = self->ui;
    const puzzle_fault *faults = self->attempt->verdict.faults;
    ui_line(ui, &area, UI_STRONG | UI_WARNING, "Not valid yet: %d to fix", LENGTH(faults));
    ui_rect box = ui_take_top(ui, &area, MIN(LENGTH(faults), FAULT_ROWS) * ui_sizes(ui)->row);
    ui_table table = ui_begin_table(ui, box, &self->faults, columns, 1, LENGTH(faults));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_BODY, "%s", faults[row].text);
    }
    const puzzle_fault *chosen = &faults[CLAMP_TO(self->faults.selected, 0, LENGTH(faults) - 1)];
    if (ui_text_width(ui, UI_BODY, chosen->text) > box.width - ui_size(ui, 4, 40)) {
        ui_paragraph(ui, &area, UI_MUTED, chosen->text);
    }
    bool go = table.activated || (chosen->placed && ui_key(ui, 'g', "go to it"));
    if (go && chosen->placed) {
        editor_go_to(self->attempt->editor, chosen->at);
    }
    return go;
}

static void draw_goal(academy *self) {
    ui_context *ui = self->ui;
    const puzzle_attempt *attempt = self->attempt;
    const char *goal = goal_text(ui, self->book->data, attempt->puzzle);
    int rows = MIN(LENGTH(attempt->verdict.faults), FAULT_ROWS);
    int height = text_height(ui, UI_STRONG, goal) + rows * ui_sizes(ui)->row +
                 4 * ui_line_height(ui, UI_BODY) + ui_sizes(ui)->control + 2 * ui_sizes(ui)->gap;
    ui_rect area = ui_begin_dialog(ui, attempt->puzzle->title, dialog_width(ui), height);
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    bool done = button_in_row(ui, &row, (ui_button_spec){"Build on", 'k', .primary = true});
    bool brief = button_in_row(ui, &row, (ui_button_spec){"Read the brief", 'b', "brief"});
    draw_text(ui, &area, UI_STRONG | UI_ACCENT, goal);
    if (rows) {
        done |= draw_faults(self, area);
    } else if (attempt->judging) {
        ui_line(ui, &area, UI_MUTED, "Judging…");
    } else {
        ui_checklist_row(ui, &area, true, "This design is valid.");
        ui_paragraph(ui, &area, UI_MUTED, attempt->puzzle->lesson);
    }
    if (ui_end_dialog(ui) || done || brief) {
        self->dialog = brief ? SHOWN_BRIEF : SHOWN_NOTHING;
    }
}

void puzzle_dialog_ask_hint(academy *self) {
    puzzle_entry *listed = academy_entry(self);
    listed->hints_shown = MAX(listed->hints_shown, 1);
    self->dialog = SHOWN_HINTS;
}

static void draw_hints(academy *self) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->attempt->puzzle;
    int *shown = &academy_entry(self)->hints_shown;
    const char *text = "";
    for (int i = 0; i < *shown; i++) {
        text = ui_format(ui, "%s%s%d. %s", text, i ? "\n" : "", i + 1,
                         ui_with_page_keys(ui, puzzle->hints[i]));
    }
    int height = text_height(ui, UI_BODY, text) + ui_size(ui, 0, 24) + ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Hint %d of %d", *shown, puzzle->hint_count),
                                   dialog_width(ui), height);
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    bool done = button_in_row(
        ui, &row, (ui_button_spec){"Build on", UI_KEY_ENTER, "build on", .primary = true});
    if (*shown < puzzle->hint_count &&
        button_in_row(ui, &row, (ui_button_spec){"Another hint", 'h', "another"})) {
        ++*shown;
    }
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    }
}

// Stars fly out from the middle and come to rest, each in a column of its own.
static void draw_sparks(ui_context *ui, ui_rect box, int64_t age_ms) {
    static const ui_style tones[] = {UI_ACCENT, UI_GOOD, UI_INFO, UI_WARNING};
    double left = 1 - (double)MIN(age_ms, CELEBRATION_MS) / CELEBRATION_MS;
    double spread = 1 - left * left * left * left;
    int size = ui_line_height(ui, UI_HEADING), clearing = ui_size(ui, 8, 110);
    for (int i = 0; i < SPARKS; i++) {
        int reach = (box.width / 2 - clearing - size) * (i / 2 + 1) / (SPARKS / 2);
        int x = (clearing + (int)(reach * spread)) * (i % 2 ? 1 : -1) - size / 2;
        int y = (int)((box.height - size) * (0.5 + spread * (i * i % 7 - 2) / 4.0 - spread / 8));
        ui_rect at = {ui_middle(box).x + x, box.y + CLAMP_TO(y, 0, box.height - size), size, size};
        ui_text(ui, at, (i % 3 ? UI_SMALL : UI_HEADING) | tones[i % COUNT_OF(tones)], "★");
    }
    if (left > 0) {
        ui_animate(ui);
    }
}

static void draw_solved(academy *self) {
    ui_context *ui = self->ui;
    const puzzle_def *puzzle = self->attempt->puzzle, *next = academy_next(self);
    int banner = ui_size(ui, 3, 96);
    int height = banner + text_height(ui, UI_BODY, puzzle->lesson) +
                 (SCORE_COUNT + 1) * ui_size(ui, 1, 24) + ui_sizes(ui)->control +
                 ui_size(ui, 1, 24);
    ui_rect area = ui_begin_dialog(ui, puzzle->title, dialog_width(ui), height);
    ui_rect sky = ui_cut_top(&area, banner);
    draw_sparks(ui, sky, ui_now(ui) - self->solved_ms);
    ui_text(ui, ui_centered(sky, ui_size(ui, 12, 190), ui_line_height(ui, UI_HUGE)),
            UI_HUGE | UI_GOOD | UI_CENTER, "Solved!");
    draw_text(ui, &area, UI_BODY, puzzle->lesson);
    ui_rect row = ui_take_bottom(ui, &area, ui_sizes(ui)->control);
    ui_rect bests = ui_centered(area, ui_size(ui, 42, 420), area.height);
    bests_draw(ui, &bests, self->attempt->records);
    bool onward = next && button_in_row(ui, &row,
                                        (ui_button_spec){ui_format(ui, "Next: %s", next->title),
                                                         'n', "next", .primary = true});
    bool done = button_in_row(ui, &row, (ui_button_spec){"Improve it", UI_KEY_ENTER, "improve"});
    if (academy_can_submit(self)) {
        if (button_in_row(ui, &row, (ui_button_spec){"Submit", 'p', "submit"})) {
            academy_submit(self);
        }
    } else if (academy_community(self)) {
        ui_span(ui, &row, UI_STRONG | UI_INFO | UI_RIGHT, "%s",
                community_standing(academy_community(self), puzzle->id));
    }
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    } else if (onward) {
        academy_play_next(self);
    }
}

void puzzle_dialog_draw(academy *self) {
    static void (*const draw[])(academy *) = {[SHOWN_BRIEF] = draw_brief,
                                              [SHOWN_GOAL] = draw_goal,
                                              [SHOWN_HINTS] = draw_hints,
                                              [SHOWN_SOLVED] = draw_solved};
    if (self->dialog != SHOWN_NOTHING) {
        draw[self->dialog](self);
    }
}
