// The jar, drawn in units of its own: 212 across and 288 high, about the middle of its base.
#include "art/art.h"

#include "base/hash.h"

enum { SQUASH_STEPS = 6 };

typedef struct {
    jar_look look;
    int squash;
} jar_subject;

static void trace_glass(cairo_t *cairo) {
    cairo_move_to(cairo, -80, -244);
    cairo_line_to(cairo, 80, -244);
    cairo_curve_to(cairo, 98, -236, 106, -222, 106, -200);
    cairo_line_to(cairo, 106, -28);
    cairo_curve_to(cairo, 106, -9, 97, 0, 78, 0);
    cairo_line_to(cairo, -78, 0);
    cairo_curve_to(cairo, -97, 0, -106, -9, -106, -28);
    cairo_line_to(cairo, -106, -200);
    cairo_curve_to(cairo, -106, -222, -98, -236, -80, -244);
}

// Light falls from the left on anything round.
static void use_roundness(cairo_t *cairo, uint32_t color, double depth) {
    cairo_pattern_t *shading = cairo_pattern_create_linear(-106, 0, 106, 0);
    art_color_stop(shading, 0, ui_mix_colors(color, 0x5A2400, 0.18 * depth), 1);
    art_color_stop(shading, 0.36, ui_mix_colors(color, 0xFFD070, 0.25 * depth), 1);
    art_color_stop(shading, 1, ui_mix_colors(color, 0x5A2400, 0.42 * depth), 1);
    art_use_gradient(cairo, shading);
}

static void draw_paper(cairo_t *cairo, art_studio *studio, jar_look look) {
    jar_label_colors label = jar_label(look);
    cairo_rectangle(cairo, -106, -172, 212, 112);
    art_fill(cairo, label.ink);
    cairo_rectangle(cairo, -106, -165, 212, 98);
    use_roundness(cairo, label.paper, 0.25);
    cairo_fill(cairo);
    studio_text_path(studio, cairo, (art_font){34, 800}, look.name, 0, -129, 156);
    art_fill(cairo, label.ink);
    studio_text_path(studio, cairo, (art_font){14, 600}, look.small_print, 0, -95, 164);
    art_fill(cairo, ui_mix_colors(look.butter_color, 0x5A2400, 0.5));
}

static void draw_lid(cairo_t *cairo, uint32_t color) {
    art_rounded(cairo, -94, -288, 188, 48, 10);
    use_roundness(cairo, color, 0.4);
    cairo_fill(cairo);
    for (int i = -6; i <= 6; i++) {
        art_line(cairo, 13 * i, -280, 13 * i, -248);
    }
    art_stroke(cairo, ui_mix_colors(color, ART_BLACK, 0.24), 3);
}

static void sketch_jar(cairo_t *cairo, art_studio *studio, ui_point size, const void *subject) {
    const jar_subject *jar = subject;
    double unit = size.y / 304.0;
    double squash = 0.07 * jar->squash / SQUASH_STEPS;
    cairo_translate(cairo, size.x / 2.0, size.y - 6 * unit);
    cairo_scale(cairo, unit * (1 + squash), unit * (1 - squash));

    trace_glass(cairo);
    use_roundness(cairo, jar->look.butter_color, 1);
    cairo_fill(cairo);
    draw_paper(cairo, studio, jar->look);
    art_rounded(cairo, -93, -213, 9, 194, 4.5);
    art_color(cairo, ART_WHITE, 0.28);
    cairo_fill(cairo);
    draw_lid(cairo, jar->look.lid_color);
}

void art_jar(art_studio *studio, cairo_t *cairo, ui_rect box, jar_look look, double squash) {
    jar_subject jar = {look, (int)lround(squash * SQUASH_STEPS)};
    uint64_t key = hash_int(jar_look_hash(look), jar.squash);
    studio_stamp(studio, cairo, box, (art_sprite){sketch_jar, &jar, key}, 1);
}
