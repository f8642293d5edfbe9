// The kitchen's shelves. They stretch to fit, so they are drawn here and not in a sheet.
#include "art/art.h"

#include "art/sprites.h"

enum { WOOD = 0x8A4A26, WOOD_EDGE = 0xC98448, PLANK = 0xE8AE68, CREAM = 0xFFF4DC };

void art_cabinet(cairo_t *cairo, ui_rect box, double scale) {
    art_rounded_box(cairo, box, scale, 14 * scale);
    art_fill_and_stroke(cairo, WOOD, WOOD_EDGE, 2 * scale);
}

static int scaled(double length, double scale) {
    return (int)lround(length * scale);
}

static void draw_nook(cairo_t *cairo, ui_rect nook, const shelf_picture *shelf, double scale) {
    uint32_t limit = ui_tone_color(UI_BAD);
    cairo_pattern_t *depth = cairo_pattern_create_linear(0, nook.y, 0, nook.y + nook.height);
    art_color_stop(depth, 0, shelf->weakest ? ui_mix_colors(ART_PANEL, limit, 0.2) : 0x1F3A46, 1);
    art_color_stop(depth, 1, shelf->weakest ? ui_mix_colors(ART_PANEL, limit, 0.6) : 0x377A76, 1);
    art_use_gradient(cairo, depth);
    art_rounded(cairo, nook.x, nook.y, nook.width, nook.height + 8 * scale, 7 * scale);
    cairo_fill(cairo);
}

// One for each level, closer together when there are many, and a dotted place for the next.
static void draw_goods(art_context *art, cairo_t *cairo, ui_rect nook, const shelf_picture *shelf,
                       double scale) {
    enum { MOST_DRAWN = 16 };
    int side = MIN(nook.height, scaled(42, scale));
    int level = MIN(shelf->level, MOST_DRAWN);
    int places = level + (shelf->level < shelf->most);
    int room = MAX(nook.width - side - scaled(6, scale) - shelf->tag_width, side / 2);
    double pitch = MIN(0.86 * side, (double)room / MAX(places - 1, 1));
    ui_rect place = {.y = nook.y + nook.height - side * 35 / 38, side, side};
    if (level == 0) { // a ghost of what belongs here
        place.x = nook.x + scaled(3, scale);
        cairo_push_group(cairo);
        art_item(art, cairo, place, shelf->shape, shelf->color);
        cairo_pop_group_to_source(cairo);
        cairo_paint_with_alpha(cairo, 0.3);
    } else if (places > level) {
        cairo_set_dash(cairo, (const double[]){3 * scale, 4 * scale}, 2, 0);
        art_rounded(cairo, nook.x + 3 * scale + level * pitch + 0.24 * side, place.y + 0.2 * side,
                    0.52 * side, 0.66 * side, 5 * scale);
        art_stroke(cairo, ui_mix_colors(0x377A76, CREAM, 0.45), 1.3 * scale);
        cairo_set_dash(cairo, NULL, 0, 0);
    }
    for (int i = 0; i < level; i++) {
        place.x = nook.x + (int)(3 * scale + i * pitch);
        art_item(art, cairo, place, shelf->shape, shelf->color);
    }
}

static void draw_label(cairo_t *cairo, ui_rect label, const shelf_picture *shelf, double scale) {
    uint32_t hue = ui_mix_colors(shelf->color, CREAM, ui_is_light(shelf->color) ? 0 : 0.2);
    art_rounded(cairo, label.x, label.y - 6 * scale, label.width, label.height + 6 * scale,
                7 * scale);
    art_fill(cairo, shelf->hovered ? ART_CONTROL : 0x2D192E);

    double left = label.x + 9 * scale;
    double width = label.width - 18 * scale;
    int pips = MIN(shelf->most, SHELF_PIPS);
    for (int i = 0; i < pips; i++) {
        bool lit = i < shelf->level;
        art_circle(cairo, left + width - ((pips - 1 - i) * SHELF_PIP_PITCH + 3) * scale,
                   label.y + 26.5 * scale, (lit ? 3.1 : 2.5) * scale);
        if (lit) {
            art_fill(cairo, i + SHELF_PIPS < shelf->level ? CREAM : hue); // a second time round
        } else {
            art_stroke(cairo, 0x7D6C70, 1.1 * scale);
        }
    }
    art_rounded(cairo, left, label.y + 36 * scale, width, 3 * scale, 1.5 * scale);
    art_fill(cairo, 0x4E3C4A);
    art_rounded(cairo, left, label.y + 36 * scale, width * shelf->percent / 100, 3 * scale,
                1.5 * scale);
    art_fill(cairo, shelf->weakest ? ui_tone_color(UI_BAD) : hue);
}

void art_shelf(art_context *art, cairo_t *cairo, ui_rect box, const shelf_picture *shelf,
               double scale) {
    ui_rect nook = ui_inset(box, scaled(2, scale), 0);
    ui_rect label = ui_cut_bottom(&nook, shelf->found ? scaled(SHELF_LABEL_HEIGHT, scale) : 0);
    ui_rect plank = ui_inset(ui_cut_bottom(&nook, scaled(5, scale)), -scaled(2, scale), 0);
    if (shelf->found) {
        draw_nook(cairo, nook, shelf, scale);
        draw_label(cairo, label, shelf, scale);
        draw_goods(art, cairo, nook, shelf, scale);
    } else {
        art_rounded(cairo, nook.x, nook.y, nook.width, nook.height + 4 * scale, 7 * scale);
        art_fill(cairo, 0x41282E);
        art_stamp_sprite(art, cairo, ui_inset(nook, 2, scaled(3, scale)),
                         (sprite_look){SPRITE_UNKNOWN}, 1);
    }
    art_rounded_box(cairo, shelf->found ? plank : ui_inset(plank, 1, 0), 0, 2 * scale);
    art_fill(cairo, shelf->found ? PLANK : 0xB87C48);
    if (shelf->weakest) {
        art_rounded_box(cairo, box, 1.25 * scale, 8 * scale);
        art_stroke(cairo, ui_tone_color(UI_BAD), 2.5 * scale);
    }
}
