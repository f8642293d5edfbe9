// The floor's camera and its mouse input.
#include "scenes/floor_texts.h"
#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

static const ui_point cell_zooms[] = {{3, 1}, {4, 2}, {6, 3}};
static const int pixel_zooms[] = {12, 16, 24, 32, 40, 48, 60, 76, 96};
// The range within which a new camera looks for the closest view of the whole floor.
enum { CELL_FIT_MOST = 1, PIXEL_FIT_LEAST = 3, PIXEL_FIT_MOST = 6 };

static int within_zooms(const ui_context *ui, int zoom) {
    return CLAMP_TO(zoom, 0,
                    (ui->display->cells ? COUNT_OF(cell_zooms) : COUNT_OF(pixel_zooms)) - 1);
}

static ui_point tile_size(const ui_context *ui, int zoom) {
    if (ui->display->cells) {
        return cell_zooms[zoom];
    }
    int size = 2 * ui_size(ui, 0, pixel_zooms[zoom] / 2); // even, so that a tile has a middle
    return (ui_point){size, size};
}

static bool fits_whole(const ui_context *ui, ui_rect box, const floor_scene *scene, int zoom) {
    ui_point size = tile_size(ui, zoom);
    return scene->width * size.x <= box.width && scene->height * size.y <= box.height;
}

// The closest view of all that is built, if that is closer than the one of the whole floor.
static void frame_built(const ui_context *ui, ui_rect box, ui_rect built, floor_camera *camera) {
    for (int zoom = camera->zoom + 1; zoom <= PIXEL_FIT_MOST && !ui->display->cells; zoom++) {
        ui_point size = tile_size(ui, zoom);
        if ((built.width + 2) * size.x <= box.width && (built.height + 2) * size.y <= box.height) {
            camera->zoom = zoom;
        }
    }
    camera->x = built.x + built.width / 2.0;
    camera->y = built.y + built.height / 2.0;
}

static void place_camera(const ui_context *ui, ui_rect box, const floor_scene *scene,
                         floor_camera *camera) {
    *camera = (floor_camera){true, .zoom = ui->display->cells ? CELL_FIT_MOST : PIXEL_FIT_MOST,
                             .followed = {-1, -1}, .pointed = {-1, -1}};
    int least = ui->display->cells || scene->overview ? 0 : PIXEL_FIT_LEAST;
    while (camera->zoom > least && !fits_whole(ui, box, scene, camera->zoom)) {
        camera->zoom--;
    }
    if (!ui_is_empty(scene->built)) {
        frame_built(ui, box, scene->built, camera);
    }
}

// Along one axis, in tiles: keeps the floor in view, and in the middle if it all fits.
static double keep_in_view(double middle, double span, int length, double margin) {
    return length <= span ? length / 2.0
                          : CLAMP_TO(middle, span / 2 - margin, length - span / 2 + margin);
}

static double follow(double middle, double span, int tile) {
    double reach = MAX(span / 2 - 1.5, 0);
    return CLAMP_TO(middle, tile + 0.5 - reach, tile + 0.5 + reach);
}

static ui_point tile_under(const floor_view *view, ui_point point) {
    return (ui_point){(int)floor((double)(point.x - view->origin.x) / view->tile_size.x),
                      (int)floor((double)(point.y - view->origin.y) / view->tile_size.y)};
}

static floor_view aim_camera(const ui_context *ui, ui_rect box, const floor_scene *scene,
                             floor_camera *camera) {
    ui_point size = tile_size(ui, camera->zoom);
    double across = (double)box.width / size.x;
    double down = (double)box.height / size.y;
    if (scene->cursor && !ui_same_point(*scene->cursor, camera->followed)) {
        camera->followed = *scene->cursor;
        // A cursor that goes with the mouse must not pull the floor from under it.
        if (!ui_same_point(camera->followed, camera->pointed)) {
            camera->x = follow(camera->x, across, scene->cursor->x);
            camera->y = follow(camera->y, down, scene->cursor->y);
        }
    }
    // The margins leave room for the cursor's brackets and a machine's percentage.
    camera->x = keep_in_view(camera->x, across, scene->width, (double)ui_size(ui, 1, 16) / size.x);
    camera->y = keep_in_view(camera->y, down, scene->height, (double)ui_size(ui, 0, 16) / size.y);

    floor_view view = {.origin = {box.x + (int)lround(box.width / 2.0 - camera->x * size.x),
                                  box.y + (int)lround(box.height / 2.0 - camera->y * size.y)},
                       .tile_size = size,
                       .width = scene->width,
                       .height = scene->height};
    ui_point first = tile_under(&view, (ui_point){box.x, box.y});
    view.visible = ui_overlap((ui_rect){first.x, first.y, (int)across + 2, (int)down + 2},
                              (ui_rect){0, 0, scene->width, scene->height});
    return view;
}

static bool is_panning(const ui_context *ui, const floor_scene *scene) {
    return ui->press.button == UI_MOUSE_MIDDLE ||
           (ui->press.button == UI_MOUSE_LEFT && scene->drag_pans);
}

