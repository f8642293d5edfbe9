// A still picture of a design, with what its analysis found.
#pragma once

#include "challenge/puzzle.h"
#include "factory/analysis.h"
#include "widgets/ui.h"

// At the scale of a design of `size` tiles, if that is larger. The analysis may be NULL.
void picture_draw(ui_context *ui, const content *data, ui_rect box, const factory_design *design,
                  const factory_analysis *analysis, ui_point size);
// The same on a puzzle's whole map.
void map_draw(ui_context *ui, ui_rect box, const content *data, const puzzle_def *puzzle,
              const factory_design *design);

// A line that names the puzzle whose rules scored a design. `balanced` is 0 unless it solves it.
void rules_line(ui_context *ui, ui_rect *area, const puzzle_def *puzzle, fraction balanced);
