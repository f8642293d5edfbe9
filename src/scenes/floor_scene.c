#include "scenes/floor_scene.h"

#include "scenes/picture.h"
#include "widgets/context.h"
#include "widgets/figures.h"

#include <math.h>

// The texts on and under a floor: deposits' names, the bottleneck's callout and the tip.

enum { TIP_ROWS = 3, CALLOUT_REACH = 5 };

static bool is_covered(const floor_picture *picture, ui_rect place) {
    for (int i = 0; i < picture->part_count; i++) {
        ui_rect part = floor_screen_box(&picture->view, picture->parts[i].tiles);
        if (ui_intersect(part, place)) {
            return true;
        }
    }
    return false;
}

static bool try_label(ui_context *ui, ui_rect box, const floor_picture *picture, ui_rect place,
                      const char *label) {
    // In the window, a part's figure stands above it.
    ui_rect reach = place;
    reach.height += ui->display->cells ? 0 : picture->view.tile_size.y / 3;
    bool fits = ui_encloses(box, place) && !is_covered(picture, reach);
    if (fits) {
        ui_draw_text(ui, place, UI_SMALL | UI_OUTLINED, label);
    }
    return fits;
}

// Above or below its deposit, wherever nothing is built. Failing that it goes on the ore, as it
// always does on a seam that runs out of view, since such seams lie close together.
static void label_deposit(ui_context *ui, ui_rect box, const floor_picture *picture,
                          const scene_deposit *deposit) {
    const floor_view *view = &picture->view;
    ui_rect patch = floor_screen_box(view, deposit->tiles);
    ui_rect seen = ui_overlap(patch, box);
    if (ui_is_empty(seen)) {
        return;
    }
    const char *label = deposit->label;
    ui_rect place = {0, 0, ui_text_width(ui, UI_SMALL, label), ui_line_height(ui, UI_SMALL)};
    place.x = MAX(ui_middle(seen).x - place.width / 2, MAX(view->origin.x, box.x));
    int rows[] = {patch.y - place.height, patch.y + patch.height};
    for (int i = 0; i < COUNT_OF(rows) && patch.width <= box.width; i++) {
        place.y = rows[i];
        if (try_label(ui, box, picture, place, label)) {
            return;
        }
    }
    ui_rect cursor = ui_inset(floor_screen_box(view, view->cursor), -1, 0);
    place.y = seen.y + (MIN(seen.height, view->tile_size.y) - place.height) / 2;
    for (place.x = seen.x + seen.width - place.width - ui_size(ui, 1, 8); place.x >= seen.x;
         place.x -= view->tile_size.x) {
        if (!ui_intersect(place, cursor) && try_label(ui, box, picture, place, label)) {
            return;
        }
    }
}

// Gives the height that all of it needs, so that an empty box measures it.
static int draw_tip_text(ui_context *ui, ui_rect box, const scene_tip *tip) {
    int height = ui_line_height(ui, UI_STRONG);
    ui_line(ui, &box, UI_STRONG, "%s", tip->title);
    ui_style tone = tip->tone ? tip->tone : UI_MUTED;
    for (const char *rest = tip->detail; *rest; rest += *rest == '\n', tone = UI_MUTED) {
        const char *line = arena_text(&ui->memory, rest, strcspn(rest, "\n"));
        height += ui_paragraph_height(ui, box.width, UI_SMALL, line);
        const char *fitting = box.height > 0 ? ui_sentences_to_fit(ui, box, UI_SMALL, line) : "";
        ui_paragraph(ui, &box, UI_SMALL | tone, *fitting ? fitting : line);
        rest += strlen(line);
    }
    return height;
}

// Below it or above, and clear of what is in hand.
static ui_rect beside_cursor(ui_rect box, const floor_view *view, ui_rect card) {
    ui_rect tiles = ui_is_empty(view->ghost.tiles) ? view->cursor : view->ghost.tiles;
    ui_rect held = floor_screen_box(view, ui_inset(tiles, -1, -1));
    card.x = CLAMP_TO(ui_middle(held).x - card.width / 2, box.x, box.x + box.width - card.width);
    card.y = held.y + held.height;
    card.y = ui_encloses(box, card) ? card.y : MAX(held.y - card.height, box.y);
    return card;
}

