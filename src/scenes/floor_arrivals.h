// Notices items leaving a belt for a machine, by comparing each frame with the last.
#pragma once

#include "scenes/floor_picture.h"

// Adds the pops that are still under way to a picture that has been filled.
void floor_notice_arrivals(floor_arrivals *memory, floor_picture *picture, int64_t now,
                           arena *frame);
