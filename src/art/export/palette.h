// Chooses the few colours that a GIF may have. There is no dithering: the art is flat, and specks
// would shimmer and swell the file.
#pragma once

#include "base/base.h"

enum { PALETTE_COLORS = 255 }; // the last index is left for "as in the frame before"

typedef struct palette palette;

palette *palette_new(void);
void palette_free(palette *self);

// Pixels are 0x??RRGGBB. Count some, choose once, and then map any.
void palette_count(palette *self, const uint32_t *pixels, size_t count);
// Fills red, green and blue for each colour, and gives how many there are.
int palette_choose(palette *self, uint8_t rgb[3 * PALETTE_COLORS]);
void palette_map(palette *self, const uint32_t *pixels, size_t count, uint8_t *indices);
