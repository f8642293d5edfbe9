#include "platform/paths.h"
#include "scenes/counters.h"
#include "ui/academy/internal.h"
#include "ui/core/pictured.h"
#include "ui/core/rule_notes.h"
#include "widgets/celebration.h"

static void open_entry(const academy *self, puzzle_entry *listed, const puzzle_def *puzzle) {
    if (records_open(&listed->records, self->book, puzzle, NULL, &listed->damage)) {
        listed->damage.text[0] = '\0';
    }
}

void academy_add_entry(academy *self, academy_list list, const puzzle_def *puzzle) {
    arrput(self->entries[list], (puzzle_entry){0});
    open_entry(self, &arrlast(self->entries[list]), puzzle);
}

static void open_list(academy *self, academy_list list, const puzzle_def *puzzles) {
    for (int i = 0; i < LENGTH(puzzles); i++) {
        academy_add_entry(self, list, &puzzles[i]);
    }
    int *selected = &self->tables[list].selected;
    while (*selected + 1 < LENGTH(puzzles) &&
           records_solved(&self->entries[list][*selected].records)) {
        ++*selected;
    }
}

academy *academy_open(academy_list list, reason *why) {
    puzzle_book *book = puzzle_book_load(NULL, why);
    if (!book) {
        return NULL;
    }
    academy *self = NEW(academy);
    self->book = book;
    self->list = list;
    self->shop = workshop_open(book->data, NULL, 0);
    open_list(self, ACADEMY_STAGES, book->stages);
    open_list(self, ACADEMY_CHALLENGES, book->challenges);
    open_list(self, ACADEMY_LESSONS, book->lessons);
    calendar_open(self);
    return self;
}

academy *academy_open_lesson(const char *kind, reason *why) {
    academy *self = academy_open(ACADEMY_LESSONS, why);
    const puzzle_def *lesson = self ? puzzle_book_lesson(self->book, kind) : NULL;
    if (lesson) {
        self->tables[ACADEMY_LESSONS].selected = (int)(lesson - self->book->lessons);
        self->visit = VISIT_DUE;
        return self;
    }
    if (self) {
        (void)academy_close(self, NULL);
        reason_set(why, "The workshop has no lesson on that rule.");
    }
    return NULL;
}

bool academy_lesson_is_solved(const academy *self) {
    return records_solved(&academy_entry(self)->records);
}

static void drop_attempt(academy *self) {
    par_view_close(&self->par);
    attempt_free(self->attempt);
    free(self->solutions.deleted.code);
    figures_page_reset(&self->figures);
    self->card = (solved_card){0};
    self->attempt = NULL;
    self->solutions = (solutions_page){0};
    self->scores = (scores_page){.kind = self->scores.kind};
    self->dialog = SHOWN_NOTHING;
    self->warned = false;
}

bool academy_close(academy *self, reason *why) {
    if (!self) {
        return true;
    }
    bool saved = !self->attempt || attempt_save(self->attempt) ||
                 REFUSE(why, "%s", self->attempt->error.text);
    drop_attempt(self);
    calendar_close(self);
    custom_list_close(self);
    for (academy_list list = 0; list < ACADEMY_LIST_COUNT; list++) {
        for (int i = 0; i < LENGTH(self->entries[list]); i++) {
            records_close(&self->entries[list][i].records);
        }
        arrfree(self->entries[list]);
    }
    saved &= workshop_close(self->shop, why);
    puzzle_book_free(self->book);
    free(self->invited.code);
    free(self);
    return saved;
}

puzzle_entry *academy_entry(const academy *self) {
    return &self->entries[self->list][self->tables[self->list].selected];
}

// The one that must be solved before this one opens, or -1.
static int stage_needed(const puzzle_entry *entries, int index) {
    do {
        index--;
    } while (index >= 0 && entries[index].records.puzzle->optional);
    return index;
}

// Neither a damaged file nor a deleted solution locks the player out of work already begun.
static bool academy_is_unlocked(const academy *self, academy_list list, int index) {
    const puzzle_entry *entries = self->entries[list];
    assert(entries && index < LENGTH(entries));
    int needed = stage_needed(entries, index);
    bool unlocked = list != ACADEMY_STAGES || needed < 0 ||
                    records_solved(&entries[needed].records) || entries[needed].damage.text[0];
    for (int i = needed + 1; i < LENGTH(entries); i++) {
        unlocked |= LENGTH(entries[i].records.solutions) > 0;
    }
    return unlocked;
}

