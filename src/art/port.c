// A port, and the captain's ship above its pad. Each is one bitmap.
#include "art/art.h"

#include "art/sprites.h"
#include "base/hash.h"

enum { NIGHT = 0x1B1648, PLUM = 0x2E1F50, STARS_IN_A_THOUSAND_UNITS = 130 };

// The sheets' lettering, which the game writes in its own font.
static const struct {
    sprite_id on;
    const char *text;
    short x, y, pixels, width, degrees; // from the top left of its frame
    uint32_t color;
} signs[] = {
    {SPRITE_VISTA_APIARY, "QUEUE HERE", 738, 330, 12, 98, 3, 0x5B5060},
    {SPRITE_VISTA_APIARY, "IN TRIPLICATE", 737, 346, 12, 98, 3, 0x5B5060},
    {SPRITE_VISTA_CARPARK, "RESERVED: M.", 385, 298, 12, 102, 0, 0x5B5060},
    {SPRITE_VISTA_CARPARK, "Back in a minute", 385, 314, 12, 102, 0, 0x5B5060},
    {SPRITE_VISTA_CARPARK, "← SALT →", 617, 344, 12, 64, -4, 0xFFFFFF},
    {SPRITE_VISTA_HEDGE, "GATE: EXACT", 732, 332, 12, 102, -3, 0x5B5060},
    {SPRITE_VISTA_HEDGE, "CHANGE ONLY", 733, 348, 12, 102, -3, 0x5B5060},
    {SPRITE_VISTA_HOTELS, "Sorry about", 526, 254, 12, 74, 6, 0x5B5060},
    {SPRITE_VISTA_HOTELS, "the gap. M.", 524, 270, 12, 74, 6, 0x5B5060},
    {SPRITE_VISTA_ICEBOX, "Back in", 636, 344, 12, 68, -5, 0x5B5060},
    {SPRITE_VISTA_ICEBOX, "a minute", 638, 360, 12, 68, -5, 0x5B5060},
    {SPRITE_VISTA_SIDEWAYS, "THIS WAY UP", 690, 252, 12, 78, 90, 0x5B5060},
    {SPRITE_TOWN_APIARY, "ARCHIVES", 246, 144, 13, 90, 0, 0xFFE7A8},
    {SPRITE_TOWN_CARPARK, "TICKETS", 249, 149, 13, 72, 0, 0xFFFFFF},
    {SPRITE_TOWN_HOME, "THE KITCHEN", 104, 147, 14, 120, 0, 0xFFF4DC},
    {SPRITE_TOWN_HOTELS, "THE RINGSIDE", 88, 76, 10, 80, 0, 0xFFF4DC},
    {SPRITE_TOWN_HOTELS, "SEA VIEW", 197, 128, 10, 62, 0, 0xFFF4DC},
    {SPRITE_TOWN_ICEBOX, "PLANET", 246, 136, 26, 118, -2, 0xFFF4DC},
    {SPRITE_TOWN_ICEBOX, "Pop. 212", 248, 172, 12, 72, 0, 0x5B5060},
    {SPRITE_TOWN_SIDEWAYS, "ROOMS", 23, 138, 17, 84, 90, 0xFFF4DC},
    {SPRITE_TOWN_TOWER, "HARD HATS", 99, 157, 14, 104, 0, 0xFFF4DC},
    {SPRITE_TOWN_WHISK, "SHIPYARD", 110, 163, 14, 120, 0, 0x24344E},
    {SPRITE_TOWN_UNDERGROUND, "TOWN ↓", 110, 159, 13, 60, 0, 0x5B5060},
    {SPRITE_TOWN_JUMP, "GIFT SHOP", 110, 119, 18, 124, 0, 0xFFF4DC},
    {SPRITE_YACHT, "BEIGE", 108, 44, 12, 60, 0, 0x7A6040},
};

static void put(art_context *art, cairo_t *cairo, sprite_look look, double x, double y,
                double scale) {
    if (look.id == NO_SPRITE) {
        return;
    }
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, scale, scale);
    art_draw_sprite(cairo, look, 0, 0);
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (signs[i].on == look.id) {
            cairo_save(cairo);
            cairo_translate(cairo, signs[i].x, signs[i].y);
            cairo_rotate(cairo, signs[i].degrees * M_PI / 180);
            art_color(cairo, signs[i].color, 1);
            art_write_fitted(art, cairo, (art_font){signs[i].pixels, 800}, signs[i].text, 0, 0,
                             signs[i].width);
            cairo_restore(cairo);
        }
    }
    cairo_restore(cairo);
}

static void draw_sky(cairo_t *cairo, const port_picture *port, double top) {
    cairo_pattern_t *sky =
        cairo_pattern_create_linear(0, top, 0, port->land == NO_SPRITE ? 160 : -30);
    art_color_stop(sky, 0, port->zenith, 1);
    art_color_stop(sky, 0.55, port->sky, 1);
    art_color_stop(sky, 1, port->horizon, 1);
    art_use_gradient(cairo, sky);
    cairo_paint(cairo);
    art_glow(cairo, 120, top, 460, NIGHT, 0.55); // behind the port's name
    int count = (int)port->right * STARS_IN_A_THOUSAND_UNITS / 1000 * port->stars / 100;
    for (int i = 0; i < count; i++) {
        double size = art_chance(i, 3);
        art_circle(cairo, port->right * art_chance(i, 1),
                   top * (1 - art_chance(i, 2) * port->stars / 90), 0.7 + 1.3 * size * size);
        art_color(cairo, ART_CREAM, 0.3 + 0.6 * size);
        cairo_fill(cairo);
    }
}

