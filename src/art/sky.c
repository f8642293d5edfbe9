// Backdrops: stars, the light behind the jar, and the title screen's sky.
#include "art/art.h"

static void sketch_stars(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art, (void)subject;
    for (int i = 0; i < size.x * size.y / 3600; i++) {
        double brightness = art_chance(2, i);
        art_circle(cairo, 2 + art_chance(0, i) * (size.x - 4), 2 + art_chance(1, i) * (size.y - 4),
                   0.6 + 0.8 * brightness * brightness);
        art_color(cairo, ART_STEEL, 0.2 + 0.45 * brightness);
        cairo_fill(cairo);
    }
}

void art_stars(art_context *art, cairo_t *cairo, ui_rect box) {
    art_stamp(art, cairo, box, (art_sprite){sketch_stars}, 1);
}

static void sketch_glow(cairo_t *cairo, art_context *art, ui_point size, const void *color) {
    sketch_stars(cairo, art, size, NULL);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, MIN(size.x, size.y * 1.3) / 2.0, size.y / 2.0);
    art_glow(cairo, 0, 0, 1, *(const uint32_t *)color, 0.5);
}

void art_jar_glow(art_context *art, cairo_t *cairo, ui_rect box, uint32_t color) {
    art_stamp(art, cairo, box, (art_sprite){sketch_glow, &color, color}, 1);
}

static void sketch_sky(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    uint32_t color = *(const uint32_t *)subject;
    double height = size.y;
    art_glow(cairo, size.x * 0.36, height * 0.25, height * 0.5, color, 0.16);
    art_glow(cairo, size.x * 0.85, height * 0.1, height * 0.7, 0x5A6CF5, 0.12);
    sketch_stars(cairo, art, size, NULL);

    // The rim of a world, along the bottom.
    double radius = size.x * 2.4;
    double middle = height * 0.83 + radius;
    cairo_pattern_t *air = cairo_pattern_create_radial(size.x / 2.0, middle, radius - height * 0.2,
                                                       size.x / 2.0, middle, radius + height * 0.1);
    art_color_stop(air, 0, ART_PAGE, 1);
    art_color_stop(air, 0.662, 0x1B2F5C, 1);
    art_color_stop(air, 0.667, 0x5AA9F5, 0.6);
    art_color_stop(air, 0.72, 0x3F6FD0, 0.2);
    art_color_stop(air, 1, 0x3F6FD0, 0);
    art_use_gradient(cairo, air);
    cairo_rectangle(cairo, 0, height * 0.7, size.x, height * 0.3);
    cairo_fill(cairo);
}

void art_title_sky(art_context *art, cairo_t *cairo, ui_rect box, uint32_t color) {
    art_stamp(art, cairo, box, (art_sprite){sketch_sky, &color, color}, 1);
}

void art_sparks(cairo_t *cairo, spark_shower shower, double scale) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    for (const placed_spark *spark = shower.sparks; spark < shower.sparks + shower.count; spark++) {
        double life = 1 - spark->fade;
        art_line(cairo, spark->tail_x, spark->tail_y, spark->x, spark->y);
        art_color(cairo, spark->color, 0.7 * life);
        cairo_set_line_width(cairo, (1 + 2 * life) * scale);
        cairo_stroke(cairo);
        art_circle(cairo, spark->x, spark->y, (1 + 1.6 * life) * scale);
        art_color(cairo, ui_mix_colors(spark->color, ART_WHITE, 0.6 * life), life);
        cairo_fill(cairo);
    }
}
