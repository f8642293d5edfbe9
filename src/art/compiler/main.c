// sprite_compiler FOLDER OUTPUT.c: has librsvg draw each sprite of scenes/sprites.def from its
// sheet in the folder, and writes the steps as the tables of art/sprite_steps.h.
#include "art/compiler/recorder.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *sheet, *id;
} sprite_name;

static const sprite_name names[] = {
#define SPRITE(name, sheet, id) {sheet, id},
#include "scenes/sprites.def"
#undef SPRITE
};

// Gives frames and tints colours to be known by. Words are the game's to write, in its own fonts.
#define FRAME_COLOR 0xFF000100U
static const char styles[] =
    ".frame { fill: #000100 !important; fill-opacity: 1 !important; stroke: none !important }"
    ".tint-1 { color: #000001 !important } .tint-2 { color: #000002 !important }"
    ".tint-3 { color: #000003 !important } .tint-4 { color: #000004 !important }"
    "text { display: none !important }";

typedef struct {
    GString *rows;
    unsigned count;
} table;

typedef struct {
    table frames, steps, paths, gradients, stops;
    const char *folder;
    sprite_name sprite;
    cairo_matrix_t to_grid; // from the sheet's units
} compiler;

static _Noreturn void fail(const compiler *self, const char *problem) {
    fprintf(stderr, "%s/%s.svg: error: sprite '%s': %s\n", self->folder, self->sprite.sheet,
            self->sprite.id, problem);
    exit(1);
}

// Gives the row's index.
G_GNUC_PRINTF(2, 3) static unsigned add_row(table *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(to->rows, format, arguments);
    va_end(arguments);
    g_string_append(to->rows, ",\n");
    return to->count++;
}

static uint32_t pack_color(const double rgba[4], double opacity) {
    return (uint32_t)(llround(rgba[3] * opacity * 255) << 24 | llround(rgba[0] * 255) << 16 |
                      llround(rgba[1] * 255) << 8 | llround(rgba[2] * 255));
}

static uint32_t color_of(const recorded_step *step) {
    double rgba[] = {0, 0, 0, 1};
    if (step->ink) {
        cairo_pattern_get_rgba(step->ink, &rgba[0], &rgba[1], &rgba[2], &rgba[3]);
    }
    return pack_color(rgba, step->opacity);
}

static long on_grid(const compiler *self, double value) {
    if (fabs(value) > INT16_MAX) {
        fail(self, "it reaches too far outside its frame");
    }
    return lround(value);
}

static unsigned add_path(compiler *self, const cairo_path_t *path) {
    static const int verbs[] = {[CAIRO_PATH_MOVE_TO] = VERB_MOVE,
                                [CAIRO_PATH_LINE_TO] = VERB_LINE,
                                [CAIRO_PATH_CURVE_TO] = VERB_CURVE,
                                [CAIRO_PATH_CLOSE_PATH] = VERB_CLOSE};
    unsigned start = self->paths.count;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        add_row(&self->paths, "%d", verbs[path->data[i].header.type]);
        for (int j = 1; j < path->data[i].header.length; j++) {
            double x = path->data[i + j].point.x;
            double y = path->data[i + j].point.y;
            cairo_matrix_transform_point(&self->to_grid, &x, &y);
            add_row(&self->paths, "%ld", on_grid(self, x));
            add_row(&self->paths, "%ld", on_grid(self, y));
        }
    }
    add_row(&self->paths, "%d", VERB_END);
    return start;
}

// Gives what a step knows it by, which is 0 if the ink is no gradient.
static unsigned add_gradient(compiler *self, const recorded_step *step) {
    int count = 0;
    if (!step->ink || cairo_pattern_get_color_stop_count(step->ink, &count)) {
        return 0;
    }
    unsigned first_stop = self->stops.count;
    for (int i = 0; i < count; i++) {
        double offset, rgba[4];
        cairo_pattern_get_color_stop_rgba(step->ink, i, &offset, &rgba[0], &rgba[1], &rgba[2],
                                          &rgba[3]);
        add_row(&self->stops, "{%ef, 0x%X}", offset, pack_color(rgba, step->opacity));
    }
    double c[6] = {0};
    bool radial = cairo_pattern_get_type(step->ink) == CAIRO_PATTERN_TYPE_RADIAL;
    if (radial) {
        cairo_pattern_get_radial_circles(step->ink, &c[0], &c[1], &c[2], &c[3], &c[4], &c[5]);
    } else {
        cairo_pattern_get_linear_points(step->ink, &c[0], &c[1], &c[3], &c[4]);
    }
    cairo_matrix_t m = self->to_grid;
    cairo_matrix_invert(&m);
    cairo_matrix_multiply(&m, &m, &step->to_ink);
    return 1 + add_row(&self->gradients,
                       "{{%ef, %ef, %ef, %ef, %ef, %ef}, {%ef, %ef, %ef, %ef, %ef, %ef}, "
                       "%d, %u, %d, %u}",
                       m.xx, m.yx, m.xy, m.yy, m.x0, m.y0, c[0], c[1], c[2], c[3], c[4], c[5],
                       radial, cairo_pattern_get_extend(step->ink), count, first_stop);
}

