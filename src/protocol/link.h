// A connection to a world, here or far away. It is all that a screen has.
//
// Every message sent gets one answer, in order: {"ok", "tick", "events"}. Between answers come
// notices of what happened by itself, which have no "ok".
#pragma once

#include "base/reason.h"

#include <jansson.h>

typedef struct game_link game_link;
struct game_link {
    // Takes the message. Never blocks.
    void (*send)(game_link *self, json_t *message);
    // Gives the next answer or notice, or NULL. Never blocks for long.
    json_t *(*receive)(game_link *self);
    // Saves and frees. False if saving failed.
    bool (*close)(game_link *self, reason *why);
};
