#include "art/export/poster.h"

#include "art/art.h"
#include "scenes/floor_picture.h"

enum { LEAST_TILE = 4, MARGIN = 20, HEADING_HEIGHT = 84, CARDS_HEIGHT = 78, GAP = 14 };

// In pixels. A floor is drawn as large as fits `room`, and may outgrow that to reach `fair_tile`.
typedef struct {
    ui_point least, room;
    int most_tile, fair_tile, longest_side;
} floor_bounds;

// A page lays a bare GIF over the bare still, so the still is the GIF's layout at twice the size.
static bool lies_under_gif(const export_order *order, ui_point design) {
    return order->style == EXPORT_BARE && order->format == EXPORT_PNG &&
           MAX(design.x, design.y) <= EXPORT_MAX_GIF_SIDE;
}

static floor_bounds bounds_of(const export_order *order, ui_point design, bool as_gif) {
    if (order->style == EXPORT_THUMBNAIL) {
        return (floor_bounds){{640, 400}, {640, 400}, 72};
    }
    if (as_gif && order->style == EXPORT_BARE && design.x > 4 * design.y) {
        return (floor_bounds){{720, 240}, {880, 600}, 56, 20, 2000}; // its page scrolls
    }
    if (as_gif) {
        return (floor_bounds){{720, 240}, {880, 600}, 56, 6, 1000};
    }
    return (floor_bounds){{920, 320}, {1400, 1000}, 80, 24, 4000};
}

static int tile_size(floor_bounds bounds, ui_point design) {
    ui_point tiles = {design.x + 2, design.y + 2};
    int fitting = MIN(bounds.room.x / tiles.x, bounds.room.y / tiles.y);
    int fair = MIN(bounds.fair_tile, bounds.longest_side / MAX(tiles.x, tiles.y));
    return CLAMP_TO(MAX(fitting, fair) / 2 * 2, LEAST_TILE, bounds.most_tile);
}

// Centres the design, with ground out to every edge.
static void aim(poster *sheet, int tile) {
    ui_point design = sheet->run->plan.size;
    ui_point spare = {(sheet->floor.width - design.x * tile) / 2,
                      (sheet->floor.height - design.y * tile) / 2};
    sheet->corner = (ui_point){MAX(spare.x, 0) / tile + 1, MAX(spare.y, 0) / tile + 1};
    ui_point tiles = {design.x + 2 * sheet->corner.x, design.y + 2 * sheet->corner.y};
    sheet->view = (floor_view){.origin = {sheet->floor.x + spare.x - sheet->corner.x * tile,
                                          sheet->floor.y + spare.y - sheet->corner.y * tile},
                               .tile_size = {tile, tile},
                               .visible = {0, 0, tiles.x, tiles.y},
                               .width = tiles.x,
                               .height = tiles.y};
}

poster poster_lay_out(art_context *art, const design_run *run) {
    const export_order *order = run->order;
    bool underlay = lies_under_gif(order, run->plan.size);
    floor_bounds bounds = bounds_of(order, run->plan.size, underlay || order->format == EXPORT_GIF);
    ui_point design = run->plan.size, floor = bounds.least;
    int tile = tile_size(bounds, design);
    if (order->style != EXPORT_THUMBNAIL) {
        floor.x = MAX(floor.x, (design.x + 2) * tile);
        floor.y = MAX(floor.y, (design.y + 2) * tile);
        floor.x = MAX(floor.x, floor.y / 2); // or the caption would be lost on a tall one
    }
    if (underlay) {
        tile *= 2;
        floor = (ui_point){2 * floor.x, 2 * floor.y};
    }
    poster sheet = {art, run, floor, .floor = {0, 0, floor.x, floor.y}};
    if (order->style == EXPORT_CAPTIONED) {
        sheet.scale = floor.x / 860.0;
        int margin = (int)(MARGIN * sheet.scale), gap = (int)(GAP * sheet.scale);
        sheet.heading = (ui_rect){margin, 0, floor.x, (int)(HEADING_HEIGHT * sheet.scale)};
        sheet.floor = (ui_rect){margin, sheet.heading.height, floor.x, floor.y};
        sheet.cards = (ui_rect){margin, sheet.floor.y + floor.y + gap, floor.x,
                                (int)(CARDS_HEIGHT * sheet.scale)};
        sheet.size = (ui_point){floor.x + 2 * margin, sheet.cards.y + sheet.cards.height + margin};
    }
    aim(&sheet, tile);
    return sheet;
}

void poster_paint_frame(const poster *sheet, cairo_t *cairo) {
    cairo_rectangle(cairo, 0, 0, sheet->size.x, sheet->size.y);
    art_fill(cairo, ART_PAGE);
    if (sheet->run->order->style == EXPORT_CAPTIONED) {
        caption_paint(sheet, cairo);
    }
}

// Covers the floor's square corners, which is much quicker than drawing through a round clip.
static void round_off(const poster *sheet, cairo_t *cairo) {
    double radius = 12 * sheet->scale;
    art_rounded_box(cairo, sheet->floor, 0, 0);
    art_rounded_box(cairo, sheet->floor, 0, radius);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    art_fill(cairo, ART_PAGE);
    art_rounded_box(cairo, sheet->floor, sheet->scale / 2, radius);
    art_stroke(cairo, ART_BORDER, sheet->scale);
}

void poster_paint_floor(const poster *sheet, cairo_t *cairo, int time_ms,
                        floor_arrivals *arrivals) {
    arena memory = {0};
    floor_picture picture = {sheet->view};
    picture.view.time_ms = time_ms;
    design_run_picture(sheet->run, sheet->corner, &picture, &memory);
    if (arrivals) {
        floor_notice_arrivals(arrivals, &picture, time_ms, &memory);
    }

    ui_rect box = sheet->floor;
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_clip(cairo);
    art_floor(sheet->art, cairo, &picture);
    if (sheet->run->order->style == EXPORT_CAPTIONED) {
        round_off(sheet, cairo);
    }
    cairo_restore(cairo);
    arena_free(&memory);
}