// Under a name that no earlier one has, so that the player can still mend it.
static void set_damaged_file_aside(academy *self, puzzle_entry *listed) {
    const puzzle_def *puzzle = listed->records.puzzle;
    file_path path, aside;
    open_entry(self, listed, puzzle);
    if (!listed->damage.text[0] ||
        !file_of_player(ui_format(self->ui, "solutions/%s.json", puzzle->id), &path, NULL)) {
        return;
    }
    int number = 0;
    do {
        text_format(aside.text, sizeof aside.text, "%s.damaged-%d", path.text, ++number);
    } while (file_exists(aside.text));
    if (file_move(path.text, aside.text, NULL)) {
        ui_toast(self->ui, UI_WARNING, "The damaged file is kept as %s.", path_name(aside.text));
        open_entry(self, listed, puzzle);
    }
}

void academy_play(academy *self, academy_list list, int index) {
    self->list = list;
    self->tables[list].selected = index;
    puzzle_entry *listed = academy_entry(self);
    if (listed->damage.text[0]) {
        set_damaged_file_aside(self, listed);
    }
    if (listed->damage.text[0]) {
        ui_toast(self->ui, UI_BAD, "%s", listed->damage.text);
        return;
    }
    self->attempt = attempt_open(&listed->records);
    self->page = PAGE_FLOOR;
    self->dialog = LENGTH(listed->records.solutions) && !self->visit ? SHOWN_NOTHING : SHOWN_BRIEF;
    self->first_line = 0;
    ui_wake_in(self->ui, 0);
}

bool academy_leave_puzzle(academy *self) {
    if (!attempt_save(self->attempt) && !self->warned) {
        ui_toast(self->ui, UI_BAD, "This floor is not saved. Leave again to lose it.");
        self->warned = true;
        return false;
    }
    drop_attempt(self);
    ui_drop_notices(self->ui);
    ui_wake_in(self->ui, 0);
    return true;
}

const puzzle_def *academy_next(const academy *self) {
    if (self->visit) {
        return NULL;
    }
    int next = self->tables[self->list].selected + 1;
    if (next < LENGTH(self->entries[self->list])) {
        return self->entries[self->list][next].records.puzzle;
    }
    return self->list == ACADEMY_STAGES ? self->book->challenges : NULL;
}

void academy_play_next(academy *self) {
    int next = self->tables[self->list].selected + 1;
    bool same_list = next < LENGTH(self->entries[self->list]);
    if (academy_leave_puzzle(self)) {
        academy_play(self, same_list ? self->list : ACADEMY_CHALLENGES, same_list ? next : 0);
    }
}

// The stages or the challenges, with the player's progress and a look at the selected one.

static const struct {
    const char *name, *help;
} lists[ACADEMY_LIST_COUNT] = {
    {"Academy", "Ten stages teach factories, each by setting a problem. Solving one unlocks the "
                "next, and the last four open together. Parts are free, nothing is timed, and "
                "hints come only when you ask."},
    {"Challenges",
     "Each has a fixed map, parts and limits, and is scored on throughput, cost, footprint, power "
     "and a balance of the four. No one design wins them all, so keep several.\n"
     "Each score has a bronze (●), a silver (◆) and a gold (★) medal. Par is the best solution "
     "that comes with the game."},
    {"Lessons",
     "Each teaches one world's rule, by a problem of a minute or two. A career offers it "
     "when you first meet the rule. Each rule has challenges too."},
    {"Daily", "A new challenge comes at midnight, UTC, and is the same for everyone. Each day has "
              "medals and boards of its own, and the week grows harder from Monday on.\n"
              "Solve it on the day to keep your streak. Earlier days can be played too: the "
              "calendar shows your balanced medal on each."},
    {"Custom", "These are challenges that players made. Each comes with its maker's solution, "
               "which is checked before it is added, and shown only if you ask for that par.\n"
               "To add one, paste its code here, or choose Play on it in the community's gallery. "
               "To make one, build a factory on the test bench, and choose More and then Make a "
               "challenge. Once published, it has boards."}};

