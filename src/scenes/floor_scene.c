#include "scenes/floor_scene.h"

#include "scenes/floor_camera.h"
#include "scenes/floor_labels.h"
#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/floating.h"

// The thumbnail.

enum { LEAST_PIXELS = 4, MOST_PIXELS = 56 };

static ui_point largest_tile(const ui_context *ui, ui_rect box, int width, int height) {
    static const ui_point cell_tiles[] = {{6, 3}, {4, 2}, {3, 1}, {2, 1}};
    if (!ui->display->cells) {
        int side = MIN(MIN(box.width / width, box.height / height), ui_size(ui, 0, MOST_PIXELS));
        side = MAX(side / 2 * 2, LEAST_PIXELS);
        return (ui_point){side, side};
    }
    int i = 0;
    while (i + 1 < COUNT_OF(cell_tiles) &&
           (cell_tiles[i].x * width > box.width || cell_tiles[i].y * height > box.height)) {
        i++;
    }
    return cell_tiles[i];
}

static bool is_upright(const scene_part *part) {
    return part->direction == DIR_SOUTH || part->direction == DIR_NORTH;
}

static scene_deposit *shrink_deposits(ui_context *ui, const floor_scene *scene, int step) {
    scene_deposit *small = ARENA_ARRAY(&ui->memory, scene_deposit, scene->deposit_count);
    for (int i = 0; i < scene->deposit_count; i++) {
        ui_rect tiles = scene->deposits[i].tiles;
        small[i] = scene->deposits[i];
        small[i].tiles = (ui_rect){tiles.x / step, tiles.y / step, MAX(tiles.width / step, 1),
                                   MAX(tiles.height / step, 1)};
    }
    return small;
}

static floor_ground shrink_ground(ui_context *ui, floor_ground ground, int step, ui_point size) {
    floor_ground small = {ground.look, ground.color, {0, 0, size.x, size.y}};
    char *tiles = ARENA_ARRAY(&ui->memory, char, size.x *size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        tiles[i] = (char)floor_ground_at(&ground, (ui_point){i % size.x * step, i / size.x * step});
    }
    small.tiles = tiles;
    return small;
}

// Makes one tile of each square of `step` tiles, which shows a machine rather than a belt.
static floor_scene shrink(ui_context *ui, const floor_scene *scene, int step) {
    floor_scene small = {(scene->width - 1) / step + 1, (scene->height - 1) / step + 1,
                         .shrunk = true};
    scene_part *parts = ARENA_ARRAY(&ui->memory, scene_part, small.width * small.height);
    scene_part **chosen = ARENA_ARRAY(&ui->memory, scene_part *, small.width * small.height);
    for (int i = 0; i < scene->part_count; i++) {
        const scene_part *part = &scene->parts[i];
        ui_point tile = {part->tile.x / step, part->tile.y / step};
        scene_part **place = &chosen[tile.y * small.width + tile.x];
        if (!*place || part_kind_carries((*place)->kind)) {
            *place = *place ? *place : &parts[small.part_count++];
            int room = is_upright(part) ? small.height - tile.y : small.width - tile.x;
            // At one tile long, an assembler would pass for a smelter.
            **place = (scene_part){part->kind,        tile,
                                   part->direction,   MIN(part->length, MIN(room, 2)),
                                   part->grade,       .look = part->look,
                                   .trim = part->trim};
        }
    }
    // A long machine hides what was chosen for its second tile.
    scene_part *kept = ARENA_ARRAY(&ui->memory, scene_part, small.part_count);
    small.part_count = 0;
    for (int i = 0; i < small.width * small.height; i++) {
        if (chosen[i]) {
            kept[small.part_count++] = *chosen[i];
            if (chosen[i]->length > 1) {
                chosen[i + (is_upright(chosen[i]) ? small.width : 1)] = NULL;
            }
        }
    }
    small.parts = kept;
    small.ground = shrink_ground(ui, scene->ground, step, (ui_point){small.width, small.height});
    small.deposits = shrink_deposits(ui, scene, step);
    small.deposit_count = scene->deposit_count;
    return small;
}

