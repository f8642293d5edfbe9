// The pages of the settings dialog. Each may open a dialog of its own.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    int row;
    bool choosing_folder;
    ui_field folder;
    reason refusal;
} sound_page;

typedef struct {
    ui_table_state table;
    enum { REBIND_NOTHING, REBIND_LISTENING, REBIND_CLASHED, REBIND_RESETTING } step;
    preferences swapped; // on offer after a clash
    reason refusal;
} keys_page;

void sound_page_draw(sound_page *self, ui_context *ui, ui_rect area);
void display_page_draw(int *row, ui_context *ui, ui_rect area);
void keys_page_draw(keys_page *self, ui_context *ui, ui_rect area);
