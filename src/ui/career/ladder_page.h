// The tiers, what the chosen one opens, and the progress toward the next.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    ui_table_state table;
    int64_t tier; // the player's when the page was last drawn
    int first_line;
} ladder_page;

// True if the player asks to see the ending again.
bool ladder_page_draw(ladder_page *self, stage *on, ui_rect body);
