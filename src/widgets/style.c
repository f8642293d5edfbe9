#include "widgets/style.h"

#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

enum { TONE_COUNT = UI_ON_ACCENT / UI_MUTED + 1 };

// The second keeps good, warning and bad apart without red against green: blue, pale and dark.
static const uint32_t palettes[2][TONE_COUNT] = {
    {0xFFF4DC, 0xC9B5CC, 0xF2A93B, 0x7FE0A8, 0xF5DA6B, 0xFF5D7A, 0x7CC4FF, 0x3A1E0E},
    {0xFFF4DC, 0xC9B5CC, 0xF2B84B, 0x3FB4FF, 0xFFF59A, 0xF0641E, 0xD5C8FF, 0x3A1E0E}};
static _Thread_local int palette;

int ui_look_index(const char *const *looks, const char *name) {
    for (int i = 0; name && looks[i]; i++) {
        // The first letters settle most, and a floor asks for thousands of items a frame.
        if (*looks[i] == (*name | ('a' - 'A')) && text_same_name(looks[i], name)) {
            return i;
        }
    }
    return -1;
}

ui_shape ui_shape_of(ui_icon icon) {
    if (!icon.shape) {
        return UI_SHAPE_NONE;
    }
    int index = ui_look_index(looks_of_items, icon.shape);
    return 1 + (index >= 0 ? index : ui_look_index(looks_of_items, "lump"));
}

const char *ui_shape_name(ui_shape shape) {
    return shape ? looks_of_items[shape - 1] : "";
}

void ui_use_palette(bool color_blind) {
    palette = color_blind;
}

uint32_t ui_tone_color(ui_style style) {
    unsigned tone = (style & UI_TONE_MASK) / UI_MUTED;
    assert(tone < TONE_COUNT);
    return palettes[palette][tone];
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
