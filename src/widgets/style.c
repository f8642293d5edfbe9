#include "widgets/style.h"

#include "base/hash.h"
#include "base/text.h"

ui_shape ui_shape_of(ui_icon icon) {
    static const char *const names[UI_SHAPE_COUNT] = {"",     "lump", "plate", "gear",
                                                      "coil", "chip", "jar",   "crate"};
    if (!icon.shape) {
        return UI_SHAPE_NONE;
    }
    for (ui_shape shape = UI_SHAPE_LUMP; shape < UI_SHAPE_COUNT; shape++) {
        if (text_equal(icon.shape, names[shape])) {
            return shape;
        }
    }
    return UI_SHAPE_LUMP;
}

uint32_t ui_tone_color(ui_style style) {
    static const uint32_t colors[] = {0xEEF1F8, 0x8E99B7, 0xF2A93B, 0x46C98B,
                                      0xF0D04A, 0xF0625D, 0x5AA9F5, 0x1E1606};
    unsigned tone = (style & UI_TONE_MASK) / UI_MUTED;
    assert(tone < COUNT_OF(colors));
    return colors[tone];
}

uint32_t ui_mix_colors(uint32_t from, uint32_t to, double amount) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double channel = (from >> shift & 0xFF) * (1 - amount) + (to >> shift & 0xFF) * amount;
        mixed |= (uint32_t)channel << shift;
    }
    return mixed;
}

bool ui_is_light(uint32_t color) {
    return 3 * (color >> 16 & 0xFF) + 6 * (color >> 8 & 0xFF) + (color & 0xFF) > 1600;
}

uint32_t ui_color_by_name(const char *name) {
    static const uint32_t wheel[] = {0xF07A6A, 0xF2C14E, 0x7FD068, 0x4FD0C8,
                                     0x6A9CF5, 0xD080E8, 0xF07A6A};
    uint64_t hash = hash_text(0, name);
    uint64_t sector = hash % (COUNT_OF(wheel) - 1);
    return ui_mix_colors(wheel[sector], wheel[sector + 1], (double)(hash >> 56) / 256);
}
