// Planets, moons and gates, with a radius of 20 units.
#include "art/art.h"
#include "art/figure.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

enum { RADIUS = 20, REACH = 2, LIGHT_STEPS = 24 }; // rings and air reach to twice the radius

typedef struct {
    const char *look, *surface;
    const char *outline; // if it isn't round
    bool air, built;
    double rings, tilt; // their width, and degrees
} world_plan;

static const world_plan plans[] = {
    {"cratered",
     "black@28: circle -8 -7 5 circle 7 4 6.5 circle -5 11 3.4 circle 9 -11 3 circle -15 3 2.4; "
     "white@35 1: arc -8 -7 5 20 160 arc 7 4 6.5 20 160"},
    {"clouded",
     "white@45 4: wave -22 -9 -8 -16 6 -7 22 -13 wave -22 9 -6 2 8 12 22 5; "
     "dark@35 3: wave -22 0 -8 -7 6 2 22 -4 wave -16 16 -4 11 10 19",
     .air = true},
    {"continents",
     "#5FBF6A: blob -19 -12 -4 -16 -2 -6 -9 -2 -1 4 -4 18 -10 8 -11 0 blob 4 -14 21 -12 19 0 14 "
     "13 8 10 8 1 1 -3; white: oval 0 -20 10 3.5 0 oval 0 21 9 3 0; "
     "white@70 2: wave -14 7 -6 4 3 8 wave 2 -8 8 -11 15 -7",
     .air = true},
    {"maria", "black@25: blob -15 -8 -4 -17 5 -9 -2 -3 -6 7 -16 3 circle 8 -3 5 circle 12 6 3; "
              "white@70: star 0 13 5 1.4 6"},
    {"dusty",
     "dark@60: blob -20 -2 -6 -7 4 0 16 -6 20 3 4 8 -8 2; dark 1.3: line -12 10 -3 12 7 11; "
     "white: oval 0 -19 9 4.5 0; light: circle -9 -10 2.2"},
    {"rubble", "black@28: circle -6 -5 4.5 circle 8 6 4 circle -7 9 2.6; white@85: circle 6 -6 1.8",
     .outline = "blob -21 -2 -13 -17 2 -15 14 -19 21 -2 15 8 12 19 -4 15 -17 16"},
    {"banded", "#A8683F@75 3.6: wave -22 -8 -8 -6 8 -9 22 -7 wave -22 4 -8 6 8 3 22 5; "
               "paper@65 2.4: line -22 -1.5 22 -1.5 line -20 -13.5 20 -13.5; "
               "dark@45 2.4: line -20 14 20 14; #D2502F: oval 6 8 5.5 3.4 0"},
    {"ringed", "dark@35 3: line -22 -1 22 -15 line -20 16 22 2; paper@50 2.5: line -22 -7 18 -20",
     .rings = 5.5, .tilt = -18},
    {"tilted", "white@30 5: line -9 -22 -16 20; dark@20 4: line 13 -20 6 22", .air = true,
     .rings = 1.6, .tilt = 100},
    {"cracked",
     "#B5653F 1.2: wave -20 -6 -4 -10 8 2 20 4 wave -12 17 -6 0 8 -19 wave -19 6 0 6 12 16 line "
     "6 -8 18 -9"},
    {"hazy",
     "dark@55: blob -12 -16 2 -19 6 -11 -5 -8 blob 0 4 14 0 13 10 3 11; "
     "light@45 6: line -22 -1 22 -4",
     .air = true},
    {"stormy",
     "dark@70: oval -5 -2 7 4.4 0; "
     "white@80 1.5: wave -13 5 -4 7 4 4 line 4 -10 14 -9 line 2 12 10 12; "
     "dark@35 3: line -20 -15 20 -15",
     .air = true},
    {"frosted", "#6E4632@80: blob -24 0 -8 0 -4 10 -12 19; "
                "paper: circle 1 2 5.4 circle 9.5 2 5.4 poly -3.6 5 14.1 5 5.2 15; "
                "white@40: oval 0 -18 12 5 0"},
    {"gate",
     "own@30: circle 0 0 16; light 1.6: wave 0 0 4 -2 3 6 -7 5 -7 -7 6 -10 12 0; "
     "body 4: circle 0 0 17; own: both box -3 13 6 8 1.5 box -21 -3 8 6 1.5 box 13 -3 8 6 1.5",
     .built = true},
    {"molten",
     "#3A1C1C@85: blob -22 -10 -6 -22 -2 -6 -16 1 blob 2 -21 20 -14 18 -2 3 -5 blob -19 4 -2 -2 "
     "1 10 -8 21 blob 4 0 22 2 12 20 3 16; #FFE070: circle 0.5 -3 2.2",
     .air = true},
    {"jungle",
     "#3F8F5A: blob -20 -6 -8 -18 0 -8 -8 2 blob 0 4 14 -4 20 8 4 20; "
     "dark 1.5: wave -18 10 -8 4 -6 14 2 10 wave 2 -16 12 -16 6 -6 17 -8; "
     "light: circle -9 -8 1.5 circle 10 7 1.5 circle 6 12 1.2",
     .air = true},
    {"swirled",
     "dark@45 2: wave 0 -20 -16 -8 -15 14 wave 0 -20 -7 -4 -6 20 wave 0 -20 5 -4 5 20 wave 0 "
     "-20 16 -8 14 14; white@70: circle 0 -18 4"},
};