// The first corner, from the bottom right, where it hides neither the cursor nor a part. Failing
// that, it is false, and the card keeps off the cursor at least.
static bool find_corner(ui_rect box, const floor_picture *picture, ui_rect cursor, ui_rect *card) {
    for (int corner = 0; corner < 4; corner++) {
        card->x = corner & 2 ? box.x : box.x + box.width - card->width;
        card->y = corner & 1 ? box.y : box.y + box.height - card->height;
        if (!ui_intersect(*card, cursor) && !is_covered(picture, *card)) {
            return true;
        }
    }
    card->x = box.x + box.width - card->width;
    card->y = box.y + box.height - card->height;
    card->y = ui_intersect(*card, cursor) ? box.y : card->y;
    return false;
}

// Where no corner has room for all of it, it is cut to a few rows.
static ui_rect draw_tip_card(ui_context *ui, ui_rect box, const floor_picture *picture,
                             const scene_tip *tip) {
    ui_point padding = {ui_size(ui, 0, 14), ui_size(ui, 0, 9)};
    int width = MAX(ui_text_width(ui, UI_STRONG, tip->title), ui_size(ui, 0, 340));
    width = MIN(width, box.width - 2 * padding.x);
    ui_rect card = {.width = width + 2 * padding.x,
                    .height = draw_tip_text(ui, (ui_rect){.width = width}, tip) + 2 * padding.y};
    if (ui_is_compact(ui)) { // it must leave most of a small floor in view
        card.height = MIN(card.height, MAX(box.height / 3, ui_size(ui, 0, 76)));
    }
    ui_rect cursor = floor_screen_box(&picture->view, ui_inset(picture->view.cursor, -1, -1));
    if (tip->at_cursor && ui_intersect(cursor, box)) {
        card = beside_cursor(box, &picture->view, card);
    } else if (!find_corner(box, picture, cursor, &card)) {
        card.height = MIN(card.height, ui_line_height(ui, UI_STRONG) +
                                           TIP_ROWS * ui_line_height(ui, UI_SMALL) + 2 * padding.y);
        find_corner(box, picture, cursor, &card);
    }
    ui_draw_surface(ui, card, tip->tone ? tip->tone : UI_MUTED, (surface_look){SURFACE_NOTICE});
    draw_tip_text(ui, ui_inset(card, padding.x, padding.y), tip);
    return card;
}

// The nearest place above or below the bottleneck that hides no part, or an empty one.
static ui_rect clear_place(const ui_context *ui, ui_rect box, const floor_picture *picture,
                           ui_point size, ui_rect taken) {
    const floor_view *view = &picture->view;
    ui_rect target = floor_screen_box(view, view->bottleneck);
    int lefts[] = {target.x - size.x / 4, target.x + target.width, target.x - size.x};
    for (int i = 0; ui_intersect(target, box) && i < CALLOUT_REACH * 2 * COUNT_OF(lefts); i++) {
        int gap = (ui->display->cells ? 1 : view->tile_size.y * 2 / 3) +
                  i / (2 * COUNT_OF(lefts)) * view->tile_size.y;
        ui_rect place = {
            CLAMP_TO(lefts[i / 2 % COUNT_OF(lefts)], box.x, box.x + box.width - size.x),
            i % 2 ? target.y - gap - size.y : target.y + target.height + gap, size.x, size.y};
        if (ui_encloses(box, place) && !ui_intersect(place, taken) && !is_covered(picture, place)) {
            return place;
        }
    }
    return (ui_rect){0};
}

// From the card to the ring round the bottleneck, with one bend if they are not in line. It is left
// out where it would cross the tip, which has `taken`.
static void draw_leader(ui_context *ui, ui_rect card, const floor_view *view, ui_rect taken) {
    int thickness = MAX(ui_size(ui, 0, 2), 1);
    int reach = view->tile_size.y / 2;
    ui_rect ring = ui_inset(floor_screen_box(view, view->bottleneck), -reach, -reach);
    ui_point bend = {ui_middle(ring).x - thickness / 2, ui_middle(card).y};
    int top = MIN(bend.y, ring.y + ring.height);
    int left = MIN(bend.x, ui_middle(card).x);
    ui_rect down = {bend.x, top, thickness, MAX(bend.y + thickness, ring.y) - top};
    ui_rect across = {left, bend.y, MAX(bend.x, ui_middle(card).x) - left, thickness};
    if (!ui_intersect(down, taken) && !ui_intersect(across, taken)) {
        ui_draw_mark(ui, down, UI_BAD, MARK_CARET);
        ui_draw_mark(ui, across, UI_BAD, MARK_CARET);
    }
}

