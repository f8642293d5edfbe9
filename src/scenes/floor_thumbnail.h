// A still picture of a whole floor, as large as its box allows, however small that is.
#pragma once

#include "scenes/floor_scene.h"

// Shows the scene's parts and its bottleneck. Scenes of one size come out at one scale.
void ui_floor_thumbnail(ui_context *ui, ui_rect box, const floor_scene *scene);
