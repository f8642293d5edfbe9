// A floor from far out, where a cell stands for one tile or several and shows what matters most.
#include "terminal/painters.h"

static void paint_ground(cell_grid *grid, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    ui_rect seen = view->visible;
    for (int i = 0; i < seen.width * seen.height; i++) {
        ui_rect tile = {seen.x + i % seen.width, seen.y + i / seen.width, 1, 1};
        cells_paint_ground(grid, &floor->ground, (ui_point){tile.x, tile.y},
                           floor_screen_box(view, tile));
    }
    for (int i = 0; i < floor->deposit_count; i++) {
        cells_paint_deposit(grid, view, &floor->deposits[i]);
    }
}

static void paint_part(cell_grid *grid, const floor_view *view, const placed_part *part) {
    ui_rect box = floor_screen_box(view, part->tiles);
    bool across = part_dir_step(part->direction).x != 0;
    uint32_t ink = ui_tone_color(part->presence ? scene_presence_tone(part->presence) : UI_MUTED);
    if (part->kind == PART_TRACK) {
        grid_repeat(grid, box, floor_track_sides(part) & 1U << DIR_EAST ? "═" : "║", ink);
    } else if (part_kind_carries(part->kind)) {
        grid_repeat(grid, box, across ? "─" : "│", ink);
    } else {
        bool is_starved = part->status == MACHINE_STARVED,
             is_off = part->status == MACHINE_UNPOWERED;
        char letter[] = {cells_part_initial(part), '\0'};
        grid_fill(grid, box, CELL_CONTROL, true);
        grid_repeat(grid, box,
                    is_starved ? "!"
                    : is_off   ? "×"
                               : letter,
                    part->presence         ? ink
                    : is_starved || is_off ? ui_tone_color(scene_status_tone(part->status))
                    : part->shape          ? cells_legible(part->color)
                                           : ui_tone_color(UI_PLAIN));
    }
}

void cells_paint_far_floor(cell_grid *grid, const floor_picture *floor) {
    paint_ground(grid, floor);
    for (floor_level level = FLOOR_LEVEL_GROUND; level <= FLOOR_LEVEL_GHOSTS; level++) {
        // Within a level, machines go over the splitters and tunnels that share their cells.
        for (int i = 0; i < 2 * floor->part_count; i++) {
            const placed_part *part = &floor->parts[i % floor->part_count];
            if (floor_level_of(part) == level &&
                part_kind_carries(part->kind) == (i < floor->part_count)) {
                paint_part(grid, &floor->view, part);
            }
        }
    }
    if (!ui_is_empty(floor->view.ghost.tiles)) {
        paint_part(grid, &floor->view, &floor->view.ghost);
    }
}
