// The drawings of goods. Each shape is the sprite of that name in assets/art/goods.svg.
#include "art/art.h"

#include "art/floor.h"
#include "art/sprites.h"
#include "base/text.h"

// The shapes that start so are cases of jars, with the rest of the name stamped on.
#define CASE "case"

static sprite_id sprite_named(const char *shape) {
    static const struct {
        const char *sheet, *id;
    } names[] = {
#define SPRITE(name, sheet, id) {sheet, id},
#include "scenes/sprites.def"
#undef SPRITE
    };
    for (int id = 0; id < COUNT_OF(names); id++) {
        if (text_equal(names[id].sheet, "goods") && text_equal(names[id].id, shape)) {
            return (sprite_id)id;
        }
    }
    assert(text_starts_with(shape, CASE));
    // Digits that are alike when small, as 3, 6 and 8 are, go on unlike cases.
    static const sprite_id cases[] = {SPRITE_GOOD_CASE, SPRITE_GOOD_CASE_TRAY,
                                      SPRITE_GOOD_CASE_TUB};
    return cases[(shape[strlen(CASE)] - '1') / 3];
}

typedef struct {
    ui_shape shape;
    uint32_t color;
} item_subject;

static void sketch_item(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const item_subject *item = subject;
    const char *shape = ui_shape_name(item->shape);
    sprite_id sprite = sprite_named(shape);
    // A dark good gets a light rim, or it would be lost on a belt.
    bool dark = !ui_is_light(ui_mix_colors(item->color, ART_WHITE, 0.42));
    art_fit_sprite(cairo, sprite, size);
    art_draw_sprite(cairo, art_painted(sprite, item->color, dark ? ART_STEEL : ART_OUTLINE), 0, 0);
    if (text_starts_with(shape, CASE)) {
        ui_point frame = art_sprite_size(sprite);
        art_color(cairo, ui_is_light(item->color) ? ART_OUTLINE : ART_WHITE, 1);
        art_write_fitted(art, cairo, (art_font){22, 800}, shape + strlen(CASE), frame.x / 2.0,
                         frame.y * 0.57, frame.x * 0.57);
    }
}

// A cream edge all round its outline lifts it off the belt.
static void sketch_carried(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    enum { EDGE_COPIES = 8 };
    double edge = MAX(size.x / 26.0, 0.7), shrink = 1 - edge / size.x;
    cairo_push_group(cairo);
    cairo_translate(cairo, edge / 2, edge / 2);
    cairo_scale(cairo, shrink, shrink);
    sketch_item(cairo, art, size, subject);
    cairo_pattern_t *good = cairo_pop_group(cairo);
    art_color(cairo, ART_CREAM, 0.8);
    for (int i = 0; i < EDGE_COPIES; i++) {
        double angle = 2 * M_PI * i / EDGE_COPIES;
        cairo_save(cairo);
        cairo_translate(cairo, edge * cos(angle), edge * sin(angle));
        cairo_mask(cairo, good);
        cairo_restore(cairo);
    }
    cairo_set_source(cairo, good);
    cairo_paint(cairo);
    cairo_pattern_destroy(good);
}

static void stamp_item(art_context *art, cairo_t *cairo, ui_rect box, art_sketch sketch,
                       item_subject item) {
    if (item.shape != UI_SHAPE_NONE && !ui_is_empty(box)) {
        uint64_t key = (uint64_t)item.shape << 32 | item.color;
        art_stamp(art, cairo, box, (art_sprite){sketch, &item, key}, 1);
    }
}

void art_carried_item(art_context *art, cairo_t *cairo, ui_rect box, const placed_item *item) {
    // In an SVG, Cairo would keep a copy of each masked good for ever.
    art_sketch sketch = art_is_vector(cairo) ? sketch_item : sketch_carried;
    stamp_item(art, cairo, box, sketch, (item_subject){item->shape, item->color});
}

void art_item(art_context *art, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color) {
    stamp_item(art, cairo, box, sketch_item, (item_subject){shape, color});
}
