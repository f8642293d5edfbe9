#include "art/image_file.h"

#include "art/paint.h"

cairo_status_t art_take_bytes(void *file, const unsigned char *bytes, unsigned count) {
    long_text_add(file, bytes, count);
    return CAIRO_STATUS_SUCCESS;
}

bool png_append(cairo_surface_t *image, long_text *file) {
    return cairo_surface_write_to_png_stream(image, art_take_bytes, file) == CAIRO_STATUS_SUCCESS;
}

void painter_save_screenshot(cairo_surface_t *picture, ui_context *ui) {
    long_text file = {0};
    png_append(picture, &file);
    ui_save_screenshot(ui, "png", file.text, file.length);
    free(file.text);
}
