// A puzzle's screen: its pages, the floor with the goal always in sight above it, and its dialogs.
#include "scenes/portraits.h"
#include "ui/academy/internal.h"

// A challenge against the world: submitting solutions, and its boards.

community *academy_community(const academy *self) {
    return self->attempt->puzzle->challenge ? community_of(self->ui) : NULL;
}

// One that another of the player's beats outright could improve no board.
static bool is_worth_sending(const academy *self, const kept_solution *kept) {
    const kept_solution *solutions = self->attempt->records->solutions;
    return solution_competes(kept) &&
           !FIND(other, solutions,
                 solution_competes(other) && score_dominates(&other->scores, &kept->scores)) &&
           !community_has_submitted(academy_community(self), self->attempt->puzzle, kept->code);
}

bool academy_can_submit(const academy *self) {
    return academy_community(self) &&
           FIND(kept, self->attempt->records->solutions, is_worth_sending(self, kept));
}

void academy_submit(academy *self) {
    const puzzle_records *records = self->attempt->records;
    EACH(kept, records->solutions) {
        if (is_worth_sending(self, kept)) {
            community_submit(academy_community(self), records->puzzle, records->book->version,
                             kept->name, kept->code);
        }
    }
}

static void world_page_draw(academy *self, ui_rect body) {
    ui_rect spare = community_draw_board(academy_community(self), self->attempt->puzzle, body);
    if (academy_can_submit(self) &&
        button_in_row(self->ui, &spare, BUTTON("Submit", 'p', "submit", .primary = true))) {
        academy_submit(self);
    }
}

// What lies over a puzzle's floor: the brief, the goal with its faults, and hints.

enum { FAULT_ROWS = 5 };

static int dialog_width(const ui_context *ui) {
    return ui_dialog_width(ui, 74, 720);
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
    ui_rect row = row_below(ui, &area);
    bool done = button_in_column(ui, row, 0, self->visit ? 2 : 1, ENTER_BUTTON("Build", "build"));
    bool skipped = self->visit && button_in_column(ui, row, 1, 2, BUTTON("Skip", 's', "skip"));
    draw_text(ui, &area, UI_BODY, puzzle->brief);
    draw_text(ui, &area, UI_STRONG | UI_ACCENT, goal);
    draw_text(ui, &area, UI_SMALL | UI_MUTED, offer);
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    } else if (skipped) {
        academy_leave_puzzle(self);
    }
}

// True once the player has gone to one.
static bool draw_faults(academy *self, ui_rect area) {
    static const ui_column columns[] = {{NULL, 20, 1}};
    ui_context *ui = self->ui;
    const puzzle_fault *faults = self->attempt->verdict.faults;
    ui_line(ui, &area, UI_STRONG | UI_WARNING, "Not valid yet: %d to fix", LENGTH(faults));
    ui_rect box = ui_take_top(ui, &area, MIN(LENGTH(faults), FAULT_ROWS) * ui_sizes(ui)->table_row);
    ui_table table = BEGIN_TABLE(ui, box, &self->faults, columns, LENGTH(faults));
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
    int height = text_height(ui, UI_STRONG, goal) + rows * ui_sizes(ui)->table_row +
                 4 * ui_line_height(ui, UI_BODY) + ui_sizes(ui)->control + 2 * ui_sizes(ui)->gap;
    ui_rect area = ui_begin_dialog(ui, attempt->puzzle->title, dialog_width(ui), height);
    ui_rect row = row_below(ui, &area);
    bool done = button_in_row(ui, &row, BUTTON("Build on", 'k', .primary = true));
    bool brief = button_in_row(ui, &row, BUTTON("Read the brief", 'b', "brief"));
    bool card = attempt->verdict.valid && !attempt->judging &&
                button_in_row(ui, &row, BUTTON("Score card", 's', "scores"));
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
    } else if (card) {
        score_card_open(self, &attempt->verdict.scores);
    }
}

static void puzzle_dialog_ask_hint(academy *self) {
    puzzle_entry *listed = academy_entry(self);
    listed->hints_shown = MAX(listed->hints_shown, 1);
    self->dialog = SHOWN_HINTS;
}

