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

void art_item(art_context *art, cairo_t *cairo, ui_rect box, ui_shape shape, uint32_t color) {
    item_subject item = {shape, color};
    if (shape != UI_SHAPE_NONE && !ui_is_empty(box)) {
        uint64_t key = (uint64_t)shape << 32 | color;
        art_stamp(art, cairo, box, (art_sprite){sketch_item, &item, key}, 1);
    }
}
