// The kitchen's side panels.
#pragma once

#include "ui/core/stage.h"

void kitchen_draw_upgrades(stage *on, view kitchen, ui_rect column);
// Takes its height off the bottom of the column.
void kitchen_draw_pantry(stage *on, view kitchen, ui_rect *column);

int kitchen_energy_height(const ui_context *ui);
void kitchen_draw_energy(stage *on, view kitchen, ui_rect box);
