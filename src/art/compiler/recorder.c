// The compiler runs for a moment, and frees nothing.
#include "art/compiler/recorder.h"

#include <dlfcn.h>
#include <math.h>
#include <stdbool.h>

static const char *refusal;

const char *recorder_refusal(void) {
    return refusal;
}

static void refuse(const char *what) {
    refusal = refusal ? refusal : what;
}

GArray *recorded_steps(cairo_surface_t *surface) {
    static const cairo_user_data_key_t key;
    if (!cairo_surface_get_user_data(surface, &key)) {
        cairo_surface_set_user_data(surface, &key, g_array_new(0, 0, sizeof(recorded_step)), NULL);
    }
    return cairo_surface_get_user_data(surface, &key);
}

static void add(cairo_t *cr, recorded_step step) {
    g_array_append_val(recorded_steps(cairo_get_target(cr)), step);
}

// Shapes.

static recorded_step step_with_path(cairo_t *cr, step_kind kind) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    cairo_identity_matrix(cr);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_set_matrix(cr, &matrix);
    return (recorded_step){kind, path, .opacity = 1, .fill_rule = cairo_get_fill_rule(cr)};
}

static recorded_step step_with_ink(cairo_t *cr, step_kind kind) {
    recorded_step step = step_with_path(cr, kind);
    step.ink = cairo_pattern_reference(cairo_get_source(cr));
    if (cairo_pattern_get_type(step.ink) == CAIRO_PATTERN_TYPE_SURFACE) {
        refuse("a pattern");
    }
    cairo_matrix_t to_user;
    cairo_get_matrix(cr, &to_user);
    cairo_matrix_invert(&to_user);
    cairo_pattern_get_matrix(step.ink, &step.to_ink);
    cairo_matrix_multiply(&step.to_ink, &to_user, &step.to_ink);
    return step;
}

void cairo_fill_preserve(cairo_t *cr) {
    add(cr, step_with_ink(cr, STEP_FILL));
}

void cairo_fill(cairo_t *cr) {
    cairo_fill_preserve(cr);
    cairo_new_path(cr);
}

void cairo_stroke_preserve(cairo_t *cr) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double scale = sqrt(fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx));
    recorded_step step = step_with_ink(cr, STEP_STROKE);
    step.width = cairo_get_line_width(cr) * scale;
    step.cap = cairo_get_line_cap(cr);
    step.join = cairo_get_line_join(cr);

    int count = cairo_get_dash_count(cr);
    double dashes[2] = {0};
    double offset = 0;
    if (count <= 2) {
        cairo_get_dash(cr, dashes, &offset);
    }
    if (count > 2 || offset != 0) {
        refuse("dashes with an offset, or of more than two lengths");
    }
    step.dashes[0] = dashes[0] * scale;
    step.dashes[1] = dashes[count == 2] * scale;
    add(cr, step);
}

void cairo_stroke(cairo_t *cr) {
    cairo_stroke_preserve(cr);
    cairo_new_path(cr);
}

// Clips. Each lasts until the cairo_restore that matches the last cairo_save.

// How many clips each cairo_save has seen since, innermost last.
static GArray *clip_counts(cairo_t *cr) {
    static const cairo_user_data_key_t key;
    if (!cairo_get_user_data(cr, &key)) {
        cairo_set_user_data(cr, &key, g_array_set_size(g_array_new(0, 1, sizeof(int)), 1), NULL);
    }
    return cairo_get_user_data(cr, &key);
}

static void call_cairo(const char *name, cairo_t *cr) {
    void (*function)(cairo_t *) = (void (*)(cairo_t *))dlsym(RTLD_NEXT, name);
    function(cr);
}

void cairo_save(cairo_t *cr) {
    GArray *counts = clip_counts(cr);
    g_array_set_size(counts, counts->len + 1);
    call_cairo("cairo_save", cr);
}

void cairo_clip(cairo_t *cr) {
    GArray *counts = clip_counts(cr);
    g_array_index(counts, int, counts->len - 1)++;
    add(cr, step_with_path(cr, STEP_CLIP));
    cairo_new_path(cr);
}

void cairo_restore(cairo_t *cr) {
    GArray *counts = clip_counts(cr);
    for (int i = 0; i < g_array_index(counts, int, counts->len - 1); i++) {
        add(cr, (recorded_step){STEP_UNCLIP});
    }
    g_array_set_size(counts, counts->len - 1);
    call_cairo("cairo_restore", cr);
}

// Groups. librsvg draws each on a surface of its own, and then paints with that.

void cairo_paint_with_alpha(cairo_t *cr, double alpha) {
    cairo_surface_t *source = NULL;
    cairo_pattern_get_surface(cairo_get_source(cr), &source);
    if (!source || cairo_surface_get_type(source) != CAIRO_SURFACE_TYPE_RECORDING ||
        cairo_get_operator(cr) != CAIRO_OPERATOR_OVER) {
        refuse("an image, a filter or a blend mode");
        return;
    }
    GArray *group = recorded_steps(source);
    // One shape can carry the opacity itself, which is far quicker to draw.
    bool isolated = alpha < 1 && group->len > 1;
    if (isolated) {
        add(cr, (recorded_step){STEP_GROUP});
    }
    for (guint i = 0; i < group->len; i++) {
        recorded_step step = g_array_index(group, recorded_step, i);
        step.opacity *= isolated ? 1 : alpha;
        add(cr, step);
    }
    if (isolated) {
        add(cr, (recorded_step){STEP_UNGROUP, .opacity = alpha});
    }
}

void cairo_paint(cairo_t *cr) {
    cairo_paint_with_alpha(cr, 1);
}

void cairo_mask_surface(cairo_t *cr, cairo_surface_t *surface, double surface_x, double surface_y) {
    (void)cr, (void)surface, (void)surface_x, (void)surface_y;
    refuse("a mask");
}
