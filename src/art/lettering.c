#include "art/lettering.h"

#include "base/memory.h"

#include <pango/pangocairo.h>

struct lettering {
    PangoFontMap *fonts;
    PangoLayout *layout;
};

lettering *lettering_open(void) {
    lettering *self = NEW(lettering);
    self->fonts = pango_cairo_font_map_new();

    PangoContext *context = pango_font_map_create_context(self->fonts);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, false);
    self->layout = pango_layout_new(context);
    pango_layout_set_auto_dir(self->layout, false);
    g_object_unref(context);
    return self;
}

void lettering_close(lettering *self) {
    g_object_unref(self->layout);
    g_object_unref(self->fonts);
    free(self);
}

static void set_digit_widths(PangoLayout *layout, int tabular_bytes) {
    PangoAttrList *attributes = NULL;
    if (tabular_bytes) {
        PangoAttribute *tabular = pango_attr_font_features_new("tnum");
        tabular->end_index = (guint)tabular_bytes;
        attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, tabular);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

int lettering_set(lettering *self, art_font font, const char *text, int tabular_bytes) {
    PangoFontDescription *face = pango_font_description_new();
    pango_font_description_set_family_static(face, "Inter,DejaVu Sans");
    pango_font_description_set_weight(face, (PangoWeight)font.weight);
    pango_font_description_set_absolute_size(face, font.pixels * PANGO_SCALE);
    pango_layout_set_font_description(self->layout, face);
    pango_font_description_free(face);

    char *valid = g_utf8_make_valid(text, -1);
    pango_layout_set_text(self->layout, valid, -1);
    g_free(valid);
    set_digit_widths(self->layout, tabular_bytes);
    int width = 0;
    pango_layout_get_pixel_size(self->layout, &width, NULL);
    return width;
}

bool lettering_is_colored(const lettering *self) {
    const PangoLayoutLine *line = pango_layout_get_line_readonly(self->layout, 0);
    for (const GSList *runs = line->runs; runs; runs = runs->next) {
        const PangoGlyphString *glyphs = ((const PangoLayoutRun *)runs->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs; i++) {
            if (glyphs->glyphs[i].attr.is_color) {
                return true;
            }
        }
    }
    return false;
}

// Outlines where they will do, since Cairo 1.16 snaps glyphs to whole pixels, which makes small
// text's spacing uneven.
void lettering_fill(lettering *self, cairo_t *cairo) {
    (lettering_is_colored(self) ? pango_cairo_show_layout_line : pango_cairo_layout_line_path)(
        cairo, pango_layout_get_line_readonly(self->layout, 0));
    cairo_fill(cairo);
}
