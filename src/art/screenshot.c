#include "art/paint.h"

#include "base/memory.h"

static cairo_status_t collect(void *file, const unsigned char *bytes, unsigned size) {
    memcpy(arraddnptr(*(uint8_t **)file, size), bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

void painter_save_screenshot(cairo_surface_t *picture, ui_context *ui) {
    uint8_t *file = NULL;
    cairo_surface_write_to_png_stream(picture, collect, (void *)&file);
    ui_save_screenshot(ui, "png", file, arrlenu(file));
    arrfree(file);
}
