#include "scenes/floor_camera.h"

#include "base/array.h"
#include "widgets/context.h"
#include "widgets/floating.h"

#include <math.h>

enum { GLIDE_MS = 160, LEAST_PAN_TILES = 4 };

// Widths of a tile in the window. All but the first and last are at 1280×720.
enum {
    SMALLEST_TILE = 2,
    SMALLEST_FRAMED_TILE = 12,
    SMALLEST_WORKS_TILE = 16,
    LEGIBLE_TILE = 22,
    WORKING_TILE = 32,
    LARGEST_FRAMED_TILE = 68,
    LARGEST_TILE = 192,
};

static const double ZOOM_STEP = 1.25;

// Widths of a tile in cells. Under 1, a cell stands for several tiles.
static const double cell_widths[] = {1.0 / 8, 1.0 / 6, 1.0 / 5, 1.0 / 4, 1.0 / 3, 1.0 / 2,
                                     1,       2,       3,       4,       6};
enum { WORKING_CELLS = 3, LARGEST_FRAMED_CELLS = 4 };

// Sizes.

// A cell is twice as high as it is wide.
static double tile_height(bool cells, double width) {
    return !cells ? width : width < 2 ? width / 2 : floor(width / 2);
}

static double working_tile(const ui_context *ui) {
    return ui_size(ui, WORKING_CELLS, WORKING_TILE);
}

static double legible_tile(const ui_context *ui) {
    return ui_size(ui, WORKING_CELLS, LEGIBLE_TILE);
}

// The largest that the view can rest at, up to `width`. Even ones have a middle pixel.
static double resting_tile(const ui_context *ui, double width) {
    if (ui->display->cells) {
        int i = COUNT_OF(cell_widths) - 1;
        while (i > 0 && cell_widths[i] > width) {
            i--;
        }
        return cell_widths[i];
    }
    int whole = (int)CLAMP_TO(width, SMALLEST_TILE, LARGEST_TILE);
    return whole > 12 ? whole / 2 * 2 : whole;
}

static double next_tile(const ui_context *ui, double width, bool larger) {
    if (!ui->display->cells) {
        return resting_tile(ui, larger ? width * ZOOM_STEP + 1 : width / ZOOM_STEP);
    }
    int i = BISECT(each, COUNT_OF(cell_widths) - 1, cell_widths[each] < width);
    return cell_widths[CLAMP_TO(larger ? i + 1 : i - 1, 0, COUNT_OF(cell_widths) - 1)];
}

// Where to aim.

// What the steps of aiming share.
typedef struct {
    ui_context *ui;
    ui_rect box;
    const floor_scene *scene;
    floor_camera *camera;
} steering;

static ui_rect whole_floor(const floor_scene *scene) {
    return (ui_rect){0, 0, scene->width, scene->height};
}

static ui_rect with_pads(const steering *at) {
    floor_ground ground = at->scene->ground;
    ground.pads = at->ui->display->cells ? 0 : ground.pads;
    ground.plot = ui_is_empty(ground.plot) ? whole_floor(at->scene) : ground.plot;
    return floor_extent(&ground);
}

static double down_of(const steering *at, double width) {
    return tile_height(at->ui->display->cells, width);
}

static ui_rect on_screen(const steering *at, floor_aim aim, ui_rect tiles) {
    double down = down_of(at, aim.tile);
    return (ui_rect){(int)lround(at->box.x + at->box.width / 2.0 + (tiles.x - aim.x) * aim.tile),
                     (int)lround(at->box.y + at->box.height / 2.0 + (tiles.y - aim.y) * down),
                     (int)(tiles.width * aim.tile), (int)(tiles.height * down)};
}

// The margin is for the cursor's frame and a machine's figure.
static ui_rect room_for(const steering *at, ui_rect tiles) {
    int margin = ui_size_or(at->ui, 0, 14, 6);
    return ui_inset(ui_clear_room(at->ui, at->box, (ui_point){tiles.width, tiles.height}), margin,
                    margin);
}