typedef struct {
    const char *text; // NULL where its medals say it
    ui_style tone;
    score_card best;
} puzzle_state;

static puzzle_state state_of(const academy *self, int row) {
    const puzzle_entry *listed = &self->entries[self->list][row];
    const puzzle_def *puzzle = listed->records.puzzle;
    score_card best;
    if (listed->damage.text[0]) {
        return (puzzle_state){"damaged", UI_BAD};
    }
    if (records_solved(&listed->records) && !best_scores(&listed->records, &best)) {
        return (puzzle_state){"✓ helped", UI_INFO};
    }
    if (records_solved(&listed->records) && !medals_are_offered(puzzle)) {
        return (puzzle_state){"✓ solved", UI_GOOD};
    }
    if (best_scores(&listed->records, &best)) {
        return (puzzle_state){.best = best};
    }
    return !academy_is_unlocked(self, self->list, row) ? (puzzle_state){"locked", UI_MUTED}
           : LENGTH(listed->records.solutions)
               ? (puzzle_state){"begun", UI_WARNING}
               : (puzzle_state){puzzle_difficulty_name(puzzle), UI_ACCENT};
}

// How many of each medal the list's puzzles have brought, off the top.
static void draw_medal_counts(const academy *self, ui_rect *area) {
    ui_context *ui = self->ui;
    int counts[MEDAL_COUNT] = {0};
    EACH(listed, self->entries[self->list]) {
        score_card best;
        for (score_kind kind = 0; kind < SCORE_COUNT && best_scores(&listed->records, &best);
             kind++) {
            counts[medal_for(listed->records.puzzle, kind, best.of[kind])]++;
        }
    }
    ui_rect row = ui_cut_top(area, ui_size(ui, 1, 28));
    for (medal_kind medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        ui_item_icon(ui, &row, medal_icon(medal));
        ui_span(ui, &row, counts[medal] ? UI_STRONG : UI_MUTED, "%d %s", counts[medal],
                medal_title(medal));
        ui_cut_left(&row, ui_size(ui, 1, 14));
    }
}

// Each gives whether a puzzle was activated.

// What a puzzle makes stands on a shelf: one until it is solved, and then a pile.
static bool draw_shelves(academy *self, ui_rect box) {
    ui_context *ui = self->ui;
    const puzzle_entry *entries = self->entries[self->list];
    ui_table_state *state = &self->tables[self->list];
    ui_point size = {ui_size(ui, 0, 150), ui_size(ui, 0, 124)};
    ui_tiles tiles = ui_begin_tiles(ui, box, state, size, LENGTH(entries));
    ui_shelves(ui, &tiles);
    for (int i = tiles.first; i < tiles.end; i++) {
        const puzzle_def *puzzle = entries[i].records.puzzle;
        puzzle_state standing = state_of(self, i);
        ui_rect tile = ui_tile_box(&tiles, i);
        ui_rect place = ui_shelf_place(ui, tile, puzzle->title, i == state->selected, standing.tone,
                                       standing.text ?: "");
        if (!standing.text) {
            ui_rect foot = ui_cut_bottom(&tile, ui_size(ui, 0, 20));
            medal_strip_draw(ui, ui_centered(foot, ui_size(ui, 0, 110), foot.height), puzzle,
                             &standing.best);
        }
        ui_pile(ui, place, item_icon(self->book->data, puzzle->targets[0].item),
                records_solved(&entries[i].records) ? 6 : 1);
        ui_rect foot = ui_inset(ui_cut_bottom(&place, ui_size(ui, 0, 28)), ui_size(ui, 0, 20), 0);
        ui_text(ui, foot, UI_STRONG | UI_MUTED, "%d", i + 1);
        if (!academy_is_unlocked(self, self->list, i)) {
            ui_sprite(ui, ui_cut_right(&foot, foot.height), (sprite_look){SPRITE_PADLOCK});
        }
    }
    ui_tiles_take_sideways(ui, &tiles, state);
    return tiles.activated;
}

