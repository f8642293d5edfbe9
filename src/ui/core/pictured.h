// Pages that lead with a picture in the window, and are tables in the terminal or by choice.
#pragma once

#include "scenes/counters.h"
#include "widgets/widgets.h"

bool page_is_pictured(const ui_context *ui);
// The switch to tables and back, off the right of the row. A phone has it in the actions menu.
void page_offer_tables(ui_context *ui, ui_rect *row);
void page_offer_tables_by_click(ui_context *ui, ui_rect *row); // where its key has another use

// Behind a page's body, out to the window's edges. It leaves the body a margin at its foot.
void page_draw_scenery(ui_context *ui, ui_rect *body, sprite_look look);
// Off the top of a board, unless that would leave its table too little.
void page_draw_podium(ui_context *ui, ui_rect *area, const podium_place *places, int count);
