#include "art/shapes.h"

#include "base/hash.h"

static double channel(uint32_t color, int shift) {
    return (color >> shift & 0xFF) / 255.0;
}

void art_color(cairo_t *cairo, uint32_t color, double opacity) {
    cairo_set_source_rgba(cairo, channel(color, 16), channel(color, 8), channel(color, 0), opacity);
}

void art_color_stop(cairo_pattern_t *gradient, double offset, uint32_t color, double opacity) {
    cairo_pattern_add_color_stop_rgba(gradient, offset, channel(color, 16), channel(color, 8),
                                      channel(color, 0), opacity);
}

void art_use_gradient(cairo_t *cairo, cairo_pattern_t *gradient) {
    cairo_set_source(cairo, gradient);
    cairo_pattern_destroy(gradient);
}

void art_rounded(cairo_t *cairo, double x, double y, double width, double height, double radius) {
    if (width <= 0 || height <= 0) {
        return;
    }
    radius = MIN(radius, MIN(width, height) / 2);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x + width - radius, y + radius, radius, -M_PI_2, 0);
    cairo_arc(cairo, x + width - radius, y + height - radius, radius, 0, M_PI_2);
    cairo_arc(cairo, x + radius, y + height - radius, radius, M_PI_2, M_PI);
    cairo_arc(cairo, x + radius, y + radius, radius, M_PI, 3 * M_PI_2);
    cairo_close_path(cairo);
}

void art_rounded_box(cairo_t *cairo, ui_rect box, double inset, double radius) {
    art_rounded(cairo, box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset,
                radius);
}

void art_circle(cairo_t *cairo, double x, double y, double radius) {
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, x, y, radius, 0, 2 * M_PI);
}

void art_line(cairo_t *cairo, double x, double y, double to_x, double to_y) {
    cairo_move_to(cairo, x, y);
    cairo_line_to(cairo, to_x, to_y);
}

void art_polyline(cairo_t *cairo, const double *xy, int number_count) {
    cairo_new_sub_path(cairo);
    for (int i = 0; i + 1 < number_count; i += 2) {
        cairo_line_to(cairo, xy[i], xy[i + 1]);
    }
}

void art_fill(cairo_t *cairo, uint32_t color) {
    art_color(cairo, color, 1);
    cairo_fill(cairo);
}

void art_stroke(cairo_t *cairo, uint32_t color, double width) {
    art_color(cairo, color, 1);
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cairo);
}

void art_fill_and_stroke(cairo_t *cairo, uint32_t fill, uint32_t stroke, double width) {
    art_color(cairo, fill, 1);
    cairo_fill_preserve(cairo);
    art_stroke(cairo, stroke, width);
}

void art_glow(cairo_t *cairo, double x, double y, double radius, uint32_t color, double opacity) {
    cairo_pattern_t *light = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    for (int i = 0; i <= 8; i++) {
        art_color_stop(light, i / 8.0, color, opacity * (1 + cos(M_PI * i / 8)) / 2);
    }
    art_use_gradient(cairo, light);
    art_circle(cairo, x, y, radius);
    cairo_fill(cairo);
}

double art_chance(int subject, int index) {
    return (double)(random_at(0, 0, (uint64_t)subject, index) % 10000) / 10000;
}