static bool draw_table(academy *self, ui_rect area) {
    ui_column columns[] = {{NULL, 2, 0, UI_RIGHT},
                           {NULL, 12, 1},
                           {NULL, self->list == ACADEMY_STAGES ? 0 : 8},
                           {NULL, ui_size(self->ui, 1, 0) ? 8 : 12, 0, UI_RIGHT}};
    ui_context *ui = self->ui;
    const puzzle_entry *entries = self->entries[self->list];
    ui_table table = BEGIN_TABLE(ui, area, &self->tables[self->list], columns, LENGTH(entries));
    for (int row = table.first; row < table.end; row++) {
        ui_cell(&table, row, 0, UI_MUTED, "%d", row + 1);
        ui_cell(&table, row, 1, academy_is_unlocked(self, self->list, row) ? UI_STRONG : UI_MUTED,
                "%s", entries[row].records.puzzle->title);
        ui_cell(&table, row, 2, UI_INFO, "%s",
                rule_titles(ui, self->book->data, &entries[row].records.puzzle->map.rules));
        puzzle_state standing = state_of(self, row);
        if (standing.text) {
            ui_cell(&table, row, 3, standing.tone, "%s", standing.text);
        } else {
            medal_strip_draw(ui, ui_cell_box(&table, row, 3), entries[row].records.puzzle,
                             &standing.best);
        }
    }
    return table.activated;
}

static bool draw_puzzles(academy *self, ui_rect box) {
    ui_context *ui = self->ui;
    const puzzle_entry *entries = self->entries[self->list];
    int solved = 0;
    for (int i = 0; i < LENGTH(entries); i++) {
        solved += records_solved(&entries[i].records);
    }
    ui_rect area = page_is_pictured(ui) ? box : ui_panel(ui, box, lists[self->list].name);
    ui_meter(ui, &area, "Solved", ui_format(ui, "%d of %d", solved, LENGTH(entries)), UI_GOOD,
             fraction_done(solved, LENGTH(entries)));
    if (self->list != ACADEMY_STAGES && self->list != ACADEMY_LESSONS) {
        draw_medal_counts(self, &area);
    }
    return (page_is_pictured(ui) ? draw_shelves : draw_table)(self, area);
}

// The best solution's floor, or else the puzzle's own.
static void draw_picture(const academy *self, const puzzle_records *records, ui_rect box) {
    factory_design design;
    int best = records_best(records, SCORE_BALANCED);
    if (best == NO_ID || !records_design(records, best, &design, NULL)) {
        design = puzzle_start(records->puzzle);
    }
    map_draw(self->ui, box, self->book->data, records->puzzle, &design);
    design_free(&design);
}

static bool draw_selected(academy *self, ui_rect box, const char *refusal) {
    ui_context *ui = self->ui;
    const puzzle_entry *listed = academy_entry(self);
    const puzzle_def *puzzle = listed->records.puzzle;
    ui_rect area = ui_panel(ui, box, NULL);
    const char *label = listed->damage.text[0]              ? "Set the file aside and play"
                        : LENGTH(listed->records.solutions) ? "Continue"
                                                            : "Play";
    bool play = (ui_is_compact(ui) ? button_above
                                   : button_below)(ui, &area, ENTER_BUTTON(label, "play", refusal));
    ui_line(ui, &area, UI_TITLE | UI_ACCENT, "%s", puzzle->title);
    if (listed->damage.text[0]) {
        ui_paragraph(ui, &area, UI_BAD, listed->damage.text);
        return play;
    }
    const char *standing = puzzle->challenge && community_of(ui) && records_solved(&listed->records)
                               ? community_standing(community_of(ui), puzzle->id)
                               : "";
    if (*standing) {
        ui_text(ui, ui_cut_bottom(&area, ui_size(ui, 1, 24)), UI_STRONG | UI_INFO | UI_RIGHT, "%s",
                standing);
    }
    if (puzzle->challenge) {
        score_card best;
        score_sheet_draw(ui, ui_bottom_pane(ui, &area, score_rows_height(ui)),
                         (score_sheet){puzzle, best_scores(&listed->records, &best) ? &best : NULL,
                                       "Your best"});
    }
    ui_paragraph(ui, &area, UI_STRONG, goal_text(ui, self->book->data, puzzle));
    ui_cut_top(&area, ui_size(ui, 0, 6));
    if (puzzle->map.rules.count) {
        ui_paragraph(ui, &area, UI_INFO, rule_sentences(ui, self->book->data, &puzzle->map.rules));
    }
    ui_paragraph(ui, &area, UI_MUTED, puzzle->brief);
    ui_cut_top(&area, ui_size(ui, 1, 12));
    if (area.height >= ui_size(ui, 8, 60)) {
        draw_picture(self, &listed->records, area);
    }
    return play;
}