// Marge nudges, Pell rules, and Grout gives the game away.
static const char *hint_giver(int hint, int count) {
    static const char *const faces[] = {"marge", "pell", "marge_glad", "pell_surprised"};
    return hint == count && count > 2 ? "grout_glad" : faces[(hint - 1) % COUNT_OF(faces)];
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
    const char *face = hint_giver(MAX(*shown, 1), puzzle->hint_count);
    int side = ui_can_show_face(ui, face) ? ui_size_or(ui, 0, 104, 56) : 0;
    int beside = side ? side + ui_sizes(ui)->gap : 0;
    int width = dialog_width(ui) + (ui_is_compact(ui) ? 0 : beside);
    int height = ui_paragraph_height(ui, width - beside, UI_BODY, text) + ui_size(ui, 1, 14);
    height = MAX(height, side) + ui_size(ui, 0, 24) + ui_sizes(ui)->control;
    ui_rect area = ui_begin_dialog(ui, ui_format(ui, "Hint %d of %d", *shown, puzzle->hint_count),
                                   width, height);
    ui_rect row = row_below(ui, &area);
    ui_face(ui, &area, side, face);
    ui_scrolling_text(ui, area, UI_BODY, text, &self->first_line);
    bool done = button_in_row(ui, &row, ENTER_BUTTON("Build on", "build on"));
    if (*shown < puzzle->hint_count &&
        button_in_row(ui, &row, BUTTON("Another hint", 'h', "another"))) {
        ++*shown;
    }
    if (ui_end_dialog(ui) || done) {
        self->dialog = SHOWN_NOTHING;
    }
}

static void puzzle_dialog_draw(academy *self) {
    static void (*const draw[])(academy *) = {[SHOWN_BRIEF] = draw_brief,
                                              [SHOWN_GOAL] = draw_goal,
                                              [SHOWN_HINTS] = draw_hints,
                                              [SHOWN_SOLVED] = score_card_draw};
    if (self->dialog != SHOWN_NOTHING) {
        draw[self->dialog](self);
    }
}

enum { FAST_SPEED = 8 };

static const struct {
    const char *name;
    ui_keycode key;
    const char *help;
} pages[PAGE_COUNT] = {
    [PAGE_FLOOR] = {"Floor", UI_KEY_F1,
                    "A number key picks a part, and {floor_build} or a click builds it. Drag to "
                    "lay belts, or press {floor_build} and steer with the arrows. {floor_rotate} "
                    "rotates, {floor_remove} removes, {floor_edit} edits and {floor_undo} undoes. "
                    "{floor_select} selects, Enter copies and {floor_paste} pastes. "
                    "{floor_zoom_in}, {floor_zoom_out} or the wheel zooms, Home shows the whole "
                    "floor, and {floor_rates} shows or hides the rates.\n"
                    "The floor is judged after every change, on its steady rates, so you need not "
                    "wait for it to fill. {puzzle_goal} shows the goal and all that stands in its "
                    "way, and {puzzle_hint} gives a hint. {floor_flip} offers a fix, which marks "
                    "the design as helped."},
    [PAGE_SOLUTIONS] =
        {"Solutions", UI_KEY_F1 + 1,
         "A valid design is kept unless you have one that is as good on every score. "
         "Changing one begins a new draft, so a best is never lost. To take in a share code, paste "
         "it on this page."},
    [PAGE_SCORES] =
        {"Scores", UI_KEY_F1 + 2,
         "These are the medals of your solutions and of the game's pars. The histograms "
         "are of the layouts that the game's solver found, and not of other players'. "
         "A par's layout is shown only if you ask.\nA solution is on "
         "the front if no other equals or beats it on throughput, cost, footprint "
         "and power while beating it on one."},
    [PAGE_WORLD] = {"World", UI_KEY_F1 + 3,
                    "These are the boards of your community server, which runs every design "
                    "itself. Submit sends those of your solutions that none of your others beats, "
                    "and other players can then open them."},
    [PAGE_FIGURES] = {"Figures", 'o',
                      "The dashboard shows each good's rates, and which parts take the money, room "
                      "and power. Ratios gives the machines on offer that a rate takes. The chain "
                      "shows the rate at each step between two parts."},
    [PAGE_WORKSHOP] = {"Blueprints", 'b',
                       "Save the floor, or what is selected on it, as a blueprint. Place puts one "
                       "in your hand."}};

