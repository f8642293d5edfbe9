// A floor from far away: flat blocks under the icons of what they make, and the small map.
#include "art/floor.h"

#include "art/pixels.h"
#include "base/array.h"
#include "base/memory.h"

typedef struct {
    uint32_t color;
    unsigned joins; // of a belt or track, which is a line to each of those sides
} block;

static void sketch_block(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const block *shown = subject;
    if (!shown->joins) {
        double rim = MIN(size.x, size.y) >= 5 ? 1 : 0;
        art_rounded(cairo, 0, 0, size.x, size.y, 2 * rim);
        art_fill(cairo, ART_OUTLINE);
        art_rounded(cairo, rim, rim, size.x - 2 * rim, size.y - 2 * rim, rim);
        art_fill(cairo, shown->color);
        return;
    }
    int edge = (size.x + 1) / 5, width = size.x - 2 * edge;
    for (part_dir side = 0; side < DIR_COUNT; side++) {
        ui_point step = shown->joins >> side & 1 ? part_dir_step(side) : (ui_point){0};
        cairo_rectangle(cairo, edge + step.x * edge, edge + step.y * edge, width, width);
    }
    cairo_rectangle(cairo, edge, edge, width, width);
    art_fill(cairo, shown->color);
}

static void draw_block(art_context *art, cairo_t *cairo, const floor_view *view,
                       const placed_part *part) {
    bool is_flat = part_kinds[part->kind].flat;
    block shown = {is_flat ? floor_far_color(part->kind, 0) : art_part_color(part),
                   is_flat ? part->joins | 1U << part->direction : 0};
    art_stamp(art, cairo, floor_part_box(view, part),
              (art_sprite){sketch_block, &shown, shown.color | shown.joins << 24}, 1);
}

void art_far_parts(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    for (int trains = 0; trains <= 1; trains++) {
        for (int i = 0; i < floor->part_count; i++) {
            const placed_part *part = &floor->parts[i];
            if (part->presence == SCENE_BUILT && (part->kind == PART_TRAIN) == trains) {
                draw_block(art, cairo, &floor->view, part);
            }
        }
    }
}

static void sketch_icon(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const placed_part *part = subject;
    art_circle(cairo, size.x / 2.0, size.y / 2.0, size.x / 2.0 - 0.6);
    art_fill_and_stroke(cairo, ART_PANEL, ui_mix_colors(part->color, ART_CREAM, 0.4), 1.2);
    art_item(art, cairo, ui_inset((ui_rect){0, 0, size.x, size.y}, 3, 3), part->shape, part->color);
}

enum { ICON = 22, ICON_CELL = 16 };

// The icon in each square of a grid over the view, by its middle. Those are over a square apart.
typedef struct {
    ui_rect bounds;
    int across;
    struct placed_icon {
        ui_point at;
        ui_shape shape;
    } *cells;
} icon_grid;

// A row of like machines needs few icons, so those keep further apart than unlike ones.
static bool take_place(const icon_grid *grid, ui_point at, ui_shape shape) {
    enum { REACH = 3 };
    if (!ui_contains(ui_inset(grid->bounds, REACH * ICON_CELL, REACH * ICON_CELL), at)) {
        return false;
    }
    struct placed_icon *own = &grid->cells[(at.y - grid->bounds.y) / ICON_CELL * grid->across +
                                           (at.x - grid->bounds.x) / ICON_CELL];
    for (int y = -REACH; y <= REACH; y++) {
        for (int x = -REACH; x <= REACH; x++) {
            const struct placed_icon *other = &own[y * grid->across + x];
            int apart = MAX(abs(other->at.x - at.x), abs(other->at.y - at.y));
            if (other->shape && apart < (other->shape == shape ? 2 * ICON : ICON)) {
                return false;
            }
        }
    }
    *own = (struct placed_icon){at, shape};
    return true;
}

void art_far_icons(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    if (!view->shows_icons) {
        return;
    }
    icon_grid grid = {
        ui_inset(floor_screen_box(view, view->visible), -6 * ICON_CELL, -6 * ICON_CELL)};
    grid.across = grid.bounds.width / ICON_CELL + 1;
    grid.cells = NEW_ARRAY(struct placed_icon, grid.across * (grid.bounds.height / ICON_CELL + 1));
    EACH_OF(part, floor->parts, floor->part_count) {
        if (!part->shape || !part_kind_has_recipe(part->kind) || part->presence != SCENE_BUILT) {
            continue;
        }
        ui_point at = ui_middle(floor_screen_box(view, part->tiles));
        if (take_place(&grid, at, part->shape)) {
            art_stamp(art, cairo, (ui_rect){at.x - ICON / 2, at.y - ICON / 2, ICON, ICON},
                      (art_sprite){sketch_icon, part, (uint64_t)part->shape << 32 | part->color},
                      1);
        }
    }
    free(grid.cells);
}

