// The offer of a fleet, over a ruled floor that waits for goods which no fleet is set to bring.
#pragma once

#include "ui/factory/plot_copy.h"

typedef struct {
    bool choosing; // its ships, since none is free
    ui_table_state table;
} supply_offer;

// Takes its room from the top of `body`.
void supply_offer_draw(supply_offer *self, stage *on, const plot_copy *plot, editor_site site,
                       const floor_editor *editor, ui_rect *body);
// Over the floor, once that is drawn.
void supply_offer_draw_dialog(supply_offer *self, stage *on, const plot_copy *plot,
                              const floor_editor *editor);
