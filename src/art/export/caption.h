// The words on an exported picture: the design's name, who made it and for what, and its scores.
#pragma once

#include "art/export/poster.h"

// Printable, and never empty.
reason caption_name(const factory_design *design);
// The scores in a sentence, for those who can't see the picture.
reason caption_summary(const design_run *run);
void caption_paint(const poster *sheet, cairo_t *cairo);