static void add_step(compiler *self, const recorded_step *step) {
    double unit = self->to_grid.xx;
    unsigned path = step->path ? add_path(self, step->path) : 0;
    add_row(&self->steps, "{%u, %u, %u, %u, %u, 0x%X, %u, %ld, %ld, %ld}", step->kind,
            step->fill_rule, step->cap, step->join, path, color_of(step), add_gradient(self, step),
            on_grid(self, step->width * unit), on_grid(self, step->dashes[0] * unit),
            on_grid(self, step->dashes[1] * unit));
}

static void add_frame(compiler *self, const cairo_path_t *outline) {
    cairo_t *ruler = cairo_create(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    double left, top, right, bottom;
    cairo_append_path(ruler, outline);
    cairo_path_extents(ruler, &left, &top, &right, &bottom);
    double scale = SPRITE_GRID / MAX(right - left, bottom - top);
    cairo_matrix_init(&self->to_grid, scale, 0, 0, scale, -left * scale, -top * scale);
    add_row(&self->frames, "{%ef, %ef, %u}", right - left, bottom - top, self->steps.count);
}

// Sprites of one sheet are listed together, so only the last sheet is kept.
static RsvgHandle *open_sheet(const compiler *self) {
    static RsvgHandle *sheet;
    static const char *name;
    GError *error = NULL;
    if (g_strcmp0(name, self->sprite.sheet)) {
        name = self->sprite.sheet;
        sheet = rsvg_handle_new_from_file(g_strdup_printf("%s/%s.svg", self->folder, name), &error);
        if (!sheet ||
            !rsvg_handle_set_stylesheet(sheet, (const guint8 *)styles, sizeof styles - 1, &error)) {
            fail(self, error->message);
        }
    }
    return sheet;
}

static GArray *record(const compiler *self) {
    RsvgHandle *sheet = open_sheet(self);
    char *id = g_strconcat("#", self->sprite.id, NULL);
    RsvgRectangle page = {0};
    if (!rsvg_handle_has_sub(sheet, id)) {
        fail(self, "nothing in the sheet has that id");
    }
    if (!rsvg_handle_get_intrinsic_size_in_pixels(sheet, &page.width, &page.height)) {
        fail(self, "the sheet needs a width and a height");
    }
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    GError *error = NULL;
    if (!rsvg_handle_render_layer(sheet, cairo_create(surface), id, &page, &error)) {
        fail(self, error->message);
    }
    if (recorder_refusal()) {
        fail(self, g_strconcat("the game can't draw ", recorder_refusal(), NULL));
    }
    return recorded_steps(surface);
}

static bool is_frame(const recorded_step *step) {
    return step->kind == STEP_FILL && color_of(step) == FRAME_COLOR;
}

static bool is_unseen(const recorded_step *step) {
    bool inked = step->kind == STEP_FILL || step->kind == STEP_STROKE;
    return is_frame(step) || (inked && color_of(step) >> 24 == 0);
}

static void compile_sprite(compiler *self) {
    GArray *recording = record(self);
    const recorded_step *step = &g_array_index(recording, recorded_step, 0);
    const recorded_step *end = step + recording->len;
    // Any clips around the frame are the sheet's own.
    for (; step < end && step->kind == STEP_CLIP; step++) {
        end--;
    }
    if (step == end || !is_frame(step)) {
        fail(self, "its first shape must be a rectangle of class 'frame'");
    }
    add_frame(self, step->path);
    for (; step < end; step++) {
        if (!is_unseen(step)) {
            add_step(self, step);
        }
    }
    add_step(self, &(recorded_step){STEP_END});
}

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("Usage: sprite_compiler FOLDER OUTPUT.c\n", stderr);
        return 2;
    }
    compiler self = {{g_string_new("")}, {g_string_new("")}, {g_string_new("")},
                     {g_string_new("")}, {g_string_new("")}, arguments[1]};
    add_row(&self.paths, "%d", VERB_END); // for the steps that have no path
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        self.sprite = names[i];
        compile_sprite(&self);
    }
    char *source =
        g_strdup_printf("// Made by sprite_compiler from assets/art/.\n"
                        "#include \"art/sprite_steps.h\"\n"
                        "const sprite_frame sprite_frames[] = {\n%s};\n"
                        "const sprite_step sprite_steps[] = {\n%s};\n"
                        "const int16_t sprite_paths[] = {\n%s};\n"
                        "const sprite_gradient sprite_gradients[] = {\n%s};\n"
                        "const gradient_stop sprite_stops[] = {\n%s};\n",
                        self.frames.rows->str, self.steps.rows->str, self.paths.rows->str,
                        self.gradients.rows->str, self.stops.rows->str);
    GError *error = NULL;
    if (!g_file_set_contents(arguments[2], source, -1, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    return 0;
}
