// What to do about a career that was last seen at a date which the computer has not reached.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    int64_t seconds_ahead;              // 0 once it is closed
    int64_t backup_ms, played_until_ms; // of the backup to go back to; 0 if there is none
    bool ranked;
} date_dialog;

date_dialog date_dialog_for(const json_t *date_ahead_event);
void date_dialog_draw(date_dialog *self, stage *on);
