// Pango needs GLib and fontconfig, so here the two libraries beneath it are called directly:
// FriBidi orders a line, and HarfBuzz shapes it and gives the outlines.
#include "art/lettering.h"

#include "art/fonts.h"
#include "base/memory.h"

#include <fribidi.h>
#include <math.h>

typedef struct {
    hb_font_t *font;
    hb_codepoint_t id;
    double x, y, scale; // from the font's units to pixels
} glyph;

struct lettering {
    font_shelf *fonts;
    hb_buffer_t *buffer;
    hb_draw_funcs_t *pen;
    glyph *glyphs;
    double width;
};

// HarfBuzz's pen draws on Cairo.

#define PEN_ARGUMENTS hb_draw_funcs_t *pen, void *cairo, hb_draw_state_t *state

static void move_to(PEN_ARGUMENTS, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    cairo_move_to(cairo, x, y);
}

static void line_to(PEN_ARGUMENTS, float x, float y, void *unused) {
    (void)pen, (void)state, (void)unused;
    cairo_line_to(cairo, x, y);
}

static void curve_to(PEN_ARGUMENTS, float x1, float y1, float x2, float y2, float x, float y,
                     void *unused) {
    (void)pen, (void)state, (void)unused;
    cairo_curve_to(cairo, x1, y1, x2, y2, x, y);
}

lettering *lettering_open(void) {
    lettering *self = NEW(lettering);
    *self = (lettering){fonts_open(), hb_buffer_create(), hb_draw_funcs_create()};
    hb_draw_funcs_set_move_to_func(self->pen, move_to, NULL, NULL);
    hb_draw_funcs_set_line_to_func(self->pen, line_to, NULL, NULL);
    hb_draw_funcs_set_cubic_to_func(self->pen, curve_to, NULL, NULL);
    return self;
}

void lettering_close(lettering *self) {
    arrfree(self->glyphs);
    hb_draw_funcs_destroy(self->pen);
    hb_buffer_destroy(self->buffer);
    fonts_close(self->fonts);
    free(self);
}

// Laying out. A run is a stretch of one font, script and direction.

typedef struct {
    int start, end; // in bytes
    hb_font_t *font;
    hb_script_t script;
    FriBidiLevel level;
} run;

// An accent, a joiner or an emoji's modifier must stay in the font of what it modifies.
static bool modifies(uint32_t character) {
    hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
}

static FriBidiLevel *levels_of(const hb_glyph_info_t *characters, int count) {
    FriBidiCharType *types = NEW_ARRAY(FriBidiCharType, count);
    for (int i = 0; i < count; i++) {
        types[i] = fribidi_get_bidi_type(characters[i].codepoint);
    }
    FriBidiLevel *levels = NEW_ARRAY(FriBidiLevel, count);
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (!fribidi_get_par_embedding_levels_ex(types, NULL, count, &direction, levels)) {
        abort(); // it is out of memory
    }
    free(types);
    return levels;
}

static run *runs_of(lettering *self, const char *text, int weight) {
    hb_buffer_clear_contents(self->buffer);
    hb_buffer_add_utf8(self->buffer, text, -1, 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t *characters = hb_buffer_get_glyph_infos(self->buffer, &count);
    FriBidiLevel *levels = levels_of(characters, (int)count);
    run *runs = NULL;
    for (unsigned i = 0; i < count; i++) {
        uint32_t character = characters[i].codepoint;
        run *last = runs ? &arrlast(runs) : NULL;
        run next = {(int)characters[i].cluster,
                    i + 1 < count ? (int)characters[i + 1].cluster : (int)strlen(text),
                    last && modifies(character) ? last->font
                                                : fonts_find(self->fonts, weight, character),
                    hb_unicode_script(hb_unicode_funcs_get_default(), character), levels[i]};
        bool of_any_script = next.script == HB_SCRIPT_COMMON || next.script == HB_SCRIPT_INHERITED;
        if (last && last->font == next.font && last->level == next.level &&
            (of_any_script || last->script == next.script || last->script == HB_SCRIPT_COMMON)) {
            last->end = next.end;
            last->script = of_any_script ? last->script : next.script;
        } else {
            arrput(runs, next);
        }
    }
    free(levels);
    return runs;
}

// The runs' numbers, from left to right.
static FriBidiStrIndex *order_of(const run *runs) {
    FriBidiStrIndex *order = NEW_ARRAY(FriBidiStrIndex, LENGTH(runs));
    FriBidiLevel *levels = NEW_ARRAY(FriBidiLevel, LENGTH(runs));
    FriBidiCharType *types = NEW_ARRAY(FriBidiCharType, LENGTH(runs));
    for (int i = 0; i < LENGTH(runs); i++) {
        order[i] = i;
        levels[i] = runs[i].level;
        types[i] = FRIBIDI_TYPE_LTR;
    }
    if (!fribidi_reorder_line(0, types, LENGTH(runs), 0, FRIBIDI_PAR_LTR, levels, NULL, order)) {
        abort();
    }
    free(types);
    free(levels);
    return order;
}

static void shape(lettering *self, const char *text, const run *part, int pixels,
                  int tabular_bytes) {
    hb_buffer_t *buffer = self->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text, -1, (unsigned)part->start, part->end - part->start);
    hb_buffer_set_direction(buffer, FRIBIDI_LEVEL_IS_RTL(part->level) ? HB_DIRECTION_RTL
                                                                      : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, part->script);
    hb_feature_t tabular = {HB_TAG('t', 'n', 'u', 'm'), 1, 0, (unsigned)tabular_bytes};
    hb_shape(part->font, buffer, &tabular, tabular_bytes > 0);

    double scale = (double)pixels / hb_face_get_upem(hb_font_get_face(part->font));
    unsigned count = 0;
    const hb_glyph_info_t *shaped = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; i < count; i++) {
        glyph next = {part->font, shaped[i].codepoint, self->width + places[i].x_offset * scale,
                      -places[i].y_offset * scale, scale};
        arrput(self->glyphs, next);
        self->width += places[i].x_advance * scale;
    }
}

