// What moves on a floor and is no part of its factory: the weather, and ships at the pads.
#include "scenes/floor_picture.h"

void floor_enliven(ui_context *ui, ui_rect box, floor_picture *picture, const floor_scene *scene) {
    (void)ui, (void)box;
    picture->view.shows_icons = !scene->shrunk;
}
