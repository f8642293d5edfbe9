// The faces of panels, buttons and the like.
#pragma once

#include "art/shapes.h"
#include "widgets/drawing.h"

void art_surface(cairo_t *cairo, ui_rect box, surface_look look, uint32_t tone, double scale);
