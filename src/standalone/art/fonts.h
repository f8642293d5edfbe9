// The fonts that ship with the game and, for a character that those lack, the system's.
#pragma once

#include "base/base.h"

#include <hb-ot.h>

typedef struct font_shelf font_shelf;

font_shelf *fonts_open(void);
void fonts_close(font_shelf *self);

// It measures in the font's own units, and lasts as long as the shelf.
hb_font_t *fonts_find(font_shelf *self, int weight, uint32_t character);
