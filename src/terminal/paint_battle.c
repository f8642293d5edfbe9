// The battle grid's ships and beams. Its names and gauges are ordinary widgets, drawn over them.
#include "terminal/painters.h"

void cells_paint_battle(cell_grid *grid, const battle_picture *battle) {
    for (int i = 0; i < battle->beam_count; i++) {
        const placed_beam *beam = &battle->beams[i];
        cells_paint_line(grid, beam->from, beam->to, ui_tone_color(beam->ours ? UI_GOOD : UI_BAD));
    }
    for (int i = 0; i < battle->ship_count; i++) {
        const placed_ship *ship = &battle->ships[i];
        ship_picture look = ship->picture;
        const char *glyph = look.disabled ? "×" : ship->armored ? "■" : look.hostile ? "◄" : "►";
        ui_style tone = look.disabled ? UI_MUTED : look.hostile ? UI_BAD : UI_INFO;
        grid_write(grid, ship->box.x, ship->box.y, glyph, ui_tone_color(tone), CELL_BOLD);
    }
}
