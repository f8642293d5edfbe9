#include "art/art.h"

static void draw_ring(cairo_t *cairo, ui_point around, ui_point radius) {
    if (radius.x <= 0 || radius.y <= 0) {
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, around.x, around.y);
    cairo_scale(cairo, radius.x, radius.y);
    art_circle(cairo, 0, 0, 1);
    cairo_restore(cairo);
    art_stroke(cairo, ART_CONTROL, 1.2);
}

static void draw_ship(cairo_t *cairo, ui_point at, double heading, ship_picture ship,
                      double scale) {
    cairo_save(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_rotate(cairo, heading);
    cairo_scale(cairo, scale, scale);
    art_draw_ship(cairo, ship);
    cairo_restore(cairo);
}

static void draw_route(cairo_t *cairo, const orbit_picture *orbit, double scale) {
    ui_point from = orbit->bodies[orbit->here].at;
    ui_point to = orbit->bodies[orbit->destination].at;
    if (orbit->flying) {
        art_line(cairo, from.x, from.y, orbit->ship.x, orbit->ship.y);
        art_stroke(cairo, ART_EDGE, 2 * scale);
        from = orbit->ship;
    }
    cairo_set_dash(cairo, (const double[]){4 * scale, 7 * scale}, 2, 0);
    art_line(cairo, to.x, to.y, from.x, from.y);
    art_stroke(cairo, ui_tone_color(UI_ACCENT), 2 * scale);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void draw_fleet(cairo_t *cairo, const placed_fleet *fleet, bool small, double scale) {
    ui_point from = fleet->from;
    ui_point to = fleet->to;
    bool is_rival = fleet->flagship.hostile;
    small &= !is_rival;
    if (!ui_same_point(from, to)) {
        art_line(cairo, from.x, from.y, to.x, to.y);
        art_stroke(
            cairo,
            ui_mix_colors(ui_tone_color(is_rival ? UI_BAD : UI_INFO), ART_PAGE, small ? 0.72 : 0.6),
            scale);
    }
    // A hostile ship is drawn facing left.
    draw_ship(cairo, fleet->at, atan2(to.y - from.y, to.x - from.x) + (is_rival ? M_PI : 0),
              fleet->flagship, (small ? 0.19 : 0.3) * scale);
}

static void encircle(cairo_t *cairo, const placed_body *body, ui_style tone, double scale) {
    art_circle(cairo, body->at.x, body->at.y, body->radius + 4.5 * scale);
    art_stroke(cairo, ui_tone_color(tone), 2 * scale);
}

void art_orbit(art_context *art, cairo_t *cairo, ui_rect box, const orbit_picture *orbit,
               double scale) {
    const placed_body *star = &orbit->star;
    art_stars(art, cairo, box);
    for (int i = 0; i < orbit->body_count; i++) {
        draw_ring(cairo, orbit->bodies[i].around, orbit->bodies[i].orbit_radius);
    }
    art_glow(cairo, star->at.x, star->at.y, star->radius * 3.6, star->world.color, 0.5);
    art_circle(cairo, star->at.x, star->at.y, star->radius);
    art_fill(cairo, ui_mix_colors(star->world.color, ART_WHITE, 0.3));

    if (orbit->here >= 0 && orbit->destination >= 0) {
        draw_route(cairo, orbit, scale);
    }
    for (int i = 0; i < orbit->fleet_count; i++) {
        draw_fleet(cairo, &orbit->fleets[i], orbit->busy, scale);
    }
    for (int i = 0; i < orbit->body_count; i++) {
        if (orbit->bodies[i].orbit_radius.x > 0) {
            const placed_body *body = &orbit->bodies[i];
            art_world(art, cairo, body->at, body->radius, body->world,
                      atan2(star->at.y - body->at.y, star->at.x - body->at.x));
        }
    }
    if (orbit->here >= 0 && !orbit->flying) {
        encircle(cairo, &orbit->bodies[orbit->here], UI_GOOD, scale);
    }
    if (orbit->destination >= 0) {
        encircle(cairo, &orbit->bodies[orbit->destination], UI_ACCENT, scale);
    }
    if (orbit->flying) {
        ui_point from = orbit->bodies[orbit->here].at;
        ui_point to = orbit->bodies[orbit->destination].at;
        draw_ship(cairo, orbit->ship, atan2(to.y - from.y, to.x - from.x), orbit->flagship,
                  0.48 * scale);
    }
}