static double fitting_tile(const steering *at, ui_rect tiles) {
    ui_rect room = room_for(at, tiles);
    double width = resting_tile(at->ui, (double)room.width / MAX(tiles.width, 1));
    while (tiles.height * down_of(at, width) > room.height &&
           resting_tile(at->ui, width * 0.999) < width) {
        width = resting_tile(at->ui, width * 0.999);
    }
    return width;
}

static double farthest_tile(const steering *at) {
    return MIN(fitting_tile(at, with_pads(at)),
               resting_tile(at->ui, ui_size(at->ui, 2, LEGIBLE_TILE)));
}

// Along one axis, in tiles: keeps the floor in view, and in the middle if it all fits.
static double keep_in_view(double middle, double span, int length, double margin) {
    double low = length <= span ? length / 2.0 : span / 2 - margin;
    return CLAMP_TO(middle, low, length - low);
}

// The aim that has the point of the floor in the middle of the room.
static floor_aim aim_in(const steering *at, ui_rect room, floor_aim point) {
    point.x += (at->box.x - room.x + (at->box.width - room.width) / 2.0) / point.tile;
    point.y +=
        (at->box.y - room.y + (at->box.height - room.height) / 2.0) / down_of(at, point.tile);
    return point;
}

static floor_aim middle_of(ui_rect tiles, double tile) {
    return (floor_aim){tiles.x + tiles.width / 2.0, tiles.y + tiles.height / 2.0, tile};
}

static floor_aim aim_at(const steering *at, ui_rect tiles, double tile) {
    return aim_in(at, room_for(at, tiles), middle_of(tiles, tile));
}

// As near to the middle as it goes with no more than a margin of what lies round the floor.
static floor_aim aim_within_floor(const steering *at, floor_aim point) {
    if (at->ui->display->cells) {
        return point; // which is kept within it anyway
    }
    ui_rect all = whole_floor(at->scene), room = room_for(at, all);
    if (all.width * point.tile > at->box.width) {
        room = room_for(at, (ui_rect){0, 0, at->box.width, 1}); // from side to side
    }
    point.x = keep_in_view(point.x, room.width / point.tile, at->scene->width, 1);
    point.y = keep_in_view(point.y, room.height / point.tile, at->scene->height, 1);
    return aim_in(at, room, point);
}

static double framing_tile(const steering *at, ui_rect tiles) {
    double largest = ui_size(at->ui, LARGEST_FRAMED_CELLS, LARGEST_FRAMED_TILE);
    return resting_tile(at->ui, MIN(fitting_tile(at, tiles), largest));
}

// From there toward the middle of the box, as far as the panels allow.
static floor_aim centred(const steering *at, ui_rect tiles, floor_aim aim) {
    enum { STEPS = 16 };
    int margin = ui_size_or(at->ui, 0, 12, 4);
    double step = (middle_of(tiles, aim.tile).x - aim.x) / STEPS;
    for (int i = 0; i < STEPS && !at->ui->display->cells; i++) {
        floor_aim next = {aim.x + step, aim.y, aim.tile};
        if (ui_is_covered(at->ui, ui_inset(on_screen(at, next, tiles), -margin, -margin))) {
            break;
        }
        aim = next;
    }
    return aim;
}

// False if their tiles would be narrower than `least`.
static bool try_framing(const steering *at, ui_rect tiles, double least) {
    double tile = framing_tile(at, tiles);
    at->camera->framed = tiles;
    at->camera->aim = centred(at, tiles, aim_at(at, tiles, tile));
    return !ui_is_empty(tiles) && tile >= least;
}