// A valid design's medal for that score stands in for its tick.
static void draw_mark(const puzzle_attempt *attempt, ui_context *ui, ui_rect *row, score_kind kind,
                      bool met, const char *label, const char *value) {
    medal_kind medal = attempt->verdict.valid && !editor_is_helped(attempt->editor)
                           ? medal_for(attempt->puzzle, kind, attempt->verdict.scores.of[kind])
                           : MEDAL_NONE;
    if (medal) {
        ui_item_icon(ui, row, medal_icon(medal));
    } else {
        ui_span(ui, row, UI_STRONG | (met ? UI_GOOD : UI_WARNING), "%s", met ? "✓" : "○");
    }
    ui_span(ui, row, UI_MUTED, "%s", label);
    ui_span(ui, row, UI_STRONG, "%s", value);
    ui_cut_left(row, ui_size(ui, 1, 16));
}

// Of several targets, the one that is furthest behind stands for them all.
static void draw_target(const puzzle_attempt *attempt, ui_context *ui, ui_rect *row) {
    const puzzle_def *puzzle = attempt->puzzle;
    const fraction *rates = attempt->verdict.rates;
    int worst = 0, met = 0;
    for (int i = 0; i < puzzle->target_count; i++) {
        double share = rate_value(rates[i]) / puzzle->targets[i].count;
        worst = share < rate_value(rates[worst]) / puzzle->targets[worst].count ? i : worst;
        met += fraction_compare(rates[i], fraction_of(puzzle->targets[i].count, 1)) >= 0;
    }
    item_count target = puzzle->targets[worst];
    const char *others =
        puzzle->target_count > 1 ? ui_format(ui, " (%d of %d)", met, puzzle->target_count) : "";
    draw_mark(attempt, ui, row, SCORE_THROUGHPUT, met == puzzle->target_count,
              attempt->data->items[target.item].title,
              ui_format(ui, "%s/%s%s", rate_text(ui, rates[worst]), count_text(ui, target.count),
                        others));
}

// If `brief`, the limits are left out: a valid design is within them.
static void draw_progress(const puzzle_attempt *attempt, ui_context *ui, ui_rect row, bool brief) {
    static const char *const labels[SCORE_COUNT] = {
        [SCORE_COST] = "Cost", [SCORE_FOOTPRINT] = "Tiles", [SCORE_POWER] = "Power"};
    power_view power = floor_view_power(attempt->bench->floor);
    draw_target(attempt, ui, &row);
    for (score_kind kind = 0; kind < SCORE_COUNT; kind++) {
        fraction used = attempt->verdict.scores.of[kind];
        fraction limit = fraction_of(attempt->puzzle->limits[kind], 1);
        if (kind == SCORE_POWER && power.supplied < MIN(power.wanted, limit.numerator) &&
            !attempt->verdict.valid) {
            limit = fraction_of(power.supplied, 1); // keeping to the limit is no use without it
        }
        if (attempt->puzzle->limits[kind]) {
            draw_mark(attempt, ui, &row, kind, fraction_compare(used, limit) <= 0, labels[kind],
                      ui_format(ui, "%s%s%s", score_text(ui, kind, used), brief ? "" : "/",
                                brief ? "" : format_count(limit.numerator).text));
        }
    }
}

// Each note is shown whole or not at all.
static void draw_valid(const academy *self, ui_rect row) {
    ui_context *ui = self->ui;
    const puzzle_attempt *attempt = self->attempt;
    const score_card *scores = &attempt->verdict.scores;
    const kept_solution *better = attempt_outdone_by(attempt);
    const char *medal = editor_is_helped(attempt->editor) && attempt->puzzle->challenge
                            ? "No medals with help"
                            : nearest_medal_text(ui, attempt->records, scores);
    const char *standing = academy_community(self) && !academy_can_submit(self)
                               ? community_standing(academy_community(self), attempt->puzzle->id)
                               : "";
    const char *notes[] = {
        standing, better ? ui_format(ui, "No better than %s.", better->name) : "",
        *medal ? ui_format(ui, "%s.", medal) : "",
        attempt->puzzle->challenge
            ? ui_format(ui, "Balanced score %s",
                        score_text(ui, SCORE_BALANCED, scores->of[SCORE_BALANCED]))
            : ""};
    static const ui_style tones[] = {UI_INFO, UI_MUTED, UI_BODY, UI_MUTED};
    ui_span(ui, &row, UI_STRONG | UI_GOOD, "Valid.");
    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (*notes[i] && ui_text_width(ui, tones[i], notes[i]) <= row.width) {
            ui_span(ui, &row, tones[i], "%s", notes[i]);
        }
    }
}

