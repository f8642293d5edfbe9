// What text and marks mean. Each back end decides how that looks.
#pragma once

#include "base/base.h"

// A font, a tone and a placement, joined with |, as in `UI_HUGE | UI_GOOD | UI_RIGHT`.
// Any may be left out: 0 is plain body text on the left.
typedef unsigned ui_style;
enum {
    UI_BODY,
    UI_STRONG,
    UI_SMALL,
    UI_SMALL_STRONG,
    UI_CAPTION, // a panel's or column's title, in capitals
    UI_HEADING,
    UI_TITLE,
    UI_FIGURE, // $13
    UI_HUGE,   // the one figure that a panel is about
    UI_FONT_COUNT,
    UI_FONT_MASK = 0x0F,

    UI_PLAIN = 0x00,
    UI_MUTED = 0x10,
    UI_ACCENT = 0x20,
    UI_GOOD = 0x30,
    UI_WARNING = 0x40,
    UI_BAD = 0x50,
    UI_INFO = 0x60,
    UI_ON_ACCENT = 0x70, // on a primary button
    UI_TONE_MASK = 0xF0,

    UI_CENTER = 0x100,
    UI_RIGHT = 0x200,
    UI_BASELINE = 0x400, // texts of different fonts in one row stand on one line
    UI_OUTLINED = 0x800, // to be read over a picture
};

// The picture of an item, as content describes it.
typedef struct {
    uint32_t color;    // 0xRRGGBB
    const char *shape; // one of looks_of_items; NULL for no icon
} ui_icon;

typedef int ui_shape; // one more than its place in looks_of_items
enum { UI_SHAPE_NONE };

// A bright colour, always the same for the same name.
uint32_t ui_color_by_name(const char *name);

// For the back ends.
ui_shape ui_shape_of(ui_icon icon); // an unknown name is a lump
const char *ui_shape_name(ui_shape shape);
int ui_look_index(const char *const *looks, const char *name); // -1 if it is NULL or not listed
// Chooses the colours of the tones, for all that this thread paints from now on.
void ui_use_palette(bool color_blind);
uint32_t ui_tone_color(ui_style style);
uint32_t ui_mix_colors(uint32_t from, uint32_t to, double amount);
bool ui_is_light(uint32_t color);
