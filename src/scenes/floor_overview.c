#include "scenes/floor_overview.h"

#include "base/hash.h"
#include "scenes/picture.h"
#include "widgets/context.h"

#include <math.h>

uint32_t floor_far_color(part_kind kind, uint32_t product_color) {
    if (part_kind_is_rail(kind)) {
        return kind == PART_TRAIN ? 0xD8443E : 0x8A5A36;
    }
    if (part_kind_carries(kind)) {
        return kind == PART_BELT ? 0x463F59 : 0x2F9AA0;
    }
    return product_color ? ui_mix_colors(product_color, 0xFFF4DC, 0.3) : 0xEFDFC6;
}

floor_mark floor_mark_of(const scene_part *part) {
    return (floor_mark){floor_place_part(part).tiles,
                        floor_far_color(part->kind, part->product.color)};
}

static floor_view view_of_all(ui_rect box, ui_rect tiles) {
    double tile = 0.92 * MIN((double)box.width / tiles.width, (double)box.height / tiles.height);
    int whole = MAX((int)lround(tile), 1);
    return (floor_view){.origin = {(int)(box.width / 2.0 - (tiles.x + tiles.width / 2.0) * tile),
                                   (int)(box.height / 2.0 - (tiles.y + tiles.height / 2.0) * tile)},
                        .tile_size = {whole, whole},
                        .glide = (float)tile};
}

floor_view ui_floor_overview(ui_context *ui, ui_rect box, const floor_overview *overview) {
    overview_picture *picture = ARENA_ARRAY(&ui->memory, overview_picture, 1);
    floor_picture *floor = &picture->floor;
    floor_fill_picture(floor,
                       &(floor_scene){MAX(overview->size.x, 1), MAX(overview->size.y, 1),
                                      overview->deposits, .deposit_count = overview->deposit_count,
                                      .ground = overview->ground},
                       &ui->memory);
    floor_view view = floor->view = view_of_all(box, floor_extent(&floor->ground));
    view.origin = (ui_point){box.x + view.origin.x, box.y + view.origin.y};

    floor_mark *marks = ARENA_ARRAY(&ui->memory, floor_mark, overview->mark_count);
    for (int i = 0; i < overview->mark_count; i++) {
        marks[i] = overview->marks[i];
    }
    picture->marks = marks;
    picture->mark_count = overview->mark_count;
    picture->stamp =
        hash_bytes(floor_ground_hash(floor), marks, sizeof *marks * (size_t)overview->mark_count);
    picture->frame = floor_screen_box(&view, overview->frame);
    picture->limit =
        ui_is_empty(overview->limit) ? (ui_rect){0} : floor_screen_box(&view, overview->limit);
    picture->limit.width += !ui_is_empty(overview->limit); // it may be under a pixel
    picture->limit.height += !ui_is_empty(overview->limit);
    scene_draw(ui, box, 0, "[overview]", (scene_picture){PICTURE_OVERVIEW, .overview = picture});
    return view;
}
