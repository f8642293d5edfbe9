// The jar, drawn in units of its own: 212 across and 288 high, about the middle of its base.
#include "art/art.h"

#include "art/figure.h"
#include "base/hash.h"
#include "base/text.h"

enum { SQUASH_STEPS = 6 };

typedef struct {
    jar_look look;
    int squash;
} jar_subject;

typedef struct {
    const char *style;
    const char *glass;            // an outline
    const char *filling, *charms; // figures: within the glass, and over everything
} jar_plan;

static const jar_plan plans[] = {
    {"plain",
     "blob -80 -244 0 -244 80 -244 106 -236 106 -170 106 -56 106 0 50 0 -50 0 -106 0 -106 -56 "
     "-106 -170 -106 -236",
     "", ""},
    {"honey", "poly -76 -244 76 -244 110 -190 110 -44 80 0 -80 0 -110 -44 -110 -190",
     "#FFC93A: box -110 -246 220 32 0 box -66 -230 20 46 10 box -14 -230 18 32 9 box 40 -230 22 "
     "52 11; "
     "dark@45 2.5: star -52 -30 20 20 3 star -17 -30 20 20 3 star 18 -30 20 20 3 star 53 -30 20 "
     "20 3",
     "white@85: oval 78 -226 9 15 -20 oval 92 -224 8 13 25; #FFD23A: oval 84 -206 19 13 -10; "
     "black 4: line 81 -216 84 -195 line 91 -216 94 -198; black: circle 72 -206 2.2"},
    {"whipped",
     "blob -84 -244 0 -244 84 -244 120 -225 112 -130 96 -40 90 0 40 0 -40 0 -90 0 -96 -40 -112 "
     "-130 -120 -225",
     "paper@70 11: wave -120 -212 -70 -236 -20 -200 40 -232 120 -204 wave -110 -22 -50 -48 0 "
     "-14 60 -44 110 -20; #C8553D@45 8: wave -120 -188 -60 -208 -10 -180 120 -192; "
     "#C8553D: oval 48 -196 21 12 0",
     "black 7: poly -70 -62 -88 -30 -74 -30 -82 -6 -56 -40 -69 -40 -58 -62; "
     "#FFE070: poly -70 -62 -88 -30 -74 -30 -82 -6 -56 -40 -69 -40 -58 -62"},
    {"crunchy", "box -106 -244 212 244 16",
     "light: poly -70 -222 -52 -228 -46 -210 -64 -204 poly 4 -200 20 -208 30 -192 12 -184 poly "
     "58 -230 76 -226 72 -210 56 -214 poly -56 -40 -38 -46 -32 -26 -50 -22 poly 28 -30 46 -38 "
     "54 -18 34 -12; "
     "dark: poly -26 -228 -12 -232 -8 -218 -22 -214 poly -46 -192 -32 -194 -32 -180 -44 -180 "
     "poly 66 -196 82 -194 78 -180 64 -184 poly -12 -44 4 -48 6 -32 -8 -30 poly 70 -48 86 -46 "
     "82 -32 68 -36 poly -80 -22 -66 -22 -68 -10 -82 -12",
     "#E6CF9A 7: wave -104 -66 -128 -44 -96 -34 0 -40 96 -62 126 -80 106 -92"},
    {"swirl",
     "blob -70 -244 0 -244 70 -244 104 -226 120 -120 104 -14 70 0 0 0 -70 0 -104 -14 -120 -120 "
     "-104 -226",
     "#E3B778 15: wave -130 -170 -60 -236 30 -196 120 -260 wave -130 -116 -40 -196 40 -160 130 "
     "-216 wave -130 -10 -50 -70 30 -30 130 -90 wave -90 24 -20 -26 50 6 130 -40",
     ""},
    {"diamond", "poly -72 -244 72 -244 116 -184 104 -56 62 0 -62 0 -104 -56 -116 -184",
     "white@30: poly -72 -244 -40 -176 -116 -184 poly 0 -244 40 -176 -40 -176 poly -104 -56 -34 "
     "-60 -62 0; "
     "dark@25: poly 72 -244 116 -184 40 -176 poly 34 -60 104 -56 62 0 poly -34 -60 34 -60 0 0",
     "white: star 92 -206 24 4 4 star -84 -34 16 3 4 star 52 -26 10 2 4"},
    {"night",
     "blob -60 -244 0 -244 60 -244 96 -222 98 -150 112 -40 112 0 50 0 -50 0 -112 0 -112 -40 -98 "
     "-150 -96 -222",
     "#2A2358: box -120 -250 240 84 0 wave -130 -70 -110 -20 -40 -50 30 -18 110 -46 130 -70; "
     "paper: circle 40 -206 20; #2A2358: circle 50 -212 18; "
     "paper: star -48 -212 9 3 4 star -12 -192 6 2 4 star -8 -226 5 2 4",
     ""},
    {"star",
     "blob -78 -244 0 -244 78 -244 112 -232 112 -150 104 -60 116 0 50 0 -50 0 -116 0 -104 -60 "
     "-112 -150 -112 -232",
     "#C2306B 20: wave -130 -196 -60 -226 10 -186 70 -220 130 -196 wave -130 -24 -60 -48 10 -14 "
     "70 -44 130 -22; "
     "#FFE9A8: star -56 -210 9 4 5 star 8 -198 7 3 5 star 66 -208 9 4 5 star -52 -36 8 3.5 5 "
     "star 62 -33 8 3.5 5",
     "#7A4A10 6: star 0 -264 27 12 5; #FFD23A: star 0 -264 27 12 5; "
     "white: star -112 -252 12 2.5 4 star 114 -236 9 2 4"},
};