// The plot with its pads, or the plot, or what is built on it: the first that shows large enough.
static void frame_first(const steering *at) {
    const ui_context *ui = at->ui;
    const floor_scene *scene = at->scene;
    ui_rect built = ui_is_empty(scene->built) || ui->display->cells
                        ? (ui_rect){0}
                        : ui_inset(scene->built, -1, -1);
    ui_rect across_pads = {0, 0, with_pads(at).width, scene->height}; // which may stand taller
    double legible = legible_tile(ui);
    double least = scene->overview ? 0
                   : scene->fitted ? ui_size(ui, WORKING_CELLS, SMALLEST_FRAMED_TILE)
                                   : legible;
    // The pads may cost the plot only a little of its size.
    double with_room = MAX(working_tile(ui), 0.9 * framing_tile(at, whole_floor(scene)));
    double for_built = ui_size_or(ui, 0, SMALLEST_WORKS_TILE, LEGIBLE_TILE);
    if (try_framing(at, across_pads, with_room) || try_framing(at, whole_floor(scene), least) ||
        try_framing(at, built, for_built)) {
        return;
    }
    at->camera->framed = (ui_rect){0};
    double tile = resting_tile(ui, ui_is_empty(built) ? working_tile(ui) : legible);
    at->camera->aim = aim_within_floor(at, middle_of(scene->built, tile));
}

static bool is_same_size(ui_rect a, ui_rect b) {
    return a.width == b.width && a.height == b.height;
}

// Until the player takes over, the first framing gives way to a panel that grows.
static void place(const steering *at) {
    floor_camera *camera = at->camera;
    bool is_stale = !at->ui->display->cells && !camera->steered && !camera->holds_still &&
                    camera->last.box.width &&
                    (!is_same_size(at->box, camera->last.box) ||
                     ui_is_covered(at->ui, on_screen(at, camera->aim, camera->framed)));
    if (!camera->placed) {
        camera->followed = camera->pointed = (ui_point){-1, -1};
    }
    if (!camera->placed || is_stale) {
        frame_first(at);
    }
    camera->placed = true;
}

static bool is_same_aim(floor_aim a, floor_aim b) {
    return a.x == b.x && a.y == b.y && a.tile == b.tile;
}

static void bring_into_view(const steering *at, ui_point tile, int margin) {
    floor_aim *aim = &at->camera->aim;
    ui_rect around = ui_inset((ui_rect){tile.x, tile.y, 1, 1}, -margin, -margin);
    around = on_screen(at, *aim, ui_overlap(around, whole_floor(at->scene)));
    ui_point way = ui_way_into_view(at->ui, at->box, around);
    aim->x -= way.x / aim->tile;
    aim->y -= way.y / aim->tile;
}

bool camera_is_drawn_back(const ui_context *ui, const floor_camera *camera, ui_point size) {
    return camera->aim.tile < legible_tile(ui) &&
           ui_encloses(camera->seen, (ui_rect){0, 0, size.x, size.y});
}

static void show_tile(const steering *at, ui_point tile) {
    floor_camera *camera = at->camera;
    bool is_far = camera->aim.tile < legible_tile(at->ui);
    ui_rect tiles = {tile.x, tile.y, 1, 1};
    if (at->ui->display->cells || is_far ||
        !ui_encloses(at->box, on_screen(at, camera->aim, tiles))) {
        double width = is_far ? resting_tile(at->ui, working_tile(at->ui)) : camera->aim.tile;
        camera->aim = aim_within_floor(at, middle_of(tiles, width));
    }
    if (!at->ui->display->cells) {
        int margin = (int)(ui_size_or(at->ui, 0, 100, 60) / camera->aim.tile); // for its callout
        bring_into_view(at, tile, margin);
    }
}

// Input.

void camera_zoom(floor_camera *camera, int steps_in) {
    camera->steps_in += steps_in;
}

int camera_pan(floor_camera *camera, part_dir way) {
    int tiles = MAX(camera->seen.width / 12, LEAST_PAN_TILES);
    camera->aim.x += part_dir_step(way).x * tiles;
    camera->aim.y += part_dir_step(way).y * tiles;
    camera->steered = true;
    return tiles;
}

void camera_show(floor_camera *camera, ui_point tile) {
    camera->wish = CAMERA_TILE;
    camera->wished = tile;
}

void camera_show_whole(floor_camera *camera) {
    camera->wish = CAMERA_WHOLE;
}

