// What is marked on a floor: statuses, figures, the limit, the selection and the cursor.
#include "art/floor.h"

#include "base/hash.h"

enum { SMALLEST_BADGED_TILE = 8, ROOMY_TILE = 44 }; // in pixels

// Each has a sign of its own, so that colour is never the only clue.
static void sketch_badge(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    int status = *(const int *)subject;
    cairo_scale(cairo, size.x / 16.0, size.y / 16.0);
    art_circle(cairo, 8, 8, 7.4);
    art_fill_and_stroke(cairo, ui_tone_color(scene_status_tone(status)), ART_OUTLINE, 1.2);
    if (status == MACHINE_STARVED) {
        art_line(cairo, 8, 4, 8, 8.5);
        art_line(cairo, 8, 11.8, 8, 12);
    } else if (status == MACHINE_BLOCKED) {
        art_line(cairo, 6, 5, 6, 11);
        art_line(cairo, 10, 5, 10, 11);
    } else if (status == MACHINE_UNPOWERED) {
        ART_POLYLINE(cairo, 9, 3.5, 5.5, 8, 10.5, 8, 7, 12.5);
    } else {
        ART_POLYLINE(cairo, 5.5, 5, 10.5, 5, 5.5, 11, 10.5, 11);
    }
    art_stroke(cairo, ART_PAGE, 1.9);
}

typedef struct {
    const placed_part *part;
    int room; // for a percentage, which loses its sign rather than run into the next
} figure_subject;

static void sketch_figure(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const figure_subject *shown = subject;
    const placed_part *part = shown->part;
    art_font font = {size.y * 11 / 14, 700};
    formatted figure = floor_rate_text(part, "min");
    if (!part->rate) {
        bool roomy = art_text_width(art, font, "100%") < shown->room;
        snprintf(figure.text, sizeof figure.text, roomy ? "%d%%" : "%d", part->percent);
    }
    const char *text = figure.text;
    int width = art_text_width(art, font, text);
    art_rounded(cairo, (size.x - width) / 2.0 - 2, 0, width + 4, size.y, 5);
    art_color(cairo, ART_GROUND, 0.92);
    cairo_fill(cairo);
    art_color(cairo, ui_mix_colors(ui_tone_color(scene_status_tone(part->status)), ART_WHITE, 0.45),
              1);
    art_write(art, cairo, font, text, (size.x - width) / 2, size.y / 2.0);
}

// Clear of the part's border, and of the cursor that may be drawn round it.
static ui_rect figure_box(ui_rect box, int tile, const placed_part *part) {
    int height =
        MAX(tile * 14 / 48, part->figure == FIGURE_INSIDE ? 12 : CLAMP_TO(tile * 2 / 3, 14, 18));
    ui_rect label = {ui_middle(box).x - 3 * height, box.y - height - 1, 6 * height, height};
    if (part->rate) { // a belt is narrower than its tile
        label.y = part->figure == FIGURE_ABOVE ? label.y + tile / 6 + 1 : box.y;
    } else if (part->figure == FIGURE_BELOW) {
        label.y = box.y + box.height + 1;
    } else if (part->figure == FIGURE_INSIDE) {
        label.y = box.y + tile / 12 + 1;
    }
    return label;
}

static void mark_part(art_context *art, cairo_t *cairo, const floor_view *view,
                      const placed_part *part) {
    ui_rect box = floor_part_box(view, part);
    int tile = view->tile_size.x;
    int size = MAX(tile / 3, 8);
    // One that is never idle has a figure only if it is a limit, or rates are on and have room.
    bool limits = part->marked || ui_intersect(part->tiles, view->bottleneck);
    bool has_figure = part->percent >= 0 &&
                      (part->percent < 100 || limits || (view->shows_rates && tile >= ROOMY_TILE));
    // Nothing but its item tells one supply from another.
    bool is_supply = part->kind == PART_SUPPLY;
    if (tile >= SMALLEST_MARKED_TILE || is_supply) {
        int side = MAX(tile * 2 / 5, is_supply ? MIN(tile, SMALLEST_MARKED_TILE) : 0);
        ui_rect corner = {box.x + box.width - side, box.y + box.height - side, side, side};
        art_item(art, cairo, corner, part->shape, part->color);
    }
    if (tile >= SMALLEST_MARKED_TILE && (has_figure || part->rate)) {
        ui_rect label = figure_box(box, tile, part);
        uint64_t key = hash_int(hash_int(hash_int(0, part->status), part->percent), part->rate);
        figure_subject shown = {part, box.width - (part->figure == FIGURE_INSIDE ? 10 : 1)};
        key = hash_int(key, shown.room);
        art_stamp(art, cairo, label, (art_sprite){sketch_figure, &shown, key}, 1);
    }
    for (int bolt = 0; part->fixed && bolt < 4; bolt++) {
        art_circle(cairo, box.x + (bolt & 1 ? box.width - tile / 6 : tile / 6),
                   box.y + (bolt & 2 ? box.height - tile / 6 : tile / 6), tile / 18.0);
        art_fill_and_stroke(cairo, ART_STEEL, ART_OUTLINE, 1);
    }
    // Out of season a vine's closed buds say why it waits.
    // One that is blocked needs no badge, since its packed belt tells of that.
    bool is_ill = part->status != NO_STATUS && part->status != MACHINE_WORKING &&
                  (part->status != MACHINE_BLOCKED || view->shows_rates);
    if (is_ill && !part->resting && tile >= SMALLEST_BADGED_TILE) {
        ui_rect badge = {box.x + box.width - size * 3 / 4, box.y - size / 4, size, size};
        art_stamp(art, cairo, badge,
                  (art_sprite){sketch_badge, &part->status, (uint64_t)part->status}, 1);
    }
}

