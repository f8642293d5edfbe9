// The map of a star system, and battles.
#include "terminal/painters.h"

#include <math.h>
#include <utf8proc.h>

// The orbit map. Its lines are Braille dots, of which a cell has two across and four down.

enum { BRAILLE = 0x2800 };

// x and y are in cells, with a cell's middle at a whole number.
static void plot(cell_grid *grid, double x, double y, uint32_t ink) {
    static const int dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    int across = (int)floor(2 * x + 1);
    int down = (int)floor(4 * y + 2);
    const grid_cell *cell = grid_at(grid, across / 2, down / 4);
    if (!cell || across < 0 || down < 0) {
        return;
    }
    int32_t code = 0;
    utf8proc_iterate((const uint8_t *)cell->text, -1, &code);
    code = (code & ~0xFF) == BRAILLE && cell->ink == ink ? code : BRAILLE;
    char glyph[5] = "";
    utf8proc_encode_char(code | dots[down % 4][across % 2], (uint8_t *)glyph);
    const char *plain = ink == CELL_FAINT ? "." : "+";
    grid_write(grid, across / 2, down / 4, grid->ascii ? plain : glyph, ink, 0);
}

static void paint_ring(cell_grid *grid, const placed_body *body) {
    ui_point radius = body->orbit_radius;
    int steps = (radius.x + 2 * radius.y) * (grid->ascii ? 1 : 4);
    for (int i = 0; i < steps; i++) {
        double angle = 2 * M_PI * i / steps;
        plot(grid, body->around.x + radius.x * cos(angle), body->around.y + radius.y * sin(angle),
             CELL_FAINT);
    }
}

static void cells_paint_line(cell_grid *grid, ui_point from, ui_point to, uint32_t ink) {
    int steps = MAX(2 * abs(to.x - from.x), 4 * abs(to.y - from.y));
    for (int i = 0; i < steps; i++) {
        plot(grid, from.x + (double)(to.x - from.x) * i / steps,
             from.y + (double)(to.y - from.y) * i / steps, ink);
    }
}

static void bracket(cell_grid *grid, ui_point at, const char *left, const char *right,
                    ui_style tone) {
    grid_write(grid, at.x - 1, at.y, left, ui_tone_color(tone), CELL_BOLD);
    grid_write(grid, at.x + 1, at.y, right, ui_tone_color(tone), CELL_BOLD);
}

static const char *ship_glyph(ui_point from, ui_point to) {
    if (abs(to.x - from.x) >= 2 * abs(to.y - from.y)) {
        return to.x > from.x ? "►" : "◄";
    }
    return to.y > from.y ? "▼" : "▲";
}

// Whether the body at `index`, or a moon of it, is at one end of the route.
static bool is_on_route(const orbit_picture *orbit, int index) {
    int ends[] = {orbit->here, orbit->destination};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (ends[i] == index || (ends[i] >= 0 && ui_same_point(orbit->bodies[ends[i]].around,
                                                               orbit->bodies[index].at))) {
            return true;
        }
    }
    return false;
}

void cells_paint_orbit(cell_grid *grid, const orbit_picture *orbit) {
    const placed_body *bodies = orbit->bodies;
    for (int i = 0; i < orbit->body_count; i++) {
        if (ui_same_point(bodies[i].around, orbit->star.at) &&
            (!orbit->cramped || is_on_route(orbit, i))) {
            paint_ring(grid, &bodies[i]);
        }
    }
    if (orbit->here >= 0 && orbit->destination >= 0) {
        cells_paint_line(grid, bodies[orbit->here].at, bodies[orbit->destination].at,
                         ui_tone_color(UI_ACCENT));
    }
    for (int i = 0; i < orbit->fleet_count; i++) {
        grid_write(grid, orbit->fleets[i].at.x, orbit->fleets[i].at.y, "◆",
                   ui_tone_color(orbit->fleets[i].is_rival ? UI_BAD : UI_INFO), CELL_BOLD);
    }
    if (orbit->here >= 0 && !orbit->flying) {
        bracket(grid, bodies[orbit->here].at, "(", ")", UI_GOOD);
    }
    if (orbit->destination >= 0) {
        bracket(grid, bodies[orbit->destination].at, "[", "]", UI_ACCENT);
    }
    for (int i = 0; i < orbit->body_count; i++) {
        bool planet = ui_same_point(bodies[i].around, orbit->star.at);
        grid_write(grid, bodies[i].at.x, bodies[i].at.y, planet ? "●" : "•",
                   cells_legible(bodies[i].world.color), 0);
    }
    grid_write(grid, orbit->star.at.x, orbit->star.at.y, "☼", orbit->star.world.color, CELL_BOLD);
    if (orbit->flying) {
        grid_write(grid, orbit->ship.x, orbit->ship.y,
                   ship_glyph(bodies[orbit->here].at, bodies[orbit->destination].at),
                   ui_tone_color(UI_PLAIN), CELL_BOLD);
    }
}

// The battle grid's ships and beams. Its names and gauges are ordinary widgets, drawn over them.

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