static void skip_glide(floor_camera *camera) {
    camera->shown = camera->glide.from = camera->glide.to = camera->aim;
    camera->steered = true;
}

void ui_minimap(ui_context *ui, ui_rect box, const floor_overview *map, floor_camera *camera) {
    floor_view view = ui_floor_overview(ui, box, map);
    ui_take_drags(ui, box);
    bool is_click = ui_take_click(ui, box);
    if (!is_click && (ui->event.kind != UI_EVENT_MOVE || !ui_is_holding(ui, box))) {
        return;
    }
    double tile = floor_tile_pixels(&view);
    camera->aim.x = CLAMP_TO((ui->pointer.x - view.origin.x) / tile, 0, map->size.x);
    camera->aim.y = CLAMP_TO((ui->pointer.y - view.origin.y) / tile, 0, map->size.y);
    camera->steered = ui->again = true;
    if (!is_click) {
        skip_glide(camera);
    }
}

// What shows at the pivot stays there.
static void zoom_about(const steering *at, ui_point pivot, double tile) {
    floor_aim shown = at->camera->shown;
    ui_point middle = ui_middle(at->box);
    at->camera->aim = (floor_aim){
        shown.x + (pivot.x - middle.x) * (1 / shown.tile - 1 / tile),
        shown.y + (pivot.y - middle.y) * (1 / down_of(at, shown.tile) - 1 / down_of(at, tile)),
        tile};
    at->camera->steered = true;
}

static void zoom_by_steps(const steering *at, ui_point pivot, int steps_in) {
    double tile = at->camera->aim.tile, farthest = MIN(farthest_tile(at), tile);
    for (int i = 0; i < abs(steps_in); i++) {
        tile = MAX(next_tile(at->ui, tile, steps_in > 0), farthest);
    }
    zoom_about(at, pivot, tile);
    if (tile == farthest && steps_in < 0) {
        at->camera->aim = aim_at(at, with_pads(at), tile);
    }
}

// Keys zoom about the cursor, if it is in view.
static ui_point pivot_of_keys(const steering *at) {
    const ui_point *cursor = at->scene->cursor;
    ui_point point =
        cursor ? ui_middle(on_screen(at, at->camera->shown, (ui_rect){cursor->x, cursor->y, 1, 1}))
               : (ui_point){-1, -1};
    return ui_contains(at->box, point) ? point : ui_middle(at->box);
}

static void drag_by(const steering *at, ui_point by) {
    floor_aim *aim = &at->camera->aim;
    aim->x -= by.x / aim->tile;
    aim->y -= by.y / down_of(at, aim->tile);
    skip_glide(at->camera);
}

static void take_pinch(const steering *at) {
    floor_camera *camera = at->camera;
    ui_event pinch;
    if (ui_take_pinch(at->ui, at->box, &pinch)) {
        double farthest = MIN(farthest_tile(at), camera->shown.tile);
        zoom_about(at, (ui_point){pinch.at.x - pinch.by.x, pinch.at.y - pinch.by.y},
                   CLAMP_TO(camera->shown.tile * pinch.growth, farthest, LARGEST_TILE));
        drag_by(at, pinch.by);
    }
    if (at->ui->display->cells || camera->aim.tile == round(camera->aim.tile)) {
        return;
    }
    // Nothing tells of the fingers' lifting, after which it comes to rest.
    ui_animate(at->ui);
    if (at->ui->fingers.count < GESTURE_FINGERS) {
        zoom_about(at, ui_middle(at->box), round(camera->aim.tile));
    }
}

bool camera_is_panning(const ui_context *ui, const floor_scene *scene) {
    return ui->press.button == UI_MOUSE_MIDDLE ||
           (ui->press.button == UI_MOUSE_LEFT && scene->drag_pans);
}

static bool is_under_panel(const ui_context *ui, ui_point point) {
    return ui_is_covered(ui, (ui_rect){point.x, point.y, 1, 1});
}

