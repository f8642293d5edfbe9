// Undo and redo. A step is the difference between two layouts, so any change can be taken back.
#pragma once

#include "factory/edit.h"

enum { HISTORY_MAX_STEPS = 500 };

typedef enum { HISTORY_UNDO, HISTORY_REDO } history_way;

typedef struct {
    factory_part *before, *after; // those that differ, by y and then x
    bool with_bots;               // it changed what waits for the construction bots
    bool brought_help;            // it was the first to build what the advice gave
} history_step;

// Zeroed, it is empty.
typedef struct {
    history_step *steps;
    int done;            // the steps after these can be redone
    factory_design base; // the layout before the step that may still grow
    bool growing;
} edit_history;

void history_free(edit_history *history);

// Both are in a floor's order, and the parts of a line agree on its priority. Changes add to one
// step until history_end_step.
void history_record(edit_history *history, const factory_design *before,
                    const factory_design *after, bool with_bots);
void history_end_step(edit_history *history);
void history_mark_help(edit_history *history); // on the last step that was made
// Whether no part had its corner on that tile before the step that may still grow.
bool history_is_new(const edit_history *history, floor_tile tile);

bool history_can_go(const edit_history *history, history_way way);
const history_step *history_next(const edit_history *history, history_way way);
// The edits for one step that way, as an stb_ds array. Once they are made, call history_went.
floor_edit *history_edits(const edit_history *history, const content *data, history_way way);
void history_went(edit_history *history, history_way way);

// Adds the edits that move each of `from` to the part of `to` with its index, and give it that
// one's settings. All three lists are stb_ds arrays.
void history_add_moves(floor_edit **edits, const factory_part *from, const factory_part *to);
