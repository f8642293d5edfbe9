#include "scenes/sprites.h"

#include "scenes/picture.h"

void ui_sprite(ui_context *ui, ui_rect box, sprite_look look) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SPRITE, .sprite = look});
}