static void draw_land(art_context *art, cairo_t *cairo, const port_picture *port) {
    sprite_look land = {port->land,
                        {ui_mix_colors(port->ground, port->horizon, 0.55), port->ground,
                         ui_mix_colors(port->ground, ART_CREAM, 0.35),
                         ui_mix_colors(port->ground, PLUM, 0.28)}};
    cairo_pattern_t *depth = cairo_pattern_create_linear(0, 30, 0, 320);
    art_color_stop(depth, 0, port->ground, 1);
    art_color_stop(depth, 1, ui_mix_colors(port->ground, PLUM, 0.7), 1);
    art_use_gradient(cairo, depth);
    cairo_rectangle(cairo, 0, 0, port->right, 2000);
    cairo_fill(cairo);
    int pitch = art_sprite_size(land.id).x;
    for (int x = (int)port->right + 1; x > 0; x -= pitch) {
        put(art, cairo, land, x - pitch, -170, 1);
    }
}

// A large one and a small one, standing on the ground.
static void draw_landmark(art_context *art, cairo_t *cairo, const port_picture *port) {
    sprite_look look = {port->landmark, {0xF2A93B, 0x3E9B84, 0xF2A93B, ART_CREAM}};
    ui_point size = art_sprite_size(look.id);
    put(art, cairo, look, port->right - 170, -22 - size.y, 1);
    put(art, cairo, look, port->right - 330, 14 - size.y * 1.7, 1.7);
}

// So that cards stand out from any world.
static void shade_below_deck(cairo_t *cairo) {
    cairo_pattern_t *shade = cairo_pattern_create_linear(0, BELOW_DECK, 0, 170);
    art_color_stop(shade, 0, PLUM, 0);
    art_color_stop(shade, 1, PLUM, 0.6);
    art_use_gradient(cairo, shade);
    cairo_paint(cairo);
}

static void enter_stage(cairo_t *cairo, const port_picture *port) {
    cairo_save(cairo);
    cairo_translate(cairo, 0, port->deck);
    cairo_scale(cairo, port->unit, port->unit);
}

static void sketch_port(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const port_picture *port = subject;
    double unit = port->unit;
    cairo_push_group(cairo); // since a rounded clip would slow every shape
    enter_stage(cairo, port);
    draw_sky(cairo, port, -port->deck / unit);
    cairo_restore(cairo);
    if (port->globe_radius) {
        ui_point at = {(int)((port->right - 370) * unit),
                       port->deck - (int)((305 - port->globe_radius) * unit)};
        art_world(art, cairo, at, (int)(port->globe_radius * unit), port->globe);
    }
    enter_stage(cairo, port);
    if (port->land != NO_SPRITE) {
        draw_land(art, cairo, port);
    }
    put(art, cairo, (sprite_look){port->vista}, port->right - 820, -360, 1);
    if (port->landmark != NO_SPRITE) {
        draw_landmark(art, cairo, port);
    }
    if (port->yacht) {
        put(art, cairo, (sprite_look){SPRITE_YACHT}, port->pad - 70, -322, 1);
    }
    if (port->pirates) {
        put(art, cairo, (sprite_look){SPRITE_BLACK_FLAG}, port->pad - 215, -130, 1);
    }
    uint32_t paint = ui_mix_colors(port->ground, ART_CREAM, 0.4);
    sprite_look town = {port->town, {paint, ui_mix_colors(paint, PLUM, 0.3)}};
    put(art, cairo, town, MAX(port->pad - 600, 0) / 2, -240, 1);
    put(art, cairo, (sprite_look){SPRITE_PIER}, port->pad - 920, 0, 1);
    put(art, cairo, (sprite_look){SPRITE_PAD}, port->pad - 200, -110, 1);
    shade_below_deck(cairo);
    cairo_restore(cairo);
    cairo_pop_group_to_source(cairo);
    art_rounded(cairo, 0, 0, size.x, size.y, port->corner);
    cairo_fill(cairo);
}

void art_port(art_context *art, cairo_t *cairo, ui_rect box, const port_picture *port) {
    art_stamp(art, cairo, box, (art_sprite){sketch_port, port, hash_bytes(0, port, sizeof *port)},
              1);
}

// The exhaust, the runabout and its passenger have one frame.
static void sketch_visitor(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const visitor_picture *visitor = subject;
    art_fit_sprite(cairo, SPRITE_RUNABOUT, size);
    if (!visitor->is_runabout) {
        cairo_translate(cairo, 222, 120);
        cairo_scale(cairo, 3, 3);
        art_draw_ship(cairo, visitor->ship);
        return;
    }
    put(art, cairo, (sprite_look){visitor->burning ? SPRITE_EXHAUST : NO_SPRITE}, 0, 0, 1);
    put(art, cairo, (sprite_look){SPRITE_RUNABOUT}, 0, 0, 1);
    put(art, cairo, (sprite_look){visitor->has_passenger ? SPRITE_PASSENGER : NO_SPRITE}, 0, 0, 1);
    art_color(cairo, 0x23407F, 1);
    art_write_fitted(art, cairo, (art_font){12, 800}, visitor->name, 211, 126, 70);
}

void art_visitor(art_context *art, cairo_t *cairo, ui_rect box, const visitor_picture *visitor) {
    if (!ui_is_empty(box)) {
        uint64_t key = hash_bytes(0, visitor, sizeof *visitor);
        art_stamp(art, cairo, box, (art_sprite){sketch_visitor, visitor, key}, 1);
    }
}
