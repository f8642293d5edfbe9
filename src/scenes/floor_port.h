// The ships at a plot's landing pads.
#pragma once

#include "scenes/portraits.h"

enum { MOST_PADS = 3 };

typedef enum {
    PAD_EMPTY,
    PAD_LANDING,
    PAD_PARKED,
    PAD_LOADING,
    PAD_UNLOADING,
    PAD_LEAVING
} pad_state;

typedef struct {
    pad_state state;
    double progress; // of a landing or a leaving, from 0 to 1
    ship_picture ship;
    bool is_captains;
    double filled;        // how much of its hold, from 0 to 1
    uint32_t cargo_color; // of what it has most of, or is loading
} scene_pad;

typedef struct {
    scene_pad pads[MOST_PADS];
} floor_port;
