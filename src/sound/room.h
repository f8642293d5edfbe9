// A little echo: four short delays that feed each other, like walls, and one long one on the beat.
#pragma once

#include "sound/synth.h"

enum { ROOM_WALLS = 4, WALL_SIZE = 4096, ECHO_SIZE = 65536 };

// Zeroed, it is silent.
typedef struct {
    float walls[ROOM_WALLS][WALL_SIZE], dulled[ROOM_WALLS];
    float echo[ECHO_SIZE], dulled_echo;
    float rumble;
    unsigned now;
} room;

void room_apply(room *self, sound_block *block, float echo_seconds, float echo_level);
