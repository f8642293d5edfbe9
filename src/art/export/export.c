#include "art/export/export.h"

#include "art/export/poster.h"
#include "art/image_file.h"

#include <cairo-svg.h>
#include <strings.h>

// PNG and SVG.

static bool paint(const poster *sheet, cairo_surface_t *surface) {
    cairo_t *cairo = cairo_create(surface);
    poster_paint_frame(sheet, cairo);
    poster_paint_floor(sheet, cairo, 0, NULL);
    bool painted = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    return painted;
}

static bool png_write(const poster *sheet, long_text *bytes) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->size.x, sheet->size.y);
    bool written = paint(sheet, image) && png_append(image, bytes);
    cairo_surface_destroy(image);
    return written;
}

static void append_element(long_text *bytes, const char *name, reason text) {
    // U+FFFE and U+FFFF are sound UTF-8, but XML forbids them. They become U+FFFD.
    for (char *at = text.text; (at = strstr(at, "\xEF\xBF")); at += 2) {
        if ((uint8_t)at[2] >= 0xBE) {
            at[2] = '\xBD';
        }
    }
    long_text_print(bytes, "\n<%s>", name);
    for (const char *at = text.text; *at; at++) {
        const char *entity = *at == '<'   ? "&lt;"
                             : *at == '>' ? "&gt;"
                             : *at == '&' ? "&amp;"
                                          : NULL;
        long_text_add(bytes, entity ?: at, entity ? strlen(entity) : 1);
    }
    long_text_print(bytes, "</%s>", name);
}

// Cairo has no call for a title, so it goes in after the opening tag.
static bool copy_with_title(const poster *sheet, const long_text *drawn, long_text *bytes) {
    const char *root = drawn->text ? strstr(drawn->text, "<svg") : NULL;
    const char *close = root ? strchr(root, '>') : NULL;
    if (!close) {
        return false;
    }
    size_t opening = (size_t)(close + 1 - drawn->text);
    long_text_add(bytes, drawn->text, opening);
    append_element(bytes, "title", caption_name(&sheet->run->design));
    append_element(bytes, "desc", caption_summary(sheet->run));
    long_text_add(bytes, close + 1, drawn->length - opening);
    return true;
}

static bool svg_write(const poster *sheet, long_text *bytes) {
    long_text drawn = {0};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(art_take_bytes, &drawn, sheet->size.x, sheet->size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    bool painted = paint(sheet, surface);
    cairo_surface_finish(surface);
    painted &= cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    bool written = painted && copy_with_title(sheet, &drawn, bytes);
    free(drawn.text);
    return written;
}

// Checking a design, and exporting it.

bool export_format_of(const char *path, export_format *out) {
    static const char *const extensions[EXPORT_FORMAT_COUNT] = {".png", ".svg", ".gif"};
    const char *extension = strrchr(path, '.');
    for (export_format format = 0; extension && format < EXPORT_FORMAT_COUNT; format++) {
        if (strcasecmp(extension, extensions[format]) == 0) {
            *out = format;
            return true;
        }
    }
    return false;
}

bool export_check(const export_order *order, reason *why) {
    bool moving = order->format == EXPORT_GIF;
    const char *kind = moving ? "A GIF" : "A picture";
    int most_parts = moving ? EXPORT_MAX_GIF_PARTS : EXPORT_MAX_PARTS;
    int longest = moving ? EXPORT_MAX_GIF_SIDE : EXPORT_MAX_SIDE;
    int parts = LENGTH(order->design->parts);
    if (parts == 0) {
        return REFUSE(why, "The design has no parts, so there is nothing to draw.");
    }
    if (parts > most_parts) {
        return REFUSE(why, "%s can show up to %d parts, and the design has %d.", kind, most_parts,
                      parts);
    }
    ground_plan plan = ground_plan_of(order->data, order->design);
    ui_point size = plan.size;
    ground_plan_free(&plan);
    return MAX(size.x, size.y) <= longest ||
           REFUSE(why, "%s can show up to %d tiles a side, and the design needs %d by %d.", kind,
                  longest, size.x, size.y);
}

bool export_design(art_context *art, const export_order *order, export_file *out, reason *why) {
    *out = (export_file){0};
    design_run run;
    if (!export_check(order, why) || !design_run_open(&run, order, why)) {
        return false;
    }
    poster sheet = poster_lay_out(art, &run);
    out->size = sheet.size;
    if (LENGTH(run.verdict.faults)) {
        reason_set(&out->fault, "%s", run.verdict.faults[0].text);
    }
    bool written = order->format == EXPORT_PNG   ? png_write(&sheet, &out->bytes)
                   : order->format == EXPORT_SVG ? svg_write(&sheet, &out->bytes)
                                                 : gif_write(&sheet, &run, &out->bytes);
    design_run_close(&run);
    art_tidy(art);
    if (!written) {
        export_file_free(out);
    }
    return written || REFUSE(why, "There was not enough memory to draw the design.");
}

void export_file_free(export_file *file) {
    free(file->bytes.text);
    file->bytes = (long_text){0};
}
