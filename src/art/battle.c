#include "art/art.h"

static void draw_ship(art_context *art, cairo_t *cairo, const placed_ship *ship) {
    art_ship(art, cairo, ship->box, ship->picture);
    ui_point at = ui_middle(ship->box);
    double unit = MIN(ship->box.width / 104.0, ship->box.height / 60.0);
    if (ship->armored && !ship->picture.disabled && unit > 0) {
        double ahead = ship->picture.hostile ? M_PI : 0;
        cairo_new_path(cairo);
        cairo_arc(cairo, at.x, at.y, 54 * unit, ahead - 0.5, ahead + 0.5);
        art_stroke(cairo, ui_tone_color(UI_INFO), 3.5 * unit);
    }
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

void art_battle(art_context *art, cairo_t *cairo, ui_rect box, const battle_picture *battle,
                double scale) {
    art_stars(art, cairo, box);
    for (int i = 0; i < BATTLE_CELLS; i++) {
        outline(cairo, battle->berths[i], ART_CONTROL, scale);
    }
    outline(cairo, battle->cursor, ui_tone_color(UI_ACCENT), scale);
    outline(cairo, battle->lifted, ui_tone_color(UI_GOOD), scale);
    for (int i = 0; i < battle->beam_count; i++) {
        draw_beam(cairo, &battle->beams[i], scale);
    }
    for (int i = 0; i < battle->ship_count; i++) {
        draw_ship(art, cairo, &battle->ships[i]);
    }
}
