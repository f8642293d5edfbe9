// The line above the keys. It gives a newcomer the next step. After the first tier it shows goals,
// and the next step only to one who asks. A goal that they choose is followed until it is met.
// A goal's tip takes their place, once for each player.
#pragma once

#include "ui/core/stage.h"

enum { GOALS_WATCHED = 48 };

// A goal as it was last seen, so that meeting it can be marked.
typedef struct {
    char name[128], title[128], reward[64];
    int64_t level;
    bool met, tipped;
} watched_goal;

typedef struct {
    char asked_for[512]; // the text of the step that is showing in place of the goals
    int64_t asked_at;
    int64_t chosen_level; // of the stage's goal, when it was chosen
    bool listing;         // all the goals, in a dialog
    ui_table_state list;
    watched_goal watched[GOALS_WATCHED];
    int watched_count;
    struct {
        char goal[128]; // whose tip is showing, or empty
        int64_t since, visit, rests_until;
    } tip;
} guide_line;

// Draw it last, so that a text field gets its keys first.
void guide_line_draw(guide_line *self, stage *on, ui_rect line);
bool guide_line_draw_dialog(guide_line *self, stage *on); // true if it is open