static void draw_verdict(const academy *self, ui_rect row) {
    ui_context *ui = self->ui;
    const puzzle_attempt *attempt = self->attempt;
    const puzzle_fault *faults = attempt->verdict.faults;
    if (editor_is_helped(attempt->editor)) {
        ui_span(ui, &row, UI_STRONG | UI_INFO, "Helped.");
    }
    if (attempt->judging) {
        ui_span(ui, &row, UI_MUTED, "Judging…");
    } else if (attempt->verdict.valid) {
        draw_valid(self, row);
    } else if (LENGTH(faults) > 1) {
        ui_span(ui, &row, UI_MUTED, "%d to fix: %s", LENGTH(faults), faults[0].text);
    } else {
        ui_span(ui, &row, UI_MUTED, "%s", faults[0].text);
    }
}

// True if the player asks for the next puzzle.
static bool draw_goal_bar(academy *self, ui_rect *body) {
    ui_context *ui = self->ui;
    const puzzle_attempt *attempt = self->attempt;
    bool in_cells = ui_size(ui, 1, 0);
    int width = ui_is_compact(ui) ? body->width : ui_size(ui, 0, 930);
    ui_rect bar = ui_floating_row(ui, body, width, ui_size_or(ui, 2, 46, 44));
    bar = ui_inset(bar, ui_size_or(ui, 1, 8, 2), 0);
    if (self->card.in_lap) {
        score_card_draw_lap(self, ui_centered(bar, bar.width, ui_sizes(ui)->control));
        return false;
    }
    ui_rect top = ui_cut_top(&bar, bar.height / 2);
    // In cells the buttons take the upper row where they can, since the verdict is the longer text.
    bool crowded = attempt->puzzle->limits[SCORE_FOOTPRINT] || attempt->verdict.valid;
    ui_rect buttons = in_cells ? (crowded ? bar : top)
                               : (ui_rect){top.x, top.y + 4, top.width, 2 * top.height - 8};
    if (ui_is_compact(ui)) { // what doesn't fit beside the figures goes in the actions menu
        buttons = (ui_rect){top.x, top.y, top.width, 2 * top.height};
        buttons = ui_cut_right(&buttons, top.width * 2 / 5);
    }
    bool next = records_solved(attempt->records) && academy_next(self) &&
                button_on_right(ui, &buttons, BUTTON("Next", ACTION_PUZZLE_NEXT, .primary = true));
    if (attempt->puzzle->hint_count &&
        button_on_right(ui, &buttons, BUTTON("Hint", ACTION_PUZZLE_HINT, "hint"))) {
        puzzle_dialog_ask_hint(self);
    }
    if (button_on_right(ui, &buttons, BUTTON("Goal", ACTION_PUZZLE_GOAL, "goal"))) {
        self->dialog = SHOWN_GOAL;
    }
    bool submits = attempt->verdict.valid && academy_can_submit(self);
    if (submits && button_on_right(ui, &buttons, BUTTON("Submit", 'p', "submit"))) {
        academy_submit(self);
    }
    buttons.width += buttons.x - top.x;
    bar.width = !in_cells || crowded ? buttons.width : bar.width;
    top.width = !in_cells || !crowded ? buttons.width : top.width;
    if (!in_cells && !ui_is_narrow(ui)) {
        // With limits to show as well, the upper row has no room for it.
        ui_rect *row = attempt->puzzle->limits[SCORE_FOOTPRINT] ? &bar : &top;
        ui_span(ui, row, UI_STRONG | UI_ACCENT, "%s", attempt->puzzle->title);
        ui_cut_left(row, ui_size(ui, 0, 16));
    }
    if (attempt->verdict.analysis) {
        draw_progress(attempt, ui, top, submits);
    }
    draw_verdict(self, bar);
    return next;
}

