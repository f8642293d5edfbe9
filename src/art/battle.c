#include "art/art.h"

// In a box 100 across, heading right.
static void trace_hull(cairo_t *cairo, const placed_ship *ship) {
    if (!ship->ours) {
        ART_POLYLINE(cairo, 44, 0, 12, 9, 22, 25, -14, 16, -40, 26, -28, 0, -40, -26, -14, -16, 22,
                     -25, 12, -9, 44, 0);
    } else if (ship->armed) {
        ART_POLYLINE(cairo, 44, 0, 8, 12, -16, 26, -34, 26, -26, 8, -26, -8, -34, -26, -16, -26, 8,
                     -12, 44, 0);
    } else {
        ART_POLYLINE(cairo, 40, 0, 28, 13, 16, 13, 16, 20, -30, 20, -30, -20, 16, -20, 16, -13, 28,
                     -13, 40, 0);
    }
}

static void draw_ship(cairo_t *cairo, const placed_ship *ship) {
    ui_point at = ui_middle(ship->box);
    double size = MIN(ship->box.width / 110.0, ship->box.height / 60.0);
    uint32_t paint = ship->disabled ? ART_EDGE : ship->ours ? ART_STEEL : ui_tone_color(UI_BAD);
    if (size <= 0) {
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_scale(cairo, ship->ours ? size : -size, size);
    cairo_rotate(cairo, ship->disabled ? 0.3 : 0);
    if (!ship->disabled) {
        art_glow(cairo, -34, 0, 22, ui_tone_color(UI_ACCENT), 0.7);
    }
    trace_hull(cairo, ship);
    art_fill_and_stroke(cairo, paint, ART_PAGE, 2);
    art_rounded(cairo, -20, -5, 36, 10, 5);
    art_fill(cairo, ui_mix_colors(paint, ART_PAGE, 0.55));
    if (ship->armored && !ship->disabled) {
        cairo_new_path(cairo);
        cairo_arc(cairo, 10, 0, 42, -0.65, 0.65);
        art_stroke(cairo, ui_tone_color(UI_INFO), 3.5);
    }
    cairo_restore(cairo);
}

static void draw_beam(cairo_t *cairo, const placed_beam *beam, double scale) {
    uint32_t color = ui_tone_color(beam->ours ? UI_GOOD : UI_BAD);
    double offset = (beam->ours ? -4 : 4) * scale; // so that two ships' fire doesn't coincide
    art_line(cairo, beam->from.x, beam->from.y + offset, beam->to.x, beam->to.y + offset);
    art_stroke(cairo, ui_mix_colors(color, ART_PAGE, beam->hit ? 0 : 0.6),
               (beam->hit ? 2.5 : 1) * scale);
    if (beam->hit) {
        art_glow(cairo, beam->to.x, beam->to.y + offset, 30 * scale, color, 0.8);
    }
}

static void outline(cairo_t *cairo, ui_rect box, uint32_t color, double scale) {
    if (!ui_is_empty(box)) {
        art_rounded_box(cairo, box, scale, 10 * scale);
        art_stroke(cairo, color, 2 * scale);
    }
}

void art_battle(art_studio *studio, cairo_t *cairo, ui_rect box, const battle_picture *battle,
                double scale) {
    art_stars(studio, cairo, box);
    for (int i = 0; i < BATTLE_CELLS; i++) {
        outline(cairo, battle->berths[i], ART_CONTROL, scale);
    }
    outline(cairo, battle->cursor, ui_tone_color(UI_ACCENT), scale);
    outline(cairo, battle->lifted, ui_tone_color(UI_GOOD), scale);
    for (int i = 0; i < battle->beam_count; i++) {
        draw_beam(cairo, &battle->beams[i], scale);
    }
    for (int i = 0; i < battle->ship_count; i++) {
        draw_ship(cairo, &battle->ships[i]);
    }
}
