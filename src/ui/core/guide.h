// Guidance: the tabs that are of use so far, the next step, and a newcomer's checklist.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    bool shown[SCREEN_COUNT];
    bool started; // the first answer is in, so any further tab is news
} guide_tabs;

// A tab that is not shown yet still answers to its key, and stays from then on.
void guide_draw_tabs(guide_tabs *self, stage *on, ui_rect *row);
// A screen's own page tabs go through this, so that the next step can turn to them.
bool guide_page_tab(stage *on, ui_rect *row, ui_keycode key, const char *name, bool shown);
// A tab for each action, under its title. Gives the page to show next.
int guide_page_tabs(stage *on, ui_rect row, const action_id *pages, int count, int shown);
// By their names in a message. The page may be empty.
void guide_turn_to(stage *on, const char *screen, const char *page);
// The checklist, or the log once that is done.
void guide_draw_panel(stage *on, ui_rect box);

// What has been offered is the player's, not a career's, so each thing leaves a mark among their
// files. If it can't, the offer is only made again another day.
bool guide_was_offered(const char *name);
bool guide_mark_as_offered(const char *name); // true the first time

// Toward the stage's goal, if it has one.
const career_next_step *guide_next_step(const stage *on);

typedef struct {
    const char *text, *detail;
} step_words;
// They name the keys that the player has chosen.
step_words guide_step_words(const stage *on);
// The next step, if it is done on this page and the player has only just turned to it; otherwise
// NULL. The page then selects what the step names. `advised_visit` is the page's own, and starts at
// 0.
const career_next_step *guide_fresh_step(const stage *on, const char *page, int64_t *advised_visit);
