// What floats over a floor: the bubbles that point at parts, and the dial of its output.
#include "art/art.h"

enum { CREAM = 0xFFF4DC, BUBBLE_SHADOW = 0x2A0C24 };

// The tail reaches the edge of `whole` that the body doesn't.
static void trace_bubble(cairo_t *cairo, ui_rect whole, const bubble_picture *bubble,
                         double scale) {
    ui_rect body = bubble->body;
    double radius = MIN(body.height / 2.0, 13 * scale), half = 7 * scale;
    double left = body.x + radius, right = body.x + body.width - radius;
    double top = body.y + radius, bottom = body.y + body.height - radius;
    double root = CLAMP_TO(bubble->points_at, left + half, right - half);
    bool points_up = whole.y < body.y;
    cairo_new_path(cairo);
    cairo_arc(cairo, left, top, radius, M_PI, 1.5 * M_PI);
    if (points_up) {
        cairo_line_to(cairo, root - half, body.y);
        cairo_line_to(cairo, bubble->points_at, whole.y);
        cairo_line_to(cairo, root + half, body.y);
    }
    cairo_arc(cairo, right, top, radius, 1.5 * M_PI, 2 * M_PI);
    cairo_arc(cairo, right, bottom, radius, 0, M_PI_2);
    if (!points_up) {
        cairo_line_to(cairo, root + half, body.y + body.height);
        cairo_line_to(cairo, bubble->points_at, whole.y + whole.height);
        cairo_line_to(cairo, root - half, body.y + body.height);
    }
    cairo_arc(cairo, left, bottom, radius, M_PI_2, M_PI);
    cairo_close_path(cairo);
}

// A funnel, so that the limit is known by more than its colour.
static void draw_sign(cairo_t *cairo, ui_rect body, ui_style tone, double scale) {
    cairo_translate(cairo, body.x + (BUBBLE_SIGN_WIDTH / 2.0 + 6) * scale,
                    body.y + body.height / 2.0);
    cairo_scale(cairo, scale, scale);
    art_circle(cairo, 0, 0, 13);
    art_fill(cairo, ui_tone_color(tone));
    ART_POLYLINE(cairo, -7.5, -6, 7.5, -6, 2, 1, 2, 6, -2, 8.5, -2, 1);
    art_fill(cairo, ART_OUTLINE);
}

void art_bubble(cairo_t *cairo, ui_rect box, const bubble_picture *bubble, double scale) {
    int shadow = bubble->body.x - box.x;
    ui_rect whole = ui_inset(box, shadow, shadow);
    cairo_save(cairo);
    cairo_translate(cairo, shadow / 2.0, shadow);
    trace_bubble(cairo, whole, bubble, scale);
    art_color(cairo, BUBBLE_SHADOW, 0.35);
    cairo_fill(cairo);
    cairo_restore(cairo);
    trace_bubble(cairo, whole, bubble, scale);
    art_fill_and_stroke(cairo, CREAM, ART_OUTLINE, 1.2 * scale);
    if (bubble->sign) {
        draw_sign(cairo, bubble->body, bubble->sign, scale);
    }
}

void art_dial(cairo_t *cairo, ui_rect box, uint32_t tone, int percent) {
    double thickness = box.height / 11.0, radius = (box.height - thickness) / 2;
    double x = box.x + box.width / 2.0, y = box.y + box.height / 2.0;
    art_circle(cairo, x, y, radius);
    art_fill_and_stroke(cairo, ART_PAGE, ART_CONTROL, thickness);
    if (percent > 0) {
        cairo_arc(cairo, x, y, radius, -M_PI_2, -M_PI_2 + 2 * M_PI * MIN(percent, 100) / 100);
        art_stroke(cairo, tone, thickness);
    }
}
