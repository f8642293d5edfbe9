// A sprite as the build leaves it: the steps that librsvg took to draw it, ready to take again.
// art/compiler/ writes these tables, and art/sprites.c plays them.
#pragma once

#include <stdint.h>

// A path is its verbs, each followed by the x and y of its points. They count from the top left of
// the frame, whose longer side is this long.
enum { SPRITE_GRID = 8192 };
enum { VERB_MOVE, VERB_LINE, VERB_CURVE, VERB_CLOSE, VERB_END };

// Tint n is the colour 0x00000n, which the look has no use for since it has no black.
enum { LAST_TINT_COLOR = 4 };

typedef struct {
    float offset;
    uint32_t color; // 0xAARRGGBB
} gradient_stop;

typedef struct {
    float matrix[6];  // from the grid to the gradient's own space
    float circles[6]; // x, y and radius, of its start and then its end
    uint8_t radial, extend, stop_count;
    uint16_t first_stop;
} sprite_gradient;

typedef enum {
    STEP_FILL,
    STEP_STROKE,
    STEP_CLIP,
    STEP_UNCLIP,
    STEP_GROUP,
    STEP_UNGROUP, // lays the group down, as opaque as the step's colour
    STEP_END
} step_kind;

typedef struct {
    uint8_t kind, fill_rule, cap, join; // the last three as Cairo numbers them
    uint32_t path;                      // where it starts in sprite_paths
    uint32_t color;                     // 0xAARRGGBB
    uint16_t gradient;                  // counts from 1, and stands in for the colour
    uint16_t width, dash, gap;          // of a stroke, on the grid
} sprite_step;

typedef struct {
    float width, height; // of its frame, in the sheet's units
    uint32_t first_step;
} sprite_frame;

extern const sprite_frame sprite_frames[];
extern const sprite_step sprite_steps[];
extern const int16_t sprite_paths[];
extern const sprite_gradient sprite_gradients[];
extern const gradient_stop sprite_stops[];
