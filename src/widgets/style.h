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
};

// The picture of an item, as content describes it.
typedef struct {
    uint32_t color;    // 0xRRGGBB
    const char *shape; // lump, plate, gear, coil, chip, jar or crate; NULL for no icon
} ui_icon;

typedef enum {
    UI_SHAPE_NONE,
    UI_SHAPE_LUMP,
    UI_SHAPE_PLATE,
    UI_SHAPE_GEAR,
    UI_SHAPE_COIL,
    UI_SHAPE_CHIP,
    UI_SHAPE_JAR,
    UI_SHAPE_CRATE,
    UI_SHAPE_COUNT
} ui_shape;

// A bright colour, always the same for the same name.
uint32_t ui_color_by_name(const char *name);

// For the back ends.
ui_shape ui_shape_of(ui_icon icon); // an unknown name is a lump
uint32_t ui_tone_color(ui_style style);
uint32_t ui_mix_colors(uint32_t from, uint32_t to, double amount);
bool ui_is_light(uint32_t color);
