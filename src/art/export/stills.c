// PNG and SVG.
#include <cairo-svg.h>
#include <glib.h>

#include "art/export/caption.h"
#include "art/export/formats.h"

static cairo_status_t take_bytes(void *bytes, const unsigned char *more, unsigned count) {
    bytes_append(bytes, more, count);
    return CAIRO_STATUS_SUCCESS;
}

static bool paint(const poster *sheet, cairo_surface_t *surface) {
    cairo_t *cairo = cairo_create(surface);
    poster_paint_frame(sheet, cairo);
    poster_paint_floor(sheet, cairo, 0, NULL);
    bool painted = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    return painted;
}

bool png_write(const poster *sheet, uint8_t **bytes) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->size.x, sheet->size.y);
    bool written = paint(sheet, image) && cairo_surface_write_to_png_stream(
                                              image, take_bytes, bytes) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(image);
    return written;
}

static void append_element(uint8_t **bytes, const char *name, reason text) {
    // U+FFFE and U+FFFF are sound UTF-8, but XML forbids them. They become U+FFFD.
    for (char *at = text.text; (at = strstr(at, "\xEF\xBF")); at += 2) {
        if ((uint8_t)at[2] >= 0xBE) {
            at[2] = '\xBD';
        }
    }
    char *escaped = g_markup_escape_text(text.text, -1);
    char *element = g_strdup_printf("\n<%s>%s</%s>", name, escaped, name);
    bytes_append(bytes, element, strlen(element));
    g_free(element);
    g_free(escaped);
}

// Cairo has no call for a title, so it goes in after the opening tag.
static bool copy_with_title(const poster *sheet, const uint8_t *drawn, uint8_t **bytes) {
    size_t size = arrlenu(drawn);
    const uint8_t *root = drawn ? memmem(drawn, size, "<svg", 4) : NULL;
    const uint8_t *close = root ? memchr(root, '>', size - (size_t)(root - drawn)) : NULL;
    if (!close) {
        return false;
    }
    size_t opening = (size_t)(close + 1 - drawn);
    bytes_append(bytes, drawn, opening);
    append_element(bytes, "title", caption_name(&sheet->run->design));
    append_element(bytes, "desc", caption_summary(sheet->run));
    bytes_append(bytes, drawn + opening, size - opening);
    return true;
}

bool svg_write(const poster *sheet, uint8_t **bytes) {
    uint8_t *drawn = NULL;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(take_bytes, &drawn, sheet->size.x, sheet->size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    bool painted = paint(sheet, surface);
    cairo_surface_finish(surface);
    painted &= cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    bool written = painted && copy_with_title(sheet, drawn, bytes);
    arrfree(drawn);
    return written;
}
