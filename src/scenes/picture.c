#include "scenes/picture.h"

#include "widgets/context.h"

void scene_draw(ui_context *ui, ui_rect box, ui_style tone, const char *label,
                scene_picture picture) {
    scene_picture *kept = ARENA_ARRAY(&ui->memory, scene_picture, 1);
    *kept = picture;
    ui_draw(ui, (draw_command){DRAW_PICTURE, box, tone, label, .picture = kept});
}

const floor_picture *drawn_floor(const draw_command *command) {
    bool is_floor = command->kind == DRAW_PICTURE && command->picture->kind == PICTURE_FLOOR;
    return is_floor ? command->picture->floor : NULL;
}
