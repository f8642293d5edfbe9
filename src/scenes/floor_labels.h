// The words on and under a floor. In the window none covers a panel, another, the cursor, what is
// in hand or the part that it is about.
#pragma once

#include "scenes/floor_picture.h"

// In cells the tip, which may be NULL, takes rows off the bottom before the floor is drawn.
void floor_draw_tip_rows(ui_context *ui, ui_rect *box, const scene_tip *tip);
void floor_draw_labels(ui_context *ui, ui_rect box, const floor_scene *scene,
                       const floor_picture *picture);