static void pan_and_zoom(ui_context *ui, ui_rect box, const floor_scene *scene,
                         floor_camera *camera) {
    camera->zoom = within_zooms(ui, camera->zoom);
    ui_point before = tile_size(ui, camera->zoom);
    camera->zoom = within_zooms(ui, camera->zoom - ui_take_wheel(ui, box));
    ui_point size = tile_size(ui, camera->zoom);
    // Zooming keeps the point under the pointer where it is.
    camera->x += (ui->pointer.x - ui_middle(box).x) * (1.0 / before.x - 1.0 / size.x);
    camera->y += (ui->pointer.y - ui_middle(box).y) * (1.0 / before.y - 1.0 / size.y);

    if (ui->event.kind == UI_EVENT_MOVE && ui_is_holding(ui, box) && is_panning(ui, scene)) {
        camera->x -= (double)(ui->pointer.x - camera->grabbed.x) / size.x;
        camera->y -= (double)(ui->pointer.y - camera->grabbed.y) / size.y;
    }
    camera->grabbed = ui->pointer;
}

static floor_input drag_one_step(floor_input input, ui_point target) {
    int east = target.x - input.from.x;
    int south = target.y - input.from.y;
    if (abs(east) >= abs(south)) {
        input.heading = east > 0 ? DIR_EAST : DIR_WEST;
    } else {
        input.heading = south > 0 ? DIR_SOUTH : DIR_NORTH;
    }
    input.tile = tile_toward(input.from, input.heading);
    input.kind = FLOOR_INPUT_DRAGGED;
    return input;
}

static floor_input read_mouse(ui_context *ui, ui_rect box, const floor_scene *scene,
                              const floor_view *view, floor_camera *camera) {
    ui_rect ground = ui_overlap(box, floor_screen_box(view, view->visible));
    ui_point inside = {CLAMP_TO(ui->pointer.x, ground.x, ground.x + ground.width - 1),
                       CLAMP_TO(ui->pointer.y, ground.y, ground.y + ground.height - 1)};
    floor_input input = {.tile = tile_under(view, inside),
                         .from = camera->pointed,
                         .secondary = ui->press.button == UI_MOUSE_RIGHT};
    bool moved = !ui_same_point(input.tile, input.from);
    bool hovering = ui_is_hovering(ui, ground);
    ui_event_kind event = ui->event.kind;

    if (event == UI_EVENT_PRESS && hovering && ui->press.button != UI_MOUSE_MIDDLE) {
        input.kind = FLOOR_INPUT_PRESSED;
        camera->dragging = true;
    } else if (camera->dragging && !ui_is_holding(ui, box)) {
        input.kind = FLOOR_INPUT_RELEASED;
        camera->dragging = false;
    } else if (camera->dragging && moved && !is_panning(ui, scene)) {
        input = drag_one_step(input, input.tile);
    } else if (event == UI_EVENT_MOVE && hovering && moved && !ui->press.down) {
        input.kind = FLOOR_INPUT_POINTED;
    } else {
        return (floor_input){FLOOR_INPUT_NONE};
    }
    camera->pointed = input.tile;
    ui->again = true;
    return input;
}

floor_input ui_floor(ui_context *ui, ui_rect box, const floor_scene *scene, floor_camera *camera) {
    floor_draw_tip_rows(ui, &box, scene->tip);
    if (ui_is_empty(box)) {
        return (floor_input){FLOOR_INPUT_NONE};
    }
    if (scene->overview && !fits_whole(ui, box, scene, 0)) {
        ui_floor_thumbnail(ui, box, scene);
        return (floor_input){FLOOR_INPUT_NONE};
    }
    if (!camera->placed) {
        place_camera(ui, box, scene, camera);
    }
    pan_and_zoom(ui, box, scene, camera);
    floor_picture *picture = ARENA_ARRAY(&ui->memory, floor_picture, 1);
    picture->view = aim_camera(ui, box, scene, camera);
    picture->view.selection = scene->selection;
    ui->again |= !ui_encloses(camera->seen, picture->view.visible);
    camera->seen = picture->view.visible;
    if (scene->cursor) {
        picture->view.cursor = (ui_rect){scene->cursor->x, scene->cursor->y, 1, 1};
    }
    picture->view.still = ui_preferences(ui)->reduced_motion;
    picture->view.time_ms = scene->running && !picture->view.still ? (int)(ui->now % 60000) : 0;
    floor_fill_picture(picture, scene, &ui->memory);
    if (!picture->view.still) {
        floor_notice_arrivals(&camera->arrivals, picture, ui->now, &ui->memory);
    }
    if (scene->running || picture->pop_count) {
        ui_animate(ui);
    }
    scene_draw(ui, box, 0, "[floor]", (scene_picture){PICTURE_FLOOR, .floor = picture});

    floor_draw_texts(ui, box, scene, picture);
    return read_mouse(ui, box, scene, &picture->view, camera);
}