void ui_floor_thumbnail(ui_context *ui, ui_rect box, const floor_scene *scene) {
    // The margins hold a machine's percentage, and the marks around a bottleneck.
    ui_rect room = ui_inset(box, ui_size(ui, 1, 14), ui_size(ui, 0, 14));
    if (room.width < ui_size(ui, 2, LEAST_PIXELS) || room.height < ui_size(ui, 1, LEAST_PIXELS) ||
        scene->width == 0) {
        return;
    }
    ui_point size = largest_tile(ui, room, scene->width, scene->height);
    int step = 1 + MAX((scene->width - 1) / (room.width / size.x),
                       (scene->height - 1) / (room.height / size.y));
    floor_scene shown = step > 1 ? shrink(ui, scene, step) : *scene;
    ui_rect place = ui_centered(room, shown.width * size.x, shown.height * size.y);

    floor_picture *picture = ARENA_ARRAY(&ui->memory, floor_picture, 1);
    picture->view = (floor_view){.origin = {place.x, place.y},
                                 .tile_size = size,
                                 .visible = {0, 0, shown.width, shown.height},
                                 .width = shown.width,
                                 .height = shown.height};
    floor_fill_picture(picture, &shown, &ui->memory);
    scene_draw(ui, box, 0, "[floor]", (scene_picture){PICTURE_FLOOR, .floor = picture});
}

// The mouse.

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
    bool on_panel = ui_is_covered(ui, (ui_rect){ui->pointer.x, ui->pointer.y, 1, 1});
    ui_point inside = {CLAMP_TO(ui->pointer.x, ground.x, ground.x + ground.width - 1),
                       CLAMP_TO(ui->pointer.y, ground.y, ground.y + ground.height - 1)};
    ui_point tile = on_panel ? camera->pointed : camera_tile_at(camera, inside);
    floor_input input = {
        .tile = {CLAMP_TO(tile.x, 0, scene->width - 1), CLAMP_TO(tile.y, 0, scene->height - 1)},
        .from = camera->pointed,
        .secondary = ui->press.button == UI_MOUSE_RIGHT};
    bool moved = !ui_same_point(input.tile, input.from);
    bool hovering = ui_is_hovering(ui, ground) && !on_panel;
    ui_event_kind event = ui->event.kind;

    if (event == UI_EVENT_PRESS && hovering && ui->press.button != UI_MOUSE_MIDDLE) {
        input.kind = FLOOR_INPUT_PRESSED;
        camera->dragging = true;
    } else if (camera->dragging && !ui_is_holding(ui, box)) {
        input.kind = FLOOR_INPUT_RELEASED;
        camera->dragging = false;
    } else if (camera->dragging && moved && !camera_is_panning(ui, scene)) {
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
    if (scene->overview && !camera_can_show_whole(ui, box, scene)) {
        ui_floor_thumbnail(ui, box, scene);
        return (floor_input){FLOOR_INPUT_NONE};
    }
    ui_take_drags(ui, box);
    floor_picture *picture = ARENA_ARRAY(&ui->memory, floor_picture, 1);
    picture->view = camera_steer(ui, box, scene, camera);
    picture->view.selection = scene->selection;
    if (scene->cursor) {
        picture->view.cursor = (ui_rect){scene->cursor->x, scene->cursor->y, 1, 1};
    }
    picture->view.still = ui_preferences(ui)->reduced_motion;
    picture->view.time_ms = scene->running && !picture->view.still ? (int)(ui->now % 60000) : 0;
    floor_fill_picture(picture, scene, &ui->memory);
    if (!picture->view.still) {
        floor_notice_arrivals(&camera->arrivals, picture, ui->now, &ui->memory);
    }
    floor_enliven(ui, box, picture, scene);
    if (scene->running || picture->pop_count) {
        ui_animate(ui);
    }
    scene_draw(ui, box, 0, "[floor]", (scene_picture){PICTURE_FLOOR, .floor = picture});
    ui_slip_beneath(ui);

    floor_draw_labels(ui, box, scene, picture);
    return read_mouse(ui, box, scene, &picture->view, camera);
}
