#include "art/sprites.h"

#include "art/sprite_steps.h"
#include "base/hash.h"

static_assert((int)SPRITE_TINTS == (int)LAST_TINT_COLOR, "each tint has a colour to stand for it");

static uint32_t tinted(uint32_t color, const uint32_t *tints) {
    color &= 0xFFFFFF;
    return color >= 1 && color <= LAST_TINT_COLOR ? tints[color - 1] : color;
}

static double opacity_of(uint32_t color) {
    return (color >> 24) / 255.0;
}

static void trace(cairo_t *cairo, const int16_t *path) {
    for (;;) {
        switch (*path++) {
        case VERB_MOVE:
            cairo_move_to(cairo, path[0], path[1]);
            path += 2;
            break;
        case VERB_LINE:
            cairo_line_to(cairo, path[0], path[1]);
            path += 2;
            break;
        case VERB_CURVE:
            cairo_curve_to(cairo, path[0], path[1], path[2], path[3], path[4], path[5]);
            path += 6;
            break;
        case VERB_CLOSE:
            cairo_close_path(cairo);
            break;
        default:
            return;
        }
    }
}

static void use_gradient(cairo_t *cairo, const sprite_gradient *from, const uint32_t *tints) {
    const float *c = from->circles;
    const float *m = from->matrix;
    cairo_pattern_t *gradient =
        from->radial ? cairo_pattern_create_radial(c[0], c[1], c[2], c[3], c[4], c[5])
                     : cairo_pattern_create_linear(c[0], c[1], c[3], c[4]);
    cairo_pattern_set_matrix(gradient, &(cairo_matrix_t){m[0], m[1], m[2], m[3], m[4], m[5]});
    cairo_pattern_set_extend(gradient, (cairo_extend_t)from->extend);
    for (int i = 0; i < from->stop_count; i++) {
        gradient_stop stop = sprite_stops[from->first_stop + i];
        art_color_stop(gradient, stop.offset, tinted(stop.color, tints), opacity_of(stop.color));
    }
    art_use_gradient(cairo, gradient);
}

static void use_ink(cairo_t *cairo, const sprite_step *step, const uint32_t *tints) {
    if (step->gradient) {
        use_gradient(cairo, &sprite_gradients[step->gradient - 1], tints);
    } else {
        art_color(cairo, tinted(step->color, tints), opacity_of(step->color));
    }
}

static void take_step(cairo_t *cairo, const sprite_step *step, const uint32_t *tints) {
    trace(cairo, &sprite_paths[step->path]);
    cairo_set_fill_rule(cairo, (cairo_fill_rule_t)step->fill_rule);
    switch (step->kind) {
    case STEP_FILL:
        use_ink(cairo, step, tints);
        cairo_fill(cairo);
        break;
    case STEP_STROKE:
        use_ink(cairo, step, tints);
        cairo_set_line_width(cairo, step->width);
        cairo_set_line_cap(cairo, (cairo_line_cap_t)step->cap);
        cairo_set_line_join(cairo, (cairo_line_join_t)step->join);
        cairo_set_dash(cairo, (const double[]){step->dash, step->gap}, step->gap ? 2 : 0, 0);
        cairo_stroke(cairo);
        break;
    case STEP_CLIP:
        cairo_save(cairo);
        cairo_clip(cairo);
        break;
    case STEP_UNCLIP:
        cairo_restore(cairo);
        break;
    case STEP_GROUP:
        cairo_push_group(cairo);
        break;
    default:
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, opacity_of(step->color));
    }
}

ui_point art_sprite_size(sprite_id id) {
    return (ui_point){(int)lroundf(sprite_frames[id].width),
                      (int)lroundf(sprite_frames[id].height)};
}

void art_draw_sprite(cairo_t *cairo, sprite_look look, double x, double y) {
    const sprite_frame *frame = &sprite_frames[look.id];
    double unit = MAX(frame->width, frame->height) / (double)SPRITE_GRID;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, unit, unit);
    cairo_set_miter_limit(cairo, 4); // SVG's own
    for (const sprite_step *step = &sprite_steps[frame->first_step]; step->kind != STEP_END;
         step++) {
        take_step(cairo, step, look.tints);
    }
    cairo_restore(cairo);
}

void art_fit_sprite(cairo_t *cairo, sprite_id id, ui_point size) {
    double width = sprite_frames[id].width;
    double height = sprite_frames[id].height;
    double scale = MIN(size.x / width, size.y / height);
    cairo_translate(cairo, (size.x - width * scale) / 2, (size.y - height * scale) / 2);
    cairo_scale(cairo, scale, scale);
}

static void sketch_sprite(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const sprite_look *look = subject;
    art_fit_sprite(cairo, look->id, size);
    art_draw_sprite(cairo, *look, 0, 0);
}

void art_stamp_sprite(art_context *art, cairo_t *cairo, ui_rect box, sprite_look look,
                      double opacity) {
    if (!ui_is_empty(box)) {
        uint64_t key = hash_bytes(0, &look, sizeof look);
        art_stamp(art, cairo, box, (art_sprite){sketch_sprite, &look, key}, opacity);
    }
}
