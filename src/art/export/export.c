#include "art/export/export.h"

#include "art/export/formats.h"

#include <strings.h>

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

bool export_design(art_studio *studio, const export_order *order, export_file *out, reason *why) {
    *out = (export_file){0};
    design_run run;
    if (!export_check(order, why) || !design_run_open(&run, order, why)) {
        return false;
    }
    poster sheet = poster_lay_out(studio, &run);
    out->size = sheet.size;
    if (LENGTH(run.verdict.faults)) {
        reason_set(&out->fault, "%s", run.verdict.faults[0].text);
    }
    bool written = order->format == EXPORT_PNG   ? png_write(&sheet, &out->bytes)
                   : order->format == EXPORT_SVG ? svg_write(&sheet, &out->bytes)
                                                 : gif_write(&sheet, &run, &out->bytes);
    design_run_close(&run);
    studio_tidy(studio);
    if (!written) {
        export_file_free(out);
    }
    return written || REFUSE(why, "There was not enough memory to draw the design.");
}

void export_file_free(export_file *file) {
    arrfree(file->bytes);
}