static void take_input(const steering *at) {
    ui_context *ui = at->ui;
    floor_camera *camera = at->camera;
    take_pinch(at);
    int wheel = is_under_panel(ui, ui->pointer) ? 0 : ui_take_wheel(ui, at->box);
    if (wheel || camera->steps_in) {
        zoom_by_steps(at, wheel ? ui->pointer : pivot_of_keys(at), camera->steps_in - wheel);
        camera->steps_in = 0;
    }
    if (camera->wish != CAMERA_STAYS) {
        if (camera->wish == CAMERA_TILE) {
            show_tile(at, camera->wished);
        } else {
            camera->aim = aim_at(at, with_pads(at), framing_tile(at, with_pads(at)));
        }
        camera->wish = CAMERA_STAYS;
        camera->steered = true;
    }
    ui_point by = {ui->pointer.x - camera->grabbed.x, ui->pointer.y - camera->grabbed.y};
    if (ui->event.kind == UI_EVENT_MOVE && ui_is_holding(ui, at->box) &&
        !is_under_panel(ui, ui->press.at) && camera_is_panning(ui, at->scene)) {
        drag_by(at, by);
    }
    camera->grabbed = ui->pointer;
}

// Keeping things in view.

static double follow_along(double middle, double span, int tile) {
    double reach = MAX(span / 2 - 1.5, 0);
    return CLAMP_TO(middle, tile + 0.5 - reach, tile + 0.5 + reach);
}

static void follow_cursor(const steering *at) {
    floor_camera *camera = at->camera;
    floor_aim *aim = &camera->aim;
    const ui_point *cursor = at->scene->cursor;
    if (!cursor || ui_same_point(*cursor, camera->followed)) {
        return;
    }
    camera->steered |= camera->followed.x >= 0;
    camera->followed = *cursor;
    // A cursor that goes with the mouse must not pull the floor from under it.
    if (ui_same_point(*cursor, camera->pointed)) {
        return;
    }
    if (at->ui->display->cells) {
        aim->x = follow_along(aim->x, at->box.width / aim->tile, cursor->x);
        aim->y = follow_along(aim->y, at->box.height / down_of(at, aim->tile), cursor->y);
        return;
    }
    bring_into_view(at, *cursor, 1);
}

// A row that comes or goes beside the floor covers or uncovers it. False if the view is new.
static bool hold_still(const steering *at) {
    floor_camera *camera = at->camera;
    ui_rect box = at->box, was = camera->last.box;
    if (!camera->holds_still || camera->aim.tile != camera->last.aim.tile ||
        !is_same_size(ui_screen(at->ui), camera->last.screen)) {
        return false;
    }
    double tile = camera->aim.tile;
    double east = (box.x - was.x + (box.width - was.width) / 2.0) / tile;
    double south = (box.y - was.y + (box.height - was.height) / 2.0) / down_of(at, tile);
    floor_aim *aims[] = {&camera->aim, &camera->last.aim, &camera->shown, &camera->glide.from,
                         &camera->glide.to};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        aims[i]->x += east;
        aims[i]->y += south;
    }
    return true;
}

// Cells are too few to spend on what lies round the floor, unless it was `held` there.
static void keep_on_floor(const steering *at, bool held) {
    floor_aim *aim = &at->camera->aim, last = at->camera->last.aim;
    double across = at->box.width / aim->tile, down = at->box.height / down_of(at, aim->tile);
    if (!at->ui->display->cells) {
        ui_rect all = with_pads(at);
        aim->x = CLAMP_TO(aim->x, all.x - across / 4, all.x + all.width + across / 4);
        aim->y = CLAMP_TO(aim->y, all.y - down / 4, all.y + all.height + down / 4);
        return;
    }
    // The margin is for the cursor's brackets.
    double x = keep_in_view(aim->x, across, at->scene->width, 1 / aim->tile);
    double y = keep_in_view(aim->y, down, at->scene->height, 0);
    aim->x = held ? CLAMP_TO(aim->x, MIN(x, last.x), MAX(x, last.x)) : x;
    aim->y = held ? CLAMP_TO(aim->y, MIN(y, last.y), MAX(y, last.y)) : y;
}