static bool draw_floor(academy *self, ui_rect body) {
    puzzle_attempt *attempt = self->attempt;
    bool next = draw_goal_bar(self, &body);
    ui_use_keys(self->ui, KEYS_PUZZLE);
    editor_draw(attempt->editor, self->ui, body);
    if (ui_key(self->ui, ACTION_PUZZLE_SPEED, attempt->speed == 1 ? "faster" : "slower")) {
        attempt->speed = attempt->speed == 1 ? FAST_SPEED : 1;
    }
    if (attempt->edited) {
        ui_wake_in(self->ui, 0);
    }
    return next;
}

static void draw_workshop(academy *self, ui_rect body) {
    workshop_visit visit = {self->ui, self->shop_page, .floor = self->attempt->editor,
                            .floor_name = self->attempt->puzzle->title,
                            .puzzle = self->attempt->puzzle};
    workshop_draw(self->shop, &visit, body);
    self->shop_page = visit.page;
    self->page = visit.to_floor ? PAGE_FLOOR : self->page;
}

static void take_page_keys(academy *self, ui_rect tabs) {
    ui_context *ui = self->ui;
    for (puzzle_page page = 0; page < PAGE_COUNT; page++) {
        if (page == PAGE_WORLD && !academy_community(self)) {
            continue;
        }
        if (ui_tab(ui, &tabs, pages[page].key, pages[page].name, page == self->page)) {
            self->page = page;
            self->shop_page = WORKSHOP_BLUEPRINTS;
            self->figures.view = FIGURES_DASHBOARD;
            self->scores.placed = false;
            self->solutions.table.selected = MAX(attempt_solution(self->attempt), 0);
        }
    }
    // The window's key bar would need a second line for it, and the Figures page shows the key.
    if (ui_key(ui, 'c', self->page == PAGE_FLOOR && ui_size_or(ui, 1, 0, 1) ? "ratios" : NULL)) {
        self->page = PAGE_FIGURES;
        self->figures.view = FIGURES_RATIOS;
    } else if (ui_key(ui, 't', NULL)) {
        self->page = PAGE_WORKSHOP;
        self->shop_page = WORKSHOP_BENCH;
    } else if (ui_key(ui, 'm', NULL)) {
        self->page = PAGE_WORKSHOP;
        self->shop_page = WORKSHOP_COMPARE;
    }
}

void puzzle_screen_draw(academy *self) {
    static void (*const draw_page[PAGE_COUNT])(academy *,
                                               ui_rect) = {[PAGE_SOLUTIONS] = solutions_page_draw,
                                                           [PAGE_SCORES] = scores_page_draw,
                                                           [PAGE_WORLD] = world_page_draw,
                                                           [PAGE_FIGURES] = figures_page_draw,
                                                           [PAGE_WORKSHOP] = draw_workshop};
    ui_context *ui = self->ui;
    record_news news;
    bool on_floor = self->page == PAGE_FLOOR, next = false;
    if (attempt_update(self->attempt, ui, on_floor, &news)) {
        score_card_announce(self, &news);
    }
    score_card_update(self);
    ui_page page = ui_begin_page(ui, "Starjar");
    if (self->attempt->error.text[0]) {
        ui_banner(ui, &page.body, UI_BAD,
                  ui_format(ui, "Not saved: %s", self->attempt->error.text));
    }
    if (on_floor) {
        next = draw_floor(self, page.body);
    } else {
        draw_page[self->page](self, page.body);
    }
    take_page_keys(self, page.tabs);
    if (self->page != PAGE_SCORES) {
        par_view_close(&self->par);
    }
    bool back = ui_key(ui, UI_KEY_ESCAPE, !on_floor ? "floor" : self->visit ? "career" : "list");
    menu_draw(&self->menu, ui, pages[self->page].help);
    if (next) {
        academy_play_next(self);
    } else if (back && on_floor) {
        academy_leave_puzzle(self);
    } else if (back) {
        self->page = PAGE_FLOOR;
    } else {
        puzzle_dialog_draw(self);
    }
}
