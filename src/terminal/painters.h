// Draw commands as character cells.
#pragma once

#include "scenes/picture.h"
#include "terminal/grid.h"

void cells_paint(cell_grid *grid, draw_list drawing);

// Each is clipped to its box by the one above.
void cells_paint_stars(cell_grid *grid, ui_rect box);
void cells_paint_jar(cell_grid *grid, ui_rect box, jar_look look, double squash);
void cells_paint_logo(cell_grid *grid, ui_rect box, const char *name, uint32_t ink);
void cells_paint_orbit(cell_grid *grid, const orbit_picture *orbit);
void cells_paint_battle(cell_grid *grid, const battle_picture *battle);
void cells_paint_floor(cell_grid *grid, const floor_picture *floor);

// What the near and far views of a floor share.
void cells_paint_far_floor(cell_grid *grid, const floor_picture *floor);
void cells_paint_ground(cell_grid *grid, const floor_ground *ground, ui_point tile, ui_rect box);
void cells_paint_deposit(cell_grid *grid, const floor_view *view, const placed_deposit *deposit);
char cells_part_initial(const placed_part *part);

const char *cells_item_glyph(ui_shape shape);
// The colour, lightened if it would be lost on the dark page.
uint32_t cells_legible(uint32_t color);
