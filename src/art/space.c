// Space: its sky, a system's orbits, the hangar, and the lanes that ships and shots follow.
#include "art/art.h"

#include "art/sprites.h"
#include "base/array.h"
#include "base/hash.h"

enum { ZENITH = 0x1A1444, MIDNIGHT = 0x281A56, DUSK = 0x401E5A, ORBIT = 0xC9B5F0 };

static void put(cairo_t *cairo, sprite_look look, double x, double y, double width) {
    ui_point size = art_sprite_size(look.id);
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, width / size.x, width / size.x);
    art_draw_sprite(cairo, look, -size.x / 2.0, -size.y / 2.0);
    cairo_restore(cairo);
}

// Each hue has its own stars.
static void draw_sky(art_context *art, cairo_t *cairo, ui_point size, uint32_t hue) {
    double side = MAX(size.x, size.y);
    cairo_pattern_t *night = cairo_pattern_create_linear(0, 0, size.x * 0.12, size.y);
    art_color_stop(night, 0, ZENITH, 1);
    art_color_stop(night, 0.55, ui_mix_colors(MIDNIGHT, hue, 0.04), 1);
    art_color_stop(night, 1, ui_mix_colors(DUSK, hue, 0.04), 1);
    art_use_gradient(cairo, night);
    cairo_paint(cairo);
    art_glow(cairo, size.x * 0.05, size.y * 0.5, side * 0.3, 0xC0409A, 0.24);
    art_glow(cairo, size.x * 0.72, size.y * 0.08, side * 0.3, 0x2F9FD0, 0.22);
    art_stars(art, cairo, (ui_rect){0, 0, size.x, size.y});
    for (int i = 0; i < 16; i++) {
        sprite_look twinkle = {SPRITE_SPACE_TWINKLE, {i % 3 ? 0xB9A8DC : 0xFFE7A8}};
        put(cairo, twinkle, size.x * art_chance((int)hue, i), size.y * art_chance((int)hue + 1, i),
            side * (0.005 + 0.006 * art_chance((int)hue + 2, i)));
    }
}

// Bays side by side, with a window in the middle.
static void draw_hangar(cairo_t *cairo, ui_point size) {
    ui_point bay = art_sprite_size(SPRITE_SPACE_HANGAR);
    int width = MAX(size.y * bay.x / bay.y, 1);
    for (int i = -size.x / width / 2 - 1; i <= size.x / width / 2 + 1; i++) {
        put(cairo, (sprite_look){SPRITE_SPACE_HANGAR}, size.x / 2.0 + i * width, size.y / 2.0,
            width + 1);
    }
}

static void sketch_space(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const space_picture *space = subject;
    cairo_push_group(cairo); // since a rounded clip would slow every shape
    draw_sky(art, cairo, size, space->world.color);
    if (space->view != VIEW_OPEN) {
        bool inside = space->view == VIEW_FROM_HANGAR;
        int radius = MIN(size.x, size.y) * (inside ? 30 : 62) / 100;
        ui_point at = {inside ? size.x * 4 / 5 : size.x / 2,
                       inside ? size.y / 2 : size.y + radius / 6};
        art_glow(cairo, at.x, at.y, radius * 1.9, space->world.color, 0.45);
        art_world(art, cairo, at, radius, space->world);
        art_color(cairo, MIDNIGHT, 0.25); // so that ships and words stand out
        cairo_paint(cairo);
    }
    if (space->view == VIEW_FROM_HANGAR) {
        draw_hangar(cairo, size);
    }
    cairo_pop_group_to_source(cairo);
    art_rounded(cairo, 0, 0, size.x, size.y, space->corner);
    cairo_fill(cairo);
}

void art_space(art_context *art, cairo_t *cairo, ui_rect box, const space_picture *space) {
    art_stamp(art, cairo, box,
              (art_sprite){sketch_space, space, hash_bytes(0, space, sizeof *space)}, 1);
}

// A system.

typedef struct {
    const orbit_picture *orbit;
    ui_point origin;
    double scale;
} system_subject;

static bool is_planet(const orbit_picture *orbit, const placed_body *body) {
    return ui_same_point(body->around, orbit->star.at) && body->orbit_radius.x > 0 &&
           body->orbit_radius.y > 0;
}

uint64_t art_orbit_key(const orbit_picture *orbit) {
    uint64_t key = hash_bytes((uint64_t)orbit->corner, &orbit->star, sizeof orbit->star);
    EACH_OF(body, orbit->bodies, orbit->body_count) {
        if (is_planet(orbit, body)) {
            key = hash_int(hash_int(key, body->orbit_radius.x), body->orbit_radius.y);
        }
    }
    return key;
}

