// The browser shapes and draws the text, so every script and emoji that it knows costs no download.
#include "art/lettering.h"

#include "base/memory.h"
#include "page.h"

#include <math.h>

enum { LARGEST_SIDE = 8192, VECTOR_DETAIL = 4 };

struct lettering {
    int width, pixels;
};

lettering *lettering_open(void) {
    return NEW(lettering);
}

void lettering_close(lettering *self) {
    free(self);
}

int lettering_set(lettering *self, art_font font, const char *text, int tabular_bytes) {
    *self = (lettering){page_set_line(text, tabular_bytes, font.pixels, font.weight), font.pixels};
    return self->width;
}

bool lettering_is_colored(const lettering *self) {
    (void)self;
    return page_line_is_colored();
}

// From a canvas's bytes, which are red, green, blue and alpha, to Cairo's premultiplied words.
static void convert(uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t pixel = pixels[i], alpha = pixel >> 24;
        pixels[i] = alpha << 24 | (pixel & 0xFF) * alpha / 255 << 16 |
                    (pixel >> 8 & 0xFF) * alpha / 255 << 8 | (pixel >> 16 & 0xFF) * alpha / 255;
    }
}

static cairo_surface_t *draw_line(const lettering *self, ui_point size, double x, double y,
                                  double scale, uint32_t color) {
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(picture);
    if (pixels && self->width) {
        page_draw_line(pixels, size.x, size.y, x, y, scale, color);
        convert(pixels, size.x * size.y);
        cairo_surface_mark_dirty(picture);
    }
    return picture;
}

// The browser gives no outlines, so the line is a picture with the target's own detail.
void lettering_fill(lettering *self, cairo_t *cairo) {
    double x, y, across = 1, down = 0, red = 0, green = 0, blue = 0, opacity = 1;
    cairo_get_current_point(cairo, &x, &y);
    cairo_new_path(cairo);
    cairo_user_to_device_distance(cairo, &across, &down);
    cairo_pattern_get_rgba(cairo_get_source(cairo), &red, &green, &blue, &opacity);
    double scale = hypot(across, down) * (art_is_vector(cairo) ? VECTOR_DETAIL : 1);
    double left = ceil(self->pixels * scale / 4), top = ceil(self->pixels * scale * 5 / 4);
    ui_point size = {(int)fmin(self->width * scale + 2 * left, LARGEST_SIDE),
                     (int)fmin(top + 2 * left, LARGEST_SIDE)};
    uint32_t color =
        (uint32_t)(lround(red * 255) << 16 | lround(green * 255) << 8 | lround(blue * 255));
    cairo_surface_t *picture = draw_line(self, size, left, top, scale, color);

    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, picture, -left, -top);
    cairo_paint_with_alpha(cairo, opacity);
    cairo_restore(cairo);
    cairo_surface_destroy(picture);
}