// Tiles a pixel change in step with the middle, so that the pivot of a zoom never wanders.
static void glide(const steering *at) {
    ui_context *ui = at->ui;
    floor_camera *camera = at->camera;
    if (!is_same_aim(camera->aim, camera->glide.to)) {
        // It begins a frame along, so that a key that repeats doesn't keep it at its start.
        camera->glide = (floor_glide){camera->shown, camera->aim, ui->now - GLIDE_MS / 10};
    }
    floor_aim from = camera->glide.from, to = camera->aim;
    double left = 1 - (double)(ui->now - camera->glide.began_at) / GLIDE_MS;
    if (left <= 0 || is_same_aim(from, to) || ui->display->cells || !ui->display->frame_ms ||
        ui_preferences(ui)->reduced_motion) {
        camera->shown = to;
        return;
    }
    left *= left;
    double tiles_a_pixel = 1 / to.tile + (1 / from.tile - 1 / to.tile) * left;
    camera->shown = (floor_aim){to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left,
                                from.tile == to.tile ? to.tile : 1 / tiles_a_pixel};
    ui_animate(ui);
}

// The view.

// Halves go the same way whatever the box, so that a floor which holds still does so exactly.
static int origin_along(int start, int span, double middle, double tile) {
    return (int)floor(start + span / 2.0 - middle * tile + 0.501);
}

static ui_point origin_of(const floor_camera *camera) {
    ui_rect box = camera->last.box;
    floor_aim shown = camera->shown;
    return (ui_point){
        origin_along(box.x, box.width, shown.x, shown.tile),
        origin_along(box.y, box.height, shown.y, tile_height(camera->last.cells, shown.tile))};
}

ui_point camera_tile_at(const floor_camera *camera, ui_point point) {
    ui_point origin = origin_of(camera);
    double tile = camera->shown.tile, nudge = 1e-6; // a third is not exact
    return (ui_point){
        (int)floor((point.x - origin.x) / tile + nudge),
        (int)floor((point.y - origin.y) / tile_height(camera->last.cells, tile) + nudge)};
}

static floor_view view_of(const steering *at) {
    const floor_camera *camera = at->camera;
    ui_rect box = at->box;
    double across = camera->shown.tile, down = down_of(at, across);
    ui_point first = camera_tile_at(camera, (ui_point){box.x, box.y});
    ui_rect reach = {first.x, first.y, (int)(box.width / across) + 2, (int)(box.height / down) + 2};
    floor_view view = {.origin = origin_of(camera),
                       .tile_size = {MAX((int)lround(across), 1), MAX((int)lround(down), 1)},
                       .visible = ui_overlap(reach, whole_floor(at->scene)),
                       .width = at->scene->width,
                       .height = at->scene->height,
                       .moving = !is_same_aim(camera->shown, camera->aim)};
    if (camera->last.cells && down < 1) {
        view.tiles_a_cell = (ui_point){(int)lround(1 / across), (int)lround(1 / down)};
    } else if (across != round(across)) {
        view.glide = (float)across;
    }
    return view;
}

floor_view camera_steer(ui_context *ui, ui_rect box, const floor_scene *scene,
                        floor_camera *camera) {
    const steering *at = &(steering){ui, box, scene, camera};
    place(at);
    bool is_new = camera->shown.tile == 0;
    camera->shown = is_new ? camera->aim : camera->shown;
    take_input(at);
    bool held = hold_still(at);
    follow_cursor(at);
    keep_on_floor(at, held);
    camera->shown = is_new ? camera->aim : camera->shown;
    glide(at);
    camera->last = (floor_setting){box, ui_screen(ui), camera->aim, ui->display->cells};

    floor_view view = view_of(at);
    ui->again |= !ui_encloses(camera->seen, view.visible) && ui->display->cells;
    camera->seen = view.visible;
    return view;
}

bool camera_can_show_whole(const ui_context *ui, ui_rect box, const floor_scene *scene) {
    return !ui->display->cells ||
           (scene->width * WORKING_CELLS <= box.width && scene->height <= box.height);
}
