// The kitchen: the jar in the middle, with panels on either side.
#pragma once

#include "ui/screens/story.h"

enum { KITCHEN_CLICKS_TIMED = 64 };

typedef struct {
    jar_motion motion;
    int64_t click_times[KITCHEN_CLICKS_TIMED]; // a ring, in milliseconds
    int64_t click_count;
    story_page story;
} kitchen_screen;

void kitchen_draw(kitchen_screen *self, stage *on, ui_rect body);
void kitchen_notice(kitchen_screen *self, const json_t *event);
