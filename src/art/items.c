// Items, each drawn in a square of 20 units about its middle.
#include "art/art.h"
#include "art/figure.h"
#include "art/item_figures.h"
#include "base/text.h"

typedef struct {
    ui_shape shape;
    uint32_t color;
} item_subject;

static void sketch_item(cairo_t *cairo, art_studio *studio, ui_point size, const void *subject) {
    const item_subject *item = subject;
    const char *shape = ui_shape_name(item->shape);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, size.x / 20.0, size.y / 20.0);
    // A dark item gets a light rim, or it would be lost on a belt.
    bool dark = !ui_is_light(ui_mix_colors(item->color, ART_WHITE, 0.42));
    art_figure_rim(cairo, item_figure(shape), dark ? ui_tone_color(UI_MUTED) : ART_PAGE, 0.8);
    art_figure(cairo, item_figure(shape), (figure_inks){item->color, ART_STEEL});
    if (text_starts_with(shape, ITEM_CASE)) {
        art_color(cairo, ui_is_light(item->color) ? ART_PAGE : ART_WHITE, 1);
        studio_write_fitted(studio, cairo, (art_font){12, 800}, shape + strlen(ITEM_CASE), 0, 1.5,
                            12);
    }
}

void art_item(art_studio *studio, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color) {
    item_subject item = {shape, color};
    if (shape != UI_SHAPE_NONE && !ui_is_empty(box)) {
        uint64_t key = (uint64_t)shape << 32 | color;
        studio_stamp(studio, cairo, box, (art_sprite){sketch_item, &item, key}, 1);
    }
}
