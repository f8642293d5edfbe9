// A still picture of a design, with what its analysis found.
#pragma once

#include "factory/analysis.h"
#include "widgets/ui.h"

// At the scale of a design of `size` tiles, if that is larger. The analysis may be NULL.
void picture_draw(ui_context *ui, const content *data, ui_rect box, const factory_design *design,
                  const factory_analysis *analysis, ui_point size);
