// A flow diagram's sky and ribbons. They change seldom, so they are one kept bitmap.
#include "art/art.h"
#include "base/hash.h"

typedef struct {
    flow_picture flow;
    ui_point origin;
    double scale;
} flow_subject;

static void sketch_night(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)subject;
    cairo_pattern_t *night = cairo_pattern_create_linear(0, 0, size.x * 0.12, size.y);
    art_color_stop(night, 0, 0x1D1545, 1);
    art_color_stop(night, 0.55, 0x33205E, 1);
    art_color_stop(night, 1, 0x5A2A68, 1);
    art_use_gradient(cairo, night);
    cairo_paint(cairo);
    art_glow(cairo, size.x * 0.54, size.y * 0.5, size.y * 0.55, 0x3FC1C9, 0.18);
    art_glow(cairo, size.x * 0.93, size.y * 0.38, size.y * 0.5, 0xFF8A5C, 0.3);
    art_stars(art, cairo, (ui_rect){0, 0, size.x, size.y});
}

static void draw_ribbon(cairo_t *cairo, const flow_ribbon *ribbon, double scale) {
    // With its control points a third of the way along, this curve is ribbon_y's.
    double third = (ribbon->bend_end - ribbon->bend_start) / 3.0;
    cairo_move_to(cairo, ribbon->from.x, ribbon->from.y);
    cairo_line_to(cairo, ribbon->bend_start, ribbon->from.y);
    cairo_curve_to(cairo, ribbon->bend_start + third, ribbon->from.y, ribbon->bend_end - third,
                   ribbon->to.y, ribbon->bend_end, ribbon->to.y);
    cairo_line_to(cairo, ribbon->to.x, ribbon->to.y);
    if (!ribbon->width) {
        cairo_save(cairo);
        cairo_set_dash(cairo, (const double[]){0, 8 * scale}, 2, 0);
        art_stroke(cairo, ui_mix_colors(ribbon->color, 0x33205E, 0.4), 3 * scale);
        cairo_restore(cairo);
        return;
    }
    const struct {
        double width, light;
    } coats[] = {
        {ribbon->width, 0.3}, {MAX(ribbon->width - 3 * scale, 1), 0}, {ribbon->width / 2.0, 0.1}};
    uint32_t body = ui_mix_colors(ribbon->color, 0x33205E, ui_is_light(ribbon->color) ? 0.1 : 0);
    for (int i = 0; i < COUNT_OF(coats); i++) {
        art_color(cairo, ui_mix_colors(body, ART_WHITE, coats[i].light), 1);
        cairo_set_line_width(cairo, coats[i].width);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

static void sketch_flow(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const flow_subject *self = subject;
    art_stamp(art, cairo, (ui_rect){0, 0, size.x, size.y}, (art_sprite){sketch_night}, 1);
    cairo_translate(cairo, -self->origin.x, -self->origin.y);
    for (int i = 0; i < self->flow.count; i++) {
        draw_ribbon(cairo, &self->flow.ribbons[i], self->scale);
    }
}

void art_flow(art_context *art, cairo_t *cairo, ui_rect box, flow_picture flow, double scale) {
    flow_subject subject = {flow, {box.x, box.y}, scale};
    uint64_t key = hash_bytes(0, flow.ribbons, sizeof *flow.ribbons * (size_t)flow.count);
    art_stamp(art, cairo, box, (art_sprite){sketch_flow, &subject, key}, 1);
}