static const jar_plan *plan_of(jar_look look) {
    for (int i = 0; look.style && i < COUNT_OF(plans); i++) {
        if (text_equal(plans[i].style, look.style)) {
            return &plans[i];
        }
    }
    return plans;
}

// Light falls from the left on anything round.
static void use_roundness(cairo_t *cairo, uint32_t color, double depth) {
    cairo_pattern_t *shading = cairo_pattern_create_linear(-106, 0, 106, 0);
    art_color_stop(shading, 0, ui_mix_colors(color, 0x5A2400, 0.18 * depth), 1);
    art_color_stop(shading, 0.36, ui_mix_colors(color, 0xFFD070, 0.25 * depth), 1);
    art_color_stop(shading, 1, ui_mix_colors(color, 0x5A2400, 0.42 * depth), 1);
    art_use_gradient(cairo, shading);
}

static void draw_paper(cairo_t *cairo, art_context *art, jar_look look) {
    jar_label_colors label = jar_label(look);
    cairo_rectangle(cairo, -120, -172, 240, 112);
    art_fill(cairo, label.ink);
    cairo_rectangle(cairo, -120, -165, 240, 98);
    use_roundness(cairo, label.paper, 0.25);
    cairo_fill(cairo);
    art_color(cairo, label.ink, 1);
    art_write_fitted(art, cairo, (art_font){34, 800}, look.name, 0, -129, 156);
    art_color(cairo, ui_mix_colors(look.butter_color, 0x5A2400, 0.5), 1);
    art_write_fitted(art, cairo, (art_font){14, 600}, look.small_print, 0, -95, 164);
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

static void sketch_jar(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const jar_subject *jar = subject;
    double unit = MIN(size.y / 304.0, size.x / 262.0);
    double squash = 0.07 * jar->squash / SQUASH_STEPS;
    cairo_translate(cairo, size.x / 2.0, size.y - 6 * unit);
    cairo_scale(cairo, unit * (1 + squash), unit * (1 - squash));

    const jar_plan *plan = plan_of(jar->look);
    figure_inks inks = {jar->look.butter_color};
    cairo_save(cairo);
    art_figure_path(cairo, plan->glass);
    cairo_clip(cairo);
    use_roundness(cairo, jar->look.butter_color, 1);
    cairo_paint(cairo);
    art_figure(cairo, plan->filling, inks);
    draw_paper(cairo, art, jar->look);
    art_figure(cairo, "white@28 9: line -86 -204 -86 -40; black@18: box -120 -244 240 11 0", inks);
    cairo_restore(cairo);
    draw_lid(cairo, jar->look.lid_color);
    art_figure(cairo, plan->charms, inks);
}

void art_jar(art_context *art, cairo_t *cairo, ui_rect box, jar_look look, double squash) {
    jar_subject jar = {look, (int)lround(squash * SQUASH_STEPS)};
    uint64_t key = hash_int(jar_look_hash(look), jar.squash);
    art_stamp(art, cairo, box, (art_sprite){sketch_jar, &jar, key}, 1);
}
