// The texts on and under a floor: deposits' names, the bottleneck's callout and the tip.
#pragma once

#include "scenes/floor_picture.h"

// In cells the tip, which may be NULL, takes rows off the bottom.
void floor_draw_tip_rows(ui_context *ui, ui_rect *box, const scene_tip *tip);
void floor_draw_texts(ui_context *ui, ui_rect box, const floor_scene *scene,
                      const floor_picture *picture);
