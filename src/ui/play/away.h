// Coming back: the catch-up, the report of what happened, and a clock that was set back.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    int64_t seconds_done, seconds; // of a catch-up under way
    json_t *reports;               // unread, oldest first
    ui_table_state goods;
    clock_date_ahead date; // its `seconds` are 0 while that dialog is closed
} away_dialogs;

void away_notice(away_dialogs *self, const stage *on, const json_t *event);
// Whether the newest unread report says what the event does.
bool away_has_told(const away_dialogs *self, const stage *on, const json_t *event);
// True if one of them is showing.
bool away_draw(away_dialogs *self, stage *on);
void away_free(away_dialogs *self);
