// The offer of a plot's own ready-made line, over its floor for as long as that is empty.
#pragma once

#include "ui/factory/plot_copy.h"

// Takes its room from the top of `body`.
void ready_made_draw(stage *on, const content *data, const plot_copy *plot, editor_site site,
                     floor_editor *editor, ui_rect *body);

// A button with words beside it, over a floor. One with no label is left out. True when pressed.
bool offer_row(ui_context *ui, ui_rect *body, ui_button_spec button, ui_style tone,
               const char *words);
