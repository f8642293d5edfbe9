// The nearest that a terminal has to a colour given as 0xRRGGBB.
#pragma once

#include "base/base.h"

enum { PALETTE_DEFAULT = -1 };

int palette_nearest_of_256(uint32_t color);
int palette_nearest_of_8(uint32_t color);
