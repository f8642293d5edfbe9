// A still picture of a whole floor, however small its box.
#include "scenes/picture.h"
#include "widgets/context.h"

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
