#include "art/art.h"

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