static void draw_list(academy *self, ui_rect body) {
    ui_context *ui = self->ui;
    int width = ui_size(ui, self->list == ACADEMY_STAGES ? 39 : 44, 480);
    width = page_is_pictured(ui) ? body.width * 52 / 100 : width;
    bool play =
        draw_puzzles(self, ui_left_pane(ui, &body, width, page_is_pictured(ui) ? 330 : 200));
    int index = self->tables[self->list].selected;
    const char *refusal = academy_is_unlocked(self, self->list, index)
                              ? NULL
                              : ui_format(ui, "Solve stage %d first",
                                          stage_needed(self->entries[self->list], index) + 1);
    play |= draw_selected(self, body, refusal);
    if (play && refusal) {
        ui_toast(ui, UI_WARNING, "%s.", refusal);
    } else if (play) {
        academy_play(self, self->list, index);
    }
}

static void draw_days(academy *self, ui_rect body) {
    calendar_draw(self, ui_left_pane(self->ui, &body, ui_size(self->ui, 39, 480), 500));
    if (!self->entries[ACADEMY_DAILY]) {
        calendar_draw_wait(self, body);
    } else if (draw_selected(self, body, NULL)) {
        academy_play(self, ACADEMY_DAILY, 0);
    }
}

static void draw_custom(academy *self, ui_rect body) {
    custom_list_draw_actions(self, &body);
    if (self->entries[ACADEMY_CUSTOM]) {
        draw_list(self, body);
    } else {
        ui_empty_note(self->ui, body,
                      "Make a challenge of your own, paste the code of someone else's here, or "
                      "find one in the community's gallery.");
    }
    custom_list_draw_dialog(self);
}

// False once the player has left.
static bool list_page_draw(academy *self) {
    ui_context *ui = self->ui;
    ui_page page = ui_begin_page(ui, "Starjar");
    page_draw_scenery(ui, &page.body, (sprite_look){SPRITE_PEGBOARD});
    if (self->list != ACADEMY_DAILY) {
        page_offer_tables(ui, &page.status);
    }
    for (academy_list list = 0; list < ACADEMY_LIST_COUNT; list++) {
        if (ui_tab(ui, &page.tabs, UI_KEY_F1 + 1 + (ui_keycode)list, lists[list].name,
                   list == self->list)) {
            self->list = list;
        }
    }
    if (self->list == ACADEMY_DAILY) {
        draw_days(self, page.body);
    } else if (self->list == ACADEMY_CUSTOM) {
        draw_custom(self, page.body);
    } else if (self->entries[self->list]) {
        draw_list(self, page.body);
    } else {
        ui_empty_note(ui, page.body, "The workshop pack has none.");
    }
    custom_list_take_paste(self);
    bool left = ui_key(ui, UI_KEY_ESCAPE, "title screen");
    menu_draw(&self->menu, ui, lists[self->list].help);
    return !left;
}

bool academy_frame(academy *self, ui_context *ui) {
    self->ui = ui;
    workshop_keep_saved(self->shop, ui);
    if (self->visit == VISIT_DUE) {
        self->visit = VISIT_BEGUN;
        academy_play(self, self->list, self->tables[self->list].selected);
    }
    if (self->list == ACADEMY_DAILY) {
        calendar_update(self);
    }
    if (self->custom.on_bench) {
        custom_bench_draw(self);
        return true;
    }
    if (self->list == ACADEMY_CUSTOM) {
        custom_list_update(self);
    }
    invitation_follow(self);
    if (!self->attempt) {
        return !self->visit && list_page_draw(self);
    }
    puzzle_screen_draw(self);
    if (self->attempt && self->attempt->error.text[0]) {
        ui_note_failed_save(ui);
    }
    return self->attempt || !self->visit;
}
