// The Career tab's Perks page: what was kept from each tier, and one tier's offer.
#pragma once

#include "ui/core/stage.h"

typedef struct {
    ui_table_state tiers;
    int perk;
    int64_t visit; // in which it last turned to the open choice
} perks_page;

void perks_page_draw(perks_page *self, stage *on, ui_rect body);