// On a crowded floor it shrinks to its title, and then goes.
static void draw_callout(ui_context *ui, ui_rect box, const floor_picture *picture, scene_tip words,
                         ui_rect taken) {
    ui_point padding = {ui_size(ui, 1, 14), ui_size(ui, 0, 9)};
    ui_rect place = {0};
    for (int attempt = 0; attempt < 2 && ui_is_empty(place); attempt++) {
        words.detail = attempt ? "" : words.detail;
        int width = MIN(ui_text_width(ui, UI_SMALL, words.detail), ui_size(ui, 50, 340));
        width = MAX(width, ui_text_width(ui, UI_STRONG, words.title));
        width = ui_is_compact(ui) ? MIN(width, box.width - 2 * padding.x) : width;
        int height = draw_tip_text(ui, (ui_rect){.width = width}, &words);
        place = clear_place(ui, box, picture,
                            (ui_point){width + 2 * padding.x, height + 2 * padding.y}, taken);
    }
    // It gives way to a player who wants to build where it lies.
    if (!ui_is_empty(place) &&
        !ui_intersect(place, floor_screen_box(&picture->view, picture->view.cursor))) {
        if (!ui->display->cells) {
            draw_leader(ui, place, &picture->view, taken);
        }
        ui_draw_surface(ui, place, UI_BAD, (surface_look){SURFACE_NOTICE});
        draw_tip_text(ui, ui_inset(place, padding.x, padding.y), &words);
    }
}

// In cells the tip, which may be NULL, takes rows off the bottom.
static void draw_tip_rows(ui_context *ui, ui_rect *box, const scene_tip *tip) {
    if (tip && ui->display->cells) {
        draw_tip_text(ui, ui_inset(ui_cut_bottom(box, TIP_ROWS), 1, 0), tip);
    }
}

// At the top left. In cells it takes a row off the floor.
static void draw_season(ui_context *ui, ui_rect *box, scene_season season) {
    if (!season.seconds) {
        return;
    }
    const char *words = season.in_flower ? "In flower for" : "Flowers in";
    ui_style tone = season.in_flower ? UI_GOOD : UI_INFO;
    ui_point padding = {ui_size(ui, 1, 14), ui_size(ui, 0, 7)};
    int width = ui_text_width(ui, UI_STRONG, "In flower for 00:00"), gauge = ui_size(ui, 12, 90);
    ui_rect card = {box->x, box->y, MIN(width + gauge + 3 * padding.x, box->width),
                    ui_line_height(ui, UI_STRONG) + 2 * padding.y};
    if (ui->display->cells) {
        ui_cut_top(box, 1);
    } else {
        ui_draw_surface(ui, card, tone, (surface_look){SURFACE_NOTICE});
    }
    card = ui_inset(card, padding.x, padding.y);
    double left = (double)season.seconds_left / season.seconds;
    ui_gauge(ui, ui_cut_right(&card, gauge), tone, season.in_flower ? left : 1 - left);
    ui_line(ui, &card, UI_STRONG | tone, "%s %d:%02d", words, season.seconds_left / 60,
            season.seconds_left % 60);
}

static void draw_texts(ui_context *ui, ui_rect box, const floor_scene *scene,
                       const floor_picture *picture) {
    for (int i = 0; i < scene->deposit_count; i++) {
        if (scene->deposits[i].label) {
            label_deposit(ui, box, picture, &scene->deposits[i]);
        }
    }
    if (!ui->display->cells) {
        draw_season(ui, &box, scene->season);
    }
    ui_rect card = {0};
    if (scene->tip && *scene->tip->title && !ui->display->cells) {
        card = draw_tip_card(ui, box, picture, scene->tip);
    }
    if (scene->bottleneck && scene->callout_title) {
        draw_callout(
            ui, box, picture,
            (scene_tip){scene->callout_title, scene->callout_detail ? scene->callout_detail : ""},
            card);
    }
}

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