typedef struct {
    world_picture world;
    int light; // the side that it comes from
} world_subject;

static const world_plan *plan_of(world_picture world) {
    const world_plan *found = plans;
    while (found + 1 < plans + COUNT_OF(plans) &&
           !text_equal(found->look, looks_of_worlds[world.look])) {
        found++;
    }
    return found;
}

static void draw_rings(cairo_t *cairo, const world_plan *plan, uint32_t color, bool near_half) {
    cairo_save(cairo);
    cairo_rotate(cairo, plan->tilt * M_PI / 180);
    cairo_scale(cairo, 1, 0.32);
    for (int ring = 0; ring < 2; ring++) {
        cairo_arc(cairo, 0, 0, 27 + ring * (plan->rings + 1.5), near_half ? 0 : M_PI,
                  near_half ? M_PI : 2 * M_PI);
        art_color(cairo, ui_mix_colors(color, ART_WHITE, 0.35), ring ? 0.65 : 0.95);
        cairo_set_line_width(cairo, plan->rings);
        cairo_stroke(cairo);
    }
    cairo_restore(cairo);
}

static void draw_globe(cairo_t *cairo, const world_plan *plan, const world_subject *subject) {
    cairo_save(cairo);
    art_figure_path(cairo, plan->outline ? plan->outline : "circle 0 0 20");
    cairo_clip(cairo);
    art_color(cairo, subject->world.color, 1);
    cairo_paint(cairo);
    // Bands must lie along the rings, so those worlds can only be upside down.
    double turn =
        plan->rings > 0 ? M_PI * (subject->world.turn > 0) : subject->world.turn * M_PI / 180;
    cairo_rotate(cairo, turn);
    art_figure(cairo, plan->surface, (figure_inks){subject->world.color, ART_STEEL});
    cairo_rotate(cairo, -turn);

    double angle = 2 * M_PI * subject->light / LIGHT_STEPS;
    double x = cos(angle) * RADIUS / 2;
    double y = sin(angle) * RADIUS / 2;
    cairo_pattern_t *light = cairo_pattern_create_radial(x, y, 0, x, y, 1.6 * RADIUS);
    art_color_stop(light, 0, ART_WHITE, 0.22);
    art_color_stop(light, 0.5, ART_PAGE, 0);
    art_color_stop(light, 1, ART_PAGE, 0.8);
    art_use_gradient(cairo, light);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

static void sketch_world(cairo_t *cairo, art_context *art, ui_point size, const void *data) {
    (void)art;
    const world_subject *subject = data;
    const world_plan *plan = plan_of(subject->world);
    uint32_t color = subject->world.color;
    double unit = size.x / (2.0 * REACH * RADIUS);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, unit, unit);
    if (plan->air || plan->built) {
        art_glow(cairo, 0, 0, 1.55 * RADIUS, color, plan->air ? 1 : 0.6);
    }
    if (plan->built) {
        art_figure(cairo, plan->surface, (figure_inks){color, ART_STEEL});
    } else if (plan->rings > 0) {
        draw_rings(cairo, plan, color, false);
        draw_globe(cairo, plan, subject);
        draw_rings(cairo, plan, color, true);
    } else {
        draw_globe(cairo, plan, subject);
    }
}

void art_world(art_context *art, cairo_t *cairo, ui_point at, int radius, world_picture world,
               double light_angle) {
    world_subject subject = {world, (int)lround(light_angle / (2 * M_PI) * LIGHT_STEPS)};
    int reach = REACH * MAX(radius, 1);
    art_stamp(art, cairo, (ui_rect){at.x - reach, at.y - reach, 2 * reach, 2 * reach},
              (art_sprite){sketch_world, &subject, hash_bytes(0, &subject, sizeof subject)}, 1);
}