// To be seen on light ground as well as dark.
static void stroke_outlined(cairo_t *cairo, uint32_t color) {
    art_color(cairo, ART_SHADOW, 0.7);
    cairo_set_line_width(cairo, 5.5);
    cairo_stroke_preserve(cairo);
    art_stroke(cairo, color, 3);
}

// Four corners. From far out they stand off, so that they can still be found.
static void draw_brackets(cairo_t *cairo, const floor_view *view, ui_rect tiles, bool is_limit) {
    ui_style tone = is_limit ? floor_limit_tone(view) : UI_WARNING;
    double tile = view->tile_size.x, pulse = sin(view->time_ms * M_PI / 750);
    double reach = is_limit ? MAX(tile * 0.17, 6) + 1.5 * pulse : tile * 0.1;
    double arm = MAX(tile * 0.32, 6), bend = arm / 2;
    ui_rect box = floor_screen_box(view, tiles);
    for (int corner = 0; corner < 4; corner++) {
        double east = corner & 1 ? -1 : 1, south = corner & 2 ? -1 : 1; // toward the middle
        double x = box.x + (corner & 1 ? box.width : 0) - east * reach;
        double y = box.y + (corner & 2 ? box.height : 0) - south * reach;
        cairo_move_to(cairo, x, y + south * arm);
        cairo_line_to(cairo, x, y + south * bend);
        cairo_curve_to(cairo, x, y, x, y, x + east * bend, y);
        cairo_line_to(cairo, x + east * arm, y);
    }
    if (is_limit) { // its tone alone would be lost on a red world
        art_color(cairo, ART_WHITE, 0.9);
        cairo_set_line_width(cairo, 7.5);
        cairo_stroke_preserve(cairo);
        art_stroke(cairo, ui_tone_color(tone), 4.5);
    } else {
        stroke_outlined(cairo, ui_tone_color(tone));
    }
}

static void tint(cairo_t *cairo, ui_rect box, ui_style tone) {
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    art_color(cairo, ui_tone_color(tone), 0.16);
}

static void draw_cursor(art_context *art, cairo_t *cairo, const floor_view *view) {
    bool has_ghost = !ui_is_empty(view->ghost.tiles);
    ui_rect box = floor_screen_box(view, has_ghost ? view->ghost.tiles : view->cursor);
    uint32_t color = ui_tone_color(!has_ghost ? UI_ACCENT : view->ghost_allowed ? UI_GOOD : UI_BAD);
    if (has_ghost) {
        art_part(art, cairo, box, &view->ghost, 0, view->ghost_allowed ? 0.7 : 0.3);
    }
    art_rounded_box(cairo, box, 0, view->tile_size.x / 6.0);
    art_color(cairo, color, 0.14);
    cairo_fill_preserve(cairo);
    if (has_ghost && !view->ghost_allowed) {
        ui_rect cross = ui_centered(box, view->tile_size.x / 3, view->tile_size.x / 3);
        art_line(cairo, cross.x, cross.y, cross.x + cross.width, cross.y + cross.height);
        art_line(cairo, cross.x + cross.width, cross.y, cross.x, cross.y + cross.height);
    }
    stroke_outlined(cairo, color);
    art_effect_over(art, cairo, view, &view->ghost);
}

void art_ghost(art_context *art, cairo_t *cairo, ui_rect box, const placed_part *part) {
    art_part(art, cairo, box, part, 0, part->presence == SCENE_FITS ? 0.7 : 0.4);
    tint(cairo, box, scene_presence_tone(part->presence));
    cairo_fill(cairo);
}

void art_floor_marks(art_context *art, cairo_t *cairo, const floor_picture *floor) {
    const floor_view *view = &floor->view;
    if (!ui_is_empty(view->bottleneck)) {
        draw_brackets(cairo, view, view->bottleneck, true);
    }
    for (int i = 0; i < floor->part_count; i++) {
        if (floor->parts[i].marked) {
            draw_brackets(cairo, view, floor->parts[i].tiles, false);
        }
    }
    for (int i = 0; i < floor->part_count; i++) {
        mark_part(art, cairo, view, &floor->parts[i]);
    }
    for (int i = 0; i < floor->part_count && view->tile_size.x >= SMALLEST_DRAWN_TILE; i++) {
        art_effect_over(art, cairo, view, &floor->parts[i]);
    }
    if (!ui_is_empty(view->selection)) {
        tint(cairo, floor_screen_box(view, view->selection), UI_INFO);
        cairo_fill_preserve(cairo);
        stroke_outlined(cairo, ui_tone_color(UI_INFO));
    }
    draw_cursor(art, cairo, view);
}
