// The pictures in assets/art/, as screens place them. The terminal leaves them out.
#pragma once

#include "widgets/ui.h"

typedef enum {
#define SPRITE(name, sheet, id) SPRITE_##name,
#include "scenes/sprites.def"
#undef SPRITE
    SPRITE_COUNT
} sprite_id;

enum { SPRITE_TINTS = 4 };

typedef struct {
    sprite_id id;
    uint32_t tints[SPRITE_TINTS]; // `currentColor` under the classes tint-1 to tint-4
} sprite_look;

bool ui_has_pictures(const ui_context *ui); // false in the terminal

// As large as fits, in the middle of the box.
void ui_sprite(ui_context *ui, ui_rect box, sprite_look look);
void ui_faint_sprite(ui_context *ui, ui_rect box, sprite_look look); // of what is out of reach
// These fill the box: the first, which must be opaque, by cutting off the sprite's top or sides,
// and the second by distorting it.
void ui_scenery(ui_context *ui, ui_rect box, sprite_look look);
void ui_stretched_sprite(ui_context *ui, ui_rect box, sprite_look look);
