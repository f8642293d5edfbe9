// The palette, and the few shapes that everything is drawn from.
#pragma once

#include "widgets/geometry.h"

#include <cairo.h>
#include <math.h>

enum {
    ART_PAGE = 0x170C1F,
    ART_GROUND = 0x1C1226,
    ART_PANEL = 0x24142E,
    ART_RAISED = 0x30203B,
    ART_BORDER = 0x3E2D47,
    ART_CONTROL = 0x44334E,
    ART_EDGE = 0x5C4868,
    ART_STEEL = 0xC9C2D6,
    ART_OUTLINE = 0x33202B,
    ART_SHADOW = 0x2A0C24,
    ART_CREAM = 0xFFF4DC,
    ART_WHITE = 0xFFFFFF,
    ART_BLACK = 0x000000,
};

void art_color(cairo_t *cairo, uint32_t color, double opacity);
void art_color_stop(cairo_pattern_t *gradient, double offset, uint32_t color, double opacity);
// Makes the gradient the source, and lets go of it.
void art_use_gradient(cairo_t *cairo, cairo_pattern_t *gradient);

// These add to the path.
void art_rounded(cairo_t *cairo, double x, double y, double width, double height, double radius);
void art_rounded_box(cairo_t *cairo, ui_rect box, double inset, double radius);
void art_circle(cairo_t *cairo, double x, double y, double radius);
void art_line(cairo_t *cairo, double x, double y, double to_x, double to_y);
void art_polyline(cairo_t *cairo, const double *xy, int number_count);
#define ART_POLYLINE(cairo, ...) \
    art_polyline(cairo, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})))

// These use up the path.
void art_fill(cairo_t *cairo, uint32_t color);
void art_stroke(cairo_t *cairo, uint32_t color, double width); // with round ends
void art_fill_and_stroke(cairo_t *cairo, uint32_t fill, uint32_t stroke, double width);

void art_glow(cairo_t *cairo, double x, double y, double radius, uint32_t color, double opacity);
// From 0 to 1, and always the same for the same arguments.
double art_chance(int subject, int index);
