// What the academy's pages and dialogs share among themselves.
#pragma once

#include "scenes/part_looks.h"
#include "ui/academy/academy.h"
#include "ui/academy/attempt.h"
#include "ui/community/community.h"
#include "ui/core/menu.h"
#include "ui/core/score_charts.h"
#include "ui/workshop/workshop.h"

typedef struct {
    puzzle_records records; // empty if its file is damaged
    reason damage;
    int hints_shown;
} puzzle_entry;

typedef enum {
    PAGE_FLOOR,
    PAGE_SOLUTIONS,
    PAGE_SCORES,
    PAGE_WORLD,
    PAGE_RATIOS,
    PAGE_WORKSHOP,
    PAGE_COUNT
} puzzle_page;

typedef struct {
    ui_table_state table;
    bool renaming;
    ui_field name;
    reason refusal;
    kept_solution deleted; // for undo; its code is NULL if there is none
} solutions_page;

typedef struct {
    ui_table_state table;
    int kind;    // a score_kind, as ui_choice keeps it
    bool placed; // the selection has been put on the player's own solution
} scores_page;

struct academy {
    ui_context *ui; // during a frame
    puzzle_book *book;
    puzzle_entry *entries[ACADEMY_LIST_COUNT]; // stb_ds arrays
    ui_table_state tables[ACADEMY_LIST_COUNT]; // the selected row is the puzzle being played
    academy_list list;
    menu_dialog menu;
    enum { NO_VISIT, VISIT_DUE, VISIT_BEGUN } visit; // from a career, for one lesson

    puzzle_attempt *attempt; // NULL while a list is shown
    puzzle_page page;
    enum { SHOWN_NOTHING, SHOWN_BRIEF, SHOWN_GOAL, SHOWN_HINTS, SHOWN_SOLVED } dialog;
    ui_table_state faults;
    int first_line;
    int64_t solved_ms;
    bool warned; // that leaving would lose work
    solutions_page solutions;
    scores_page scores;
    void *ratios;
    workshop *shop;
    workshop_page shop_page;
};

// academy.c
puzzle_entry *academy_entry(const academy *self);
void academy_play(academy *self, academy_list list, int index);
// Back to the list. False if the work can't be saved, unless the player has been told so.
bool academy_leave_puzzle(academy *self);
// What follows the puzzle being played: after the last stage, the first challenge. Or NULL.
const puzzle_def *academy_next(const academy *self);
void academy_play_next(academy *self);

// puzzle_screen.c, and its pages.
void puzzle_screen_draw(academy *self);
void solutions_page_draw(academy *self, ui_rect body);
void scores_page_draw(academy *self, ui_rect body);

// figures.c. Texts last for the frame.
// The targets, limits and caps, in sentences.
const char *goal_text(ui_context *ui, const content *data, const puzzle_def *puzzle);
const char *offer_text(ui_context *ui, const content *data, const puzzle_def *puzzle);
// Five cells of a table, from `column` on.
void score_cells(const ui_table *table, int row, int column, const score_card *scores);
bool meets_par(const puzzle_records *records, score_kind kind); // the player's best does
// A row for each score, off the top: the player's best, and par.
void bests_draw(ui_context *ui, ui_rect *area, const puzzle_records *records);
void map_draw(ui_context *ui, ui_rect box, const content *data, const puzzle_def *puzzle,
              const factory_design *design);

// The headings for score_cells.
// clang-format off
#define SCORE_COLUMNS                                                                              \
    {"Rate", 6, 0, UI_RIGHT}, {"Cost", 8, 0, UI_RIGHT}, {"Tiles", 6, 0, UI_RIGHT},                 \
    {"Power", 6, 0, UI_RIGHT}, {"Balanced", 9, 0, UI_RIGHT}
// clang-format on
