// The story, as errands for the captain: land where a chapter waits, and then do its task.
#pragma once

#include "bot/state.h"

// Notes a landing, and does as much of the task as can be done in this port.
void bot_follow_story(bot *self);
// Whether the task asks for that good, which must then stay aboard.
bool bot_story_needs(bot *self, item_id item);

typedef struct {
    place_id port; // NO_ID if the story asks for nothing
    item_id item;  // to buy there
    int64_t quantity;
} story_stop;

story_stop bot_story_stop(bot *self);
