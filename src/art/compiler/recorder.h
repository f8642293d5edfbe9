// Notes what librsvg asks Cairo to draw.
//
// Cairo has no way to read a recording back, so recorder.c defines Cairo's few drawing calls
// itself. The dynamic linker prefers a program's definitions to a library's, and librsvg's calls
// arrive there with every style, reference and transform of the SVG already worked out.
#pragma once

#include "art/sprite_steps.h"

#include <cairo.h>
#include <glib.h>

typedef struct {
    step_kind kind;
    cairo_path_t *path;    // in the sheet's units; may be NULL
    cairo_pattern_t *ink;  // a colour or a gradient; may be NULL
    cairo_matrix_t to_ink; // from the sheet's units to the gradient's
    double opacity;
    cairo_fill_rule_t fill_rule;
    cairo_line_cap_t cap;
    cairo_line_join_t join;
    double width, dashes[2];
} recorded_step;

// The recorded_steps drawn on the surface so far.
GArray *recorded_steps(cairo_surface_t *surface);
// Names the first thing drawn that no step can hold, such as "a mask". NULL if there was none.
const char *recorder_refusal(void);
