// Which part of a floor is in view: framing it, zooming, panning and following the cursor.
// In the window the view glides to where it is sent. In cells it steps among a few sizes of tile.
#pragma once

#include "scenes/floor_overview.h"

// Each takes effect when the floor is next drawn.
void camera_zoom(floor_camera *camera, int steps_in);
// By a few tiles, and more from far out. Gives their number.
int camera_pan(floor_camera *camera, part_dir way);
// Brings the tile well into what the panels leave clear, near enough to work on.
void camera_show(floor_camera *camera, ui_point tile);
void camera_show_whole(floor_camera *camera);
// Whether it shows all of a floor of that size, from too far to work on.
bool camera_is_drawn_back(const ui_context *ui, const floor_camera *camera, ui_point size);
// The small map, on which a click or a drag moves the camera.
void ui_minimap(ui_context *ui, ui_rect box, const floor_overview *map, floor_camera *camera);

// Takes the wheel, a pinch and a drag, and gives the view. It needs none of the scene's parts or
// items, so a caller may ask before it gathers those that are in view. A second call in a frame
// changes nothing.
floor_view camera_steer(ui_context *ui, ui_rect box, const floor_scene *scene,
                        floor_camera *camera);
ui_point camera_tile_at(const floor_camera *camera, ui_point point); // may be beyond the floor
bool camera_is_panning(const ui_context *ui, const floor_scene *scene);
// Whether all of the floor fits the box at a size that shows what each part is.
bool camera_can_show_whole(const ui_context *ui, ui_rect box, const floor_scene *scene);
