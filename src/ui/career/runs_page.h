// The Career tab's page for the Milk Run: heirlooms to buy, and the offer of a new run.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    ui_table_state heirlooms, handicaps;
    bool offering;
} runs_page;

// It has nothing to show before the first ending, or in a shared world.
bool runs_page_is_open(const stage *on);
void runs_page_draw(runs_page *self, stage *on, ui_rect body);
void runs_page_notice(stage *on, const json_t *event);
