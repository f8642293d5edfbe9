// What the academy's pages and dialogs share among themselves.
#pragma once

#include "challenge/daily/diary.h"
#include "challenge/medals.h"
#include "scenes/part_looks.h"
#include "ui/academy/academy.h"
#include "ui/academy/attempt.h"
#include "ui/academy/par_job.h"
#include "ui/blueprints/picture.h"
#include "ui/community/community.h"
#include "ui/core/menu.h"
#include "ui/core/score_charts.h"
#include "ui/workshop/intake.h"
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
    PAGE_FIGURES,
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
    int kind;         // a score_kind, as ui_choice keeps it
    bool placed;      // the selection has been put on the player's own solution
    bool shows_front; // in place of the medals, where there is no room for both
} scores_page;

typedef enum { FIGURES_DASHBOARD, FIGURES_RATIOS, FIGURES_CHAIN, FIGURES_VIEW_COUNT } figures_view;

typedef struct {
    figures_view view;
    ui_table_state goods, parts;
    void *states[FIGURES_VIEW_COUNT]; // of those that a career has too, once they have been shown
} figures_page;

typedef struct {
    score_card scores;
    int64_t since_ms; // of the lap, and then of the card
    bool in_lap;      // the design is running for the player to watch, before the card
    int revealed;     // scores on the card so far
} solved_card;

typedef struct {
    const puzzle_par *par; // NULL while none is shown
    test_bench *bench;
    floor_editor *editor;
    int64_t clock_ms;
} par_view;

typedef struct {
    int chosen, today;
    int by_the_clock; // today, when the clock was last read
    daily_diary diary;
    par_job *job; // for the chosen day; NULL until it is wanted
    reason failure;
} calendar_page;

typedef struct {
    custom_challenge **shelf; // an stb_ds array, in the order of the list's entries
    bool is_read;
    const custom_challenge *rated; // whose pars the job is finding, or has found
    par_job *job;
    challenge_intake arrival;
    bool plays_on_arrival;
    reason refusal;
    enum { ASKS_NOTHING, ASKS_TO_EDIT, ASKS_TO_REMOVE } asking;
    bool on_bench; // in place of the list
    workshop_page shop_page;
    const char *to_edit;
} custom_list;

struct academy {
    ui_context *ui; // during a frame
    puzzle_book *book;
    puzzle_entry *entries[ACADEMY_LIST_COUNT]; // stb_ds arrays
    ui_table_state tables[ACADEMY_LIST_COUNT]; // the selected row is the puzzle being played
    academy_list list;
    calendar_page calendar;
    custom_list custom;
    menu_dialog menu;
    enum { NO_VISIT, VISIT_DUE, VISIT_BEGUN } visit; // from a career, for one lesson
    struct {
        char id[64]; // empty once it has been opened
        char *code;
    } invited; // by a link

    puzzle_attempt *attempt; // NULL while a list is shown
    puzzle_page page;
    enum { SHOWN_NOTHING, SHOWN_BRIEF, SHOWN_GOAL, SHOWN_HINTS, SHOWN_SOLVED } dialog;
    ui_table_state faults;
    int first_line;
    solved_card card;
    bool warned; // that leaving would lose work
    solutions_page solutions;
    scores_page scores;
    par_view par;
    figures_page figures;
    workshop *shop;
    workshop_page shop_page;
};

// academy.c
puzzle_entry *academy_entry(const academy *self);
void academy_add_entry(academy *self, academy_list list, const puzzle_def *puzzle);
void academy_play(academy *self, academy_list list, int index);
// Back to the list. False if the work can't be saved, unless the player has been told so.
bool academy_leave_puzzle(academy *self);
// What follows the puzzle being played: after the last stage, the first challenge. Or NULL.
const puzzle_def *academy_next(const academy *self);
void academy_play_next(academy *self);

// invitation.c
void invitation_follow(academy *self); // in every frame

// calendar.c
void calendar_open(academy *self);
void calendar_close(academy *self);
void calendar_update(academy *self); // in every frame while the list is the days'
void calendar_draw(academy *self, ui_rect box);
void calendar_draw_wait(const academy *self, ui_rect box); // in place of a puzzle not yet made

// custom_list.c
void custom_list_close(academy *self);
void custom_list_update(academy *self); // in every frame while the list is this one
void custom_list_take_paste(academy *self);
void custom_list_draw_actions(academy *self, ui_rect *body);
void custom_list_draw_dialog(academy *self);
void custom_bench_draw(academy *self);

// puzzle_screen.c, and its pages.
void puzzle_screen_draw(academy *self);
void solutions_page_draw(academy *self, ui_rect body);
void solutions_take_code(academy *self, const char *text); // as a new one, on the floor
void scores_page_draw(academy *self, ui_rect body);
void figures_page_draw(academy *self, ui_rect body);
void figures_page_reset(figures_page *page);
// Where the puzzle being played has boards, or else NULL.
community *academy_community(const academy *self);
// Whether any of the player's best solutions has yet to be submitted.
bool academy_can_submit(const academy *self);
void academy_submit(academy *self);

// par_view.c. The par must have a code.
void par_view_open(academy *self, const puzzle_par *par);
void par_view_draw(academy *self, ui_rect body);
void par_view_close(par_view *view);

// score_card.c
void score_card_announce(academy *self, const record_news *news); // of a solution just kept
void score_card_update(academy *self);                            // in every frame
void score_card_draw_lap(academy *self, ui_rect row);
void score_card_open(academy *self, const score_card *scores);
void score_card_draw(academy *self);

// medal_figures.c. Texts last for the frame.
ui_icon medal_icon(medal_kind medal);
// A score against its par, with a star if it is as good.
void par_row_draw(ui_context *ui, ui_rect row, const puzzle_def *puzzle, score_kind kind,
                  fraction own);
// A medal for each score, at the right of the box.
void medal_strip_draw(ui_context *ui, ui_rect box, const puzzle_def *puzzle,
                      const score_card *scores);
// The player's best on each score, of whichever solution. False if there is none.
bool best_scores(const puzzle_records *records, score_card *out);
// Of the medals that the player lacks, the one that these scores are nearest to, or "".
const char *nearest_medal_text(ui_context *ui, const puzzle_records *records,
                               const score_card *scores);

// Each score with its medal, the next one's mark, and its place among the solver's layouts.
typedef struct {
    const puzzle_def *puzzle;
    const score_card *scores; // NULL before there are any
    const char *whose;
    int hidden; // the last so many are still to come
} score_sheet;

// It stands in columns if it has the room that score_sheet_height asks for, and otherwise in rows.
void score_sheet_draw(ui_context *ui, ui_rect area, score_sheet sheet);
int score_sheet_height(const ui_context *ui, const puzzle_def *puzzle, int width);
int score_rows_height(const ui_context *ui);

// figures.c. Texts last for the frame.
// The targets, limits and caps, in sentences.
const char *goal_text(ui_context *ui, const content *data, const puzzle_def *puzzle);
const char *offer_text(ui_context *ui, const content *data, const puzzle_def *puzzle);
// Five cells of a table, from `column` on.
void score_cells(const ui_table *table, int row, int column, const score_card *scores);

// The headings for score_cells.
// clang-format off
#define SCORE_COLUMNS                                                                              \
    {"Rate", 6, 0, UI_RIGHT}, {"Cost", 8, 0, UI_RIGHT}, {"Tiles", 6, 0, UI_RIGHT},                 \
    {"Power", 6, 0, UI_RIGHT}, {"Balanced", 9, 0, UI_RIGHT}
// clang-format on