static void draw_system(cairo_t *cairo, const orbit_picture *orbit, double scale) {
    const placed_body *star = &orbit->star;
    uint32_t ember = ui_mix_colors(star->world.color, 0xFF5A3C, 0.45);
    art_glow(cairo, star->at.x, star->at.y, star->radius * 7, ember, 0.42);
    EACH_OF(body, orbit->bodies, orbit->body_count) {
        if (is_planet(orbit, body)) {
            cairo_save(cairo);
            cairo_translate(cairo, star->at.x, star->at.y);
            cairo_scale(cairo, body->orbit_radius.x, body->orbit_radius.y);
            art_circle(cairo, 0, 0, 1);
            cairo_restore(cairo);
            art_color(cairo, ORBIT, 0.2);
            cairo_set_line_width(cairo, 1.3 * scale);
            cairo_stroke(cairo);
        }
    }
    put(cairo, (sprite_look){SPRITE_SPACE_SUN, {star->world.color, ember, ART_CREAM}}, star->at.x,
        star->at.y, star->radius * 4);
}

static void draw_system_sky(art_context *art, cairo_t *cairo, ui_rect box,
                            const orbit_picture *orbit) {
    art_space(art, cairo, box, &(space_picture){orbit->star.world, VIEW_OPEN, orbit->corner});
}

static void sketch_system(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const system_subject *self = subject;
    draw_system_sky(art, cairo, (ui_rect){0, 0, size.x, size.y}, self->orbit);
    put(cairo, (sprite_look){SPRITE_SPACE_COMET}, size.x * 0.21, size.y * 0.05, size.x * 0.07);
    cairo_translate(cairo, -self->origin.x, -self->origin.y);
    cairo_set_operator(cairo, CAIRO_OPERATOR_ATOP); // which keeps the corners round
    draw_system(cairo, self->orbit, self->scale);
}

void art_orbit(art_context *art, cairo_t *cairo, ui_rect box, const orbit_picture *orbit,
               double scale) {
    if (orbit->zoomed) { // and so about to be dragged, with a new picture for every frame
        draw_system_sky(art, cairo, box, orbit);
        draw_system(cairo, orbit, scale);
        return;
    }
    system_subject subject = {orbit, {box.x, box.y}, scale};
    uint64_t key = hash_int(hash_int(art_orbit_key(orbit), box.x), box.y);
    art_begin_batch(art, cairo);
    art_stamp(art, cairo, box, (art_sprite){sketch_system, &subject, key, !orbit->corner}, 1);
    art_end_batch(art);
}

// What lies over them.

void art_lane(cairo_t *cairo, const space_lane *lane) {
    ui_point from = lane->from, via = lane->via, to = lane->to;
    cairo_move_to(cairo, to.x, to.y); // so that dots hold still as a ship eats them
    cairo_curve_to(cairo, (to.x + 2 * via.x) / 3.0, (to.y + 2 * via.y) / 3.0,
                   (from.x + 2 * via.x) / 3.0, (from.y + 2 * via.y) / 3.0, from.x, from.y);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    if (lane->rim_width) {
        art_color(cairo, lane->rim, 1);
        cairo_set_line_width(cairo, lane->width + 2 * lane->rim_width);
        cairo_stroke_preserve(cairo);
    }
    cairo_set_dash(cairo, (const double[]){0, 2.6 * lane->width}, lane->dotted ? 2 : 0, 0);
    art_stroke(cairo, lane->color, lane->width);
}

static void draw_berth(cairo_t *cairo, ui_rect box, uint32_t color, double opacity, double scale) {
    if (!ui_is_empty(box)) {
        art_rounded_box(cairo, box, scale, 10 * scale);
        art_color(cairo, color, 0.08);
        cairo_fill_preserve(cairo);
        art_color(cairo, color, opacity);
        cairo_set_line_width(cairo, 2 * scale);
        cairo_stroke(cairo);
    }
}

void art_berths(cairo_t *cairo, const battle_picture *battle, double scale) {
    for (int i = 0; i < BATTLE_CELLS; i++) {
        draw_berth(cairo, battle->berths[i], ORBIT, 0.2, scale);
    }
    draw_berth(cairo, battle->cursor, ui_tone_color(UI_ACCENT), 1, scale);
    draw_berth(cairo, battle->lifted, ui_tone_color(UI_GOOD), 1, scale);
}
