// The Career tab's page of achievements, by group, with the nearest first.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    int group; // 0 for all of them
    ui_table_state table;
    char chosen[NAME_SIZE]; // empty for whichever is nearest
} achievements_page;

void achievements_page_draw(achievements_page *self, stage *on, ui_rect body);
