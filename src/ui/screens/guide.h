// Guidance: the tabs that are of use so far, the next step, and a newcomer's checklist.
#pragma once

#include "ui/stage.h"

typedef struct {
    bool shown[TAB_COUNT];
    bool started; // the first answer is in, so any further tab is news
} guide_tabs;

// A tab that is not shown yet still answers to its key, and stays from then on.
void guide_draw_tabs(guide_tabs *self, stage *on, ui_rect *row);
// One line off the bottom of any screen.
void guide_draw_line(stage *on, ui_rect *body);
// The checklist, or the log once that is done.
void guide_draw_panel(stage *on, ui_rect box);

const json_t *guide_next_step_view(const stage *on);