// The small map.

static void trace_tiles(cairo_t *cairo, const floor_view *view, ui_rect tiles) {
    ui_rect box = floor_screen_box(view, tiles);
    cairo_rectangle(cairo, box.x, box.y, MAX(box.width, 1), MAX(box.height, 1));
}

static void draw_obstacles(cairo_t *cairo, const floor_picture *floor, uint32_t beyond) {
    const floor_ground *ground = &floor->ground;
    ui_rect plot = ground->plot;
    for (int y = plot.y; ground->tiles && y < plot.y + plot.height; y++) {
        for (int x = plot.x, run = 0; x <= plot.x + plot.width; x++) {
            ground_kind kind = floor_ground_at(ground, (ui_point){x, y});
            if (kind != GROUND_OPEN && kind != GROUND_PAD) {
                run++;
            } else if (run) {
                trace_tiles(cairo, &floor->view, (ui_rect){x - run, y, run, 1});
                run = 0;
            }
        }
    }
    art_fill(cairo, ground->look == TERRAIN_GARDEN ? 0x2F7A44 : beyond);
}

// Straight into the pixels, since there may be tens of thousands.
static void draw_marks(cairo_t *cairo, const overview_picture *overview) {
    cairo_surface_t *image = cairo_get_target(cairo);
    cairo_surface_flush(image);
    bitmap pixels = bitmap_of(image);
    for (int i = 0; i < overview->mark_count; i++) {
        ui_rect box = floor_screen_box(&overview->floor.view, overview->marks[i].tiles);
        box = ui_overlap((ui_rect){box.x, box.y, MAX(box.width, 1), MAX(box.height, 1)},
                         (ui_rect){0, 0, pixels.width, pixels.height});
        for (int n = 0; n < box.width * box.height; n++) {
            pixels.first[(box.y + n / box.width) * pixels.pitch + box.x + n % box.width] =
                0xFF000000 | overview->marks[i].color;
        }
    }
    cairo_surface_mark_dirty(image);
}

static void sketch_overview(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const overview_picture *overview = subject;
    const floor_picture *floor = &overview->floor;
    uint32_t open = art_ground_color(&floor->ground),
             beyond = ui_mix_colors(open, ART_SHADOW, 0.45);
    art_rounded(cairo, 0, 0, size.x, size.y, size.y / 14.0);
    art_fill(cairo, beyond);
    trace_tiles(cairo, &floor->view, floor->ground.plot);
    art_fill(cairo, open);
    draw_obstacles(cairo, floor, beyond);
    for (int i = 0; i < floor->deposit_count; i++) {
        trace_tiles(cairo, &floor->view, floor->deposits[i].tiles);
        art_fill(cairo, ui_mix_colors(open, floor->deposits[i].color, 0.7));
    }
    for (int i = 0; i < floor->ground.pads; i++) {
        ui_rect pad = floor_screen_box(&floor->view, floor_pad_tiles(&floor->ground, i));
        art_rounded_box(cairo, pad, 0, pad.width / 4.0);
        art_fill(cairo, 0x7A7698);
    }
    if (!art_is_vector(cairo)) {
        draw_marks(cairo, overview);
    }
}

void art_overview(art_context *art, cairo_t *cairo, ui_rect box, const overview_picture *overview) {
    art_stamp(art, cairo, box, (art_sprite){sketch_overview, overview, overview->stamp}, 1);
    double line = MAX(box.height / 70.0, 1.5);
    if (!ui_is_empty(overview->limit)) {
        ui_point at = ui_middle(overview->limit);
        art_circle(cairo, at.x, at.y, overview->limit.width / 2.0 + 3 * line);
        art_stroke(cairo, ui_tone_color(UI_BAD), 1.4 * line);
    }
    ui_rect frame = ui_overlap(overview->frame, box);
    if (!ui_is_empty(frame)) {
        art_rounded_box(cairo, frame, line / 2, 2 * line);
        art_stroke(cairo, ART_CREAM, line);
    }
}