// The camera and the mouse.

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
    int least = ui->display->cells || scene->overview || scene->fitted ? 0 : PIXEL_FIT_LEAST;
    while (camera->zoom > least && !fits_whole(ui, box, scene, camera->zoom)) {
        camera->zoom--;
    }
    if (!ui_is_empty(scene->built) &&
        !(scene->fitted && fits_whole(ui, box, scene, camera->zoom))) {
        frame_built(ui, box, scene->built, camera);
    }
}

// Along one axis, in tiles: keeps the floor in view, and in the middle if it all fits. It may also
// stay where it was `held`, unless that is NULL.
static double keep_in_view(double middle, double span, int length, double margin,
                           const double *held) {
    double low = length <= span ? length / 2.0 : span / 2 - margin, high = length - low;
    return held ? CLAMP_TO(middle, MIN(low, *held), MAX(high, *held)) : CLAMP_TO(middle, low, high);
}

// A row that comes or goes beside the floor covers or uncovers it. False if the view is new.
static bool hold_still(const ui_context *ui, ui_rect box, floor_camera *camera) {
    ui_rect was = camera->last.box, screen = ui_screen(ui);
    if (!camera->holds_still || camera->zoom != camera->last.zoom ||
        screen.width != camera->last.screen.width || screen.height != camera->last.screen.height) {
        return false;
    }
    ui_point size = tile_size(ui, camera->zoom);
    double east = (box.x - was.x + (box.width - was.width) / 2.0) / size.x;
    double south = (box.y - was.y + (box.height - was.height) / 2.0) / size.y;
    camera->x += east;
    camera->y += south;
    camera->last.x += east;
    camera->last.y += south;
    return true;
}

// Halves go the same way whatever the box, so that a floor which holds still does so exactly.
static int origin_along(int start, int span, double middle, int tile) {
    return (int)floor(start + span / 2.0 - middle * tile + 0.501);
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
    bool held = hold_still(ui, box, camera);
    if (scene->cursor && !ui_same_point(*scene->cursor, camera->followed)) {
        camera->followed = *scene->cursor;
        // A cursor that goes with the mouse must not pull the floor from under it.
        if (!ui_same_point(camera->followed, camera->pointed)) {
            camera->x = follow(camera->x, across, scene->cursor->x);
            camera->y = follow(camera->y, down, scene->cursor->y);
        }
    }
    // The margins leave room for the cursor's brackets and a machine's percentage.
    camera->x = keep_in_view(camera->x, across, scene->width, (double)ui_size(ui, 1, 16) / size.x,
                             held ? &camera->last.x : NULL);
    camera->y = keep_in_view(camera->y, down, scene->height, (double)ui_size(ui, 0, 16) / size.y,
                             held ? &camera->last.y : NULL);
    camera->last = (floor_aim){box, ui_screen(ui), camera->x, camera->y, camera->zoom};

    floor_view view = {.origin = {origin_along(box.x, box.width, camera->x, size.x),
                                  origin_along(box.y, box.height, camera->y, size.y)},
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
    ui_event pinch = {.at = ui->pointer};
    ui_take_pinch(ui, box, &pinch);
    ui_take_drags(ui, box);
    camera->zoom = within_zooms(ui, camera->zoom - ui_take_wheel(ui, box) - pinch.steps_down);
    ui_point size = tile_size(ui, camera->zoom);
    // Zooming keeps the point under the pointer where it is.
    camera->x += (pinch.at.x - ui_middle(box).x) * (1.0 / before.x - 1.0 / size.x) -
                 (double)pinch.by.x / size.x;
    camera->y += (pinch.at.y - ui_middle(box).y) * (1.0 / before.y - 1.0 / size.y) -
                 (double)pinch.by.y / size.y;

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
    draw_tip_rows(ui, &box, scene->tip);
    if (ui->display->cells) {
        draw_season(ui, &box, scene->season);
    }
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
    floor_enliven(ui, box, picture, scene);
    if (scene->running || picture->pop_count) {
        ui_animate(ui);
    }
    scene_draw(ui, box, 0, "[floor]", (scene_picture){PICTURE_FLOOR, .floor = picture});

    draw_texts(ui, box, scene, picture);
    return read_mouse(ui, box, scene, &picture->view, camera);
}
