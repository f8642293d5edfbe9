#include "art/blit.h"

static bool is_untransformed(cairo_t *cairo, cairo_surface_t *image) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cairo, &matrix);
    double x, y;
    cairo_surface_get_device_offset(image, &x, &y);
    return matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0 && matrix.x0 == x &&
           matrix.y0 == y && x == 0 && y == 0;
}

// Empty unless the clip is one box of whole pixels, in however many pieces.
static ui_rect clip_box(cairo_t *cairo) {
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    cairo_rectangle_list_t *pieces = cairo_copy_clip_rectangle_list(cairo);
    double area = 0;
    for (int i = 0; i < pieces->num_rectangles; i++) {
        area += pieces->rectangles[i].width * pieces->rectangles[i].height;
    }
    cairo_rectangle_list_destroy(pieces);
    ui_rect box = {(int)left, (int)top, (int)(right - left), (int)(bottom - top)};
    return area == (double)box.width * box.height ? box : (ui_rect){0};
}

blit_target blit_target_of(cairo_t *cairo) {
    cairo_surface_t *image = cairo_get_group_target(cairo);
    if (cairo_surface_get_type(image) != CAIRO_SURFACE_TYPE_IMAGE ||
        cairo_image_surface_get_format(image) != CAIRO_FORMAT_RGB24 ||
        !is_untransformed(cairo, image)) {
        return (blit_target){0};
    }
    ui_rect whole = {0, 0, cairo_image_surface_get_width(image),
                     cairo_image_surface_get_height(image)};
    ui_rect clip = ui_overlap(clip_box(cairo), whole);
    return (blit_target){ui_is_empty(clip) ? NULL : image, clip};
}

// Two channels at once, each times `share` / 255, rounded.
static uint32_t dim_pair(uint32_t pair, uint32_t share) {
    uint32_t product = (pair & 0xFF00FF) * share + 0x800080;
    return (product + (product >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
}

static uint32_t *row_of(cairo_surface_t *image, ui_point from) {
    void *row = cairo_image_surface_get_data(image) +
                (ptrdiff_t)from.y * cairo_image_surface_get_stride(image);
    return (uint32_t *)row + from.x;
}

void blit(blit_target target, cairo_surface_t *picture, ui_point at) {
    ui_rect box = ui_overlap((ui_rect){at.x, at.y, cairo_image_surface_get_width(picture),
                                       cairo_image_surface_get_height(picture)},
                             target.clip);
    if (ui_is_empty(box)) {
        return;
    }
    const uint32_t *from = row_of(picture, (ui_point){box.x - at.x, box.y - at.y});
    uint32_t *to = row_of(target.image, (ui_point){box.x, box.y});
    ptrdiff_t from_pitch = cairo_image_surface_get_stride(picture) / (int)sizeof *from;
    ptrdiff_t to_pitch = cairo_image_surface_get_stride(target.image) / (int)sizeof *to;
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            uint32_t over = from[y * from_pitch + x];
            uint32_t *under = &to[y * to_pitch + x];
            uint32_t clear = 255 - (over >> 24);
            if (clear == 0) {
                *under = over;
            } else if (over != 0) {
                *under = over + (dim_pair(*under, clear) | dim_pair(*under >> 8, clear) << 8);
            }
        }
    }
}
