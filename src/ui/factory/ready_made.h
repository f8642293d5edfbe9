// Offers of ready-made lines, over a floor.
#pragma once

#include "ui/factory/plot_copy.h"

// A plot's own line, for as long as its floor is empty. Takes its room from the top of `body`.
void ready_made_draw(stage *on, const content *data, const plot_copy *plot, editor_site site,
                     floor_editor *editor, ui_rect *body);

// What a line makes and costs, and which part is most of that.
const char *ready_made_terms(ui_context *ui, const content *data, const factory_starter_line *line);

// Offers the lines that the next step asks for, if they go on this plot, for one press.
void ready_made_draw_next(stage *on, const content *data, plot_copy *plot, floor_editor *editor,
                          ui_rect *body);

// A button with words beside it, over a floor. One with no label is left out. True when pressed.
bool offer_row(ui_context *ui, ui_rect *body, ui_button_spec button, ui_style tone,
               const char *words);