int lettering_set(lettering *self, art_font font, const char *text, int tabular_bytes) {
    arrfree(self->glyphs);
    self->width = 0;
    run *runs = runs_of(self, text, font.weight);
    FriBidiStrIndex *order = order_of(runs);
    for (int i = 0; i < LENGTH(runs); i++) {
        shape(self, text, &runs[order[i]], font.pixels, tabular_bytes);
    }
    free(order);
    arrfree(runs);
    return (int)ceil(self->width);
}

// Drawing. Windows's emoji are outlines in layers of colour, and most others' are pictures.

bool lettering_is_colored(const lettering *self) {
    for (int i = 0; i < LENGTH(self->glyphs); i++) {
        hb_face_t *face = hb_font_get_face(self->glyphs[i].font);
        if (hb_ot_color_has_png(face) || hb_ot_color_has_layers(face)) {
            return true;
        }
    }
    return false;
}

static bool fill_layers(const lettering *self, cairo_t *cairo, const glyph *shown) {
    hb_face_t *face = hb_font_get_face(shown->font);
    unsigned count = hb_ot_color_glyph_get_layers(face, shown->id, 0, NULL, NULL);
    for (unsigned i = 0; i < count; i++) {
        hb_ot_color_layer_t layer;
        hb_color_t color = HB_COLOR(0, 0, 0, 255);
        hb_ot_color_glyph_get_layers(face, shown->id, i, &(unsigned){1}, &layer);
        hb_ot_color_palette_get_colors(face, 0, layer.color_index, &(unsigned){1}, &color);
        cairo_set_source_rgba(cairo, hb_color_get_red(color) / 255.0,
                              hb_color_get_green(color) / 255.0, hb_color_get_blue(color) / 255.0,
                              hb_color_get_alpha(color) / 255.0);
        hb_font_get_glyph_shape(shown->font, layer.glyph, self->pen, cairo);
        cairo_fill(cairo);
    }
    return count;
}

typedef struct {
    const char *bytes;
    unsigned left;
} reader;

static cairo_status_t read_bytes(void *context, unsigned char *out, unsigned count) {
    reader *from = context;
    if (count > from->left) {
        return CAIRO_STATUS_READ_ERROR;
    }
    memcpy(out, from->bytes, count);
    *from = (reader){from->bytes + count, from->left - count};
    return CAIRO_STATUS_SUCCESS;
}

static bool paint_picture(cairo_t *cairo, const glyph *shown) {
    hb_blob_t *png = hb_ot_color_glyph_reference_png(shown->font, shown->id);
    reader from = {hb_blob_get_data(png, NULL), hb_blob_get_length(png)};
    hb_glyph_extents_t box;
    cairo_surface_t *picture =
        from.left ? cairo_image_surface_create_from_png_stream(read_bytes, &from) : NULL;
    bool painted = picture && cairo_surface_status(picture) == CAIRO_STATUS_SUCCESS &&
                   hb_font_get_glyph_extents(shown->font, shown->id, &box) && box.width &&
                   box.height;
    if (painted) {
        cairo_translate(cairo, box.x_bearing, box.y_bearing);
        cairo_scale(cairo, (double)box.width / cairo_image_surface_get_width(picture),
                    (double)box.height / cairo_image_surface_get_height(picture));
        cairo_set_source_surface(cairo, picture, 0, 0);
        cairo_paint(cairo);
    }
    cairo_surface_destroy(picture);
    hb_blob_destroy(png);
    return painted;
}

void lettering_fill(lettering *self, cairo_t *cairo) {
    double x = 0, y = 0;
    cairo_get_current_point(cairo, &x, &y);
    cairo_new_path(cairo);
    bool colored = lettering_is_colored(self);
    for (int i = 0; i < LENGTH(self->glyphs); i++) {
        const glyph *shown = &self->glyphs[i];
        cairo_save(cairo);
        cairo_translate(cairo, x + shown->x, y + shown->y);
        cairo_scale(cairo, shown->scale, -shown->scale);
        if (!colored || !(fill_layers(self, cairo, shown) || paint_picture(cairo, shown))) {
            hb_font_get_glyph_shape(shown->font, shown->id, self->pen, cairo);
        }
        cairo_restore(cairo);
        if (colored) { // before the next glyph brings a colour of its own
            cairo_fill(cairo);
        }
    }
    cairo_fill(cairo);
}
