#include "scenes/sprites.h"

#include "scenes/picture.h"

bool ui_has_pictures(const ui_context *ui) {
    return ui_size(ui, false, true);
}

void ui_sprite(ui_context *ui, ui_rect box, sprite_look look) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SPRITE, .sprite = look});
}

void ui_faint_sprite(ui_context *ui, ui_rect box, sprite_look look) {
    scene_draw(ui, box, UI_MUTED, NULL, (scene_picture){PICTURE_SPRITE, .sprite = look});
}

void ui_scenery(ui_context *ui, ui_rect box, sprite_look look) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_SCENERY, .sprite = look});
}

void ui_stretched_sprite(ui_context *ui, ui_rect box, sprite_look look) {
    scene_draw(ui, box, 0, NULL, (scene_picture){PICTURE_STRETCHED, .sprite = look});
}
