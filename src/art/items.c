// Items, each drawn in a square of 20 units about its middle.
#include "art/art.h"

typedef struct {
    ui_shape shape;
    uint32_t color;
} item_subject;

static void trace_outline(cairo_t *cairo, ui_shape shape) {
    switch (shape) {
    case UI_SHAPE_PLATE:
    case UI_SHAPE_CHIP:
        art_rounded(cairo, -7.5, -7.5, 15, 15, 3);
        break;
    case UI_SHAPE_GEAR:
        art_gear(cairo, 9, 6);
        break;
    case UI_SHAPE_COIL:
        art_circle(cairo, 0, 0, 8);
        break;
    case UI_SHAPE_JAR:
        art_rounded(cairo, -6.5, -8.5, 13, 17, 3.5);
        break;
    case UI_SHAPE_CRATE:
        art_rounded(cairo, -8, -8, 16, 16, 1.5);
        break;
    default:
        ART_POLYLINE(cairo, -8, 1, -5.5, -5.5, 1, -8, 7, -4.5, 8, 2.5, 3.5, 7.5, -4, 7);
        cairo_close_path(cairo);
    }
}

static void draw_detail(cairo_t *cairo, ui_shape shape, uint32_t color) {
    uint32_t dark = ui_mix_colors(color, ART_BLACK, 0.42);
    switch (shape) {
    case UI_SHAPE_LUMP:
    case UI_SHAPE_PLATE:
        ART_POLYLINE(cairo, -4.5, 0, -3.5, -3.5, 0.5, -4.8);
        art_stroke(cairo, ui_mix_colors(color, ART_WHITE, 0.4), 1.5);
        break;
    case UI_SHAPE_COIL:
        art_circle(cairo, 0, 0, 4.8);
        art_circle(cairo, 0, 0, 1.4);
        art_stroke(cairo, dark, 1.3);
        break;
    case UI_SHAPE_CHIP:
        art_line(cairo, -5.5, 0, 5.5, 0);
        art_line(cairo, 0, -5.5, 0, 5.5);
        cairo_rectangle(cairo, -2.5, -2.5, 5, 5);
        art_fill_and_stroke(cairo, dark, dark, 1.2);
        break;
    case UI_SHAPE_JAR:
        art_rounded(cairo, -6.5, -8.5, 13, 4.5, 2);
        art_fill(cairo, dark);
        cairo_rectangle(cairo, -6.5, -0.5, 13, 5);
        art_fill(cairo, 0xFFF3DC);
        break;
    case UI_SHAPE_CRATE:
        cairo_rectangle(cairo, -5, -5, 10, 10);
        art_line(cairo, -5, 5, 5, -5);
        art_stroke(cairo, dark, 1.3);
        break;
    default:
        break;
    }
}

static void sketch_item(cairo_t *cairo, art_studio *studio, ui_point size, const void *subject) {
    (void)studio;
    const item_subject *item = subject;
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / 20.0, size.y / 20.0);
    // A dark item gets a light rim, or it would be lost on a belt.
    bool dark = !ui_is_light(ui_mix_colors(item->color, ART_WHITE, 0.42));
    trace_outline(cairo, item->shape);
    art_stroke(cairo, dark ? ui_tone_color(UI_MUTED) : ART_PAGE, 2);
    trace_outline(cairo, item->shape);
    art_fill(cairo, item->color);
    draw_detail(cairo, item->shape, item->color);
}

void art_item(art_studio *studio, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color) {
    item_subject item = {shape, color};
    if (shape != UI_SHAPE_NONE && !ui_is_empty(box)) {
        uint64_t key = (uint64_t)shape << 32 | color;
        studio_stamp(studio, cairo, box, (art_sprite){sketch_item, &item, key}, 1);
    }
}
