#include "art/emblems.h"

static void draw_drill(cairo_t *cairo, double phase) {
    cairo_save(cairo);
    cairo_translate(cairo, 0, sin(2 * M_PI * phase));
    ART_POLYLINE(cairo, -11, -12, 11, -12, 0, 14);
    cairo_clip(cairo);
    art_color(cairo, ART_STEEL, 1);
    cairo_paint(cairo);
    for (int i = -2; i <= 2; i++) {
        double y = 6 * (i + phase) - 1;
        art_line(cairo, -12, y - 2, 12, y + 2);
    }
    art_stroke(cairo, ART_MACHINE, 1.8);
    cairo_restore(cairo);
}

static void draw_flame(cairo_t *cairo, double phase) {
    double sway = 2 * sin(2 * M_PI * phase);
    double leap = cos(4 * M_PI * phase);
    cairo_move_to(cairo, sway, -15 + leap);
    cairo_curve_to(cairo, 4, -8, 10.5, -4, 10.5, 3.5);
    cairo_curve_to(cairo, 10.5, 16, -10.5, 16, -10.5, 3.5);
    cairo_curve_to(cairo, -10.5, -1, -8, -4, -6 - sway / 2, -7 - leap);
    cairo_line_to(cairo, -3.5, -2.5);
    cairo_curve_to(cairo, -1, -6, -1, -10, sway, -15 + leap);
    art_fill(cairo, 0xFF8A3D);
    art_circle(cairo, 0, 6, 4.2 + leap / 2);
    art_fill(cairo, ui_tone_color(UI_WARNING));
}

static void draw_gears(cairo_t *cairo, int grade, double phase) {
    cairo_save(cairo);
    cairo_rotate(cairo, phase * M_PI_4);
    art_gear(cairo, 15, 8);
    art_fill(cairo, grade ? ui_tone_color(UI_INFO) : ART_STEEL);
    cairo_restore(cairo);
}

static void draw_box(cairo_t *cairo, uint32_t color) {
    art_rounded(cairo, -13, -10, 26, 21, 3.5);
    art_fill(cairo, color);
    cairo_rectangle(cairo, -13, -3, 26, 2);
    art_rounded(cairo, -3, -5, 6, 7, 1.5);
    art_fill(cairo, ART_MACHINE);
}

static void draw_panels(cairo_t *cairo) {
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            art_rounded(cairo, -14 + 9.7 * column, -14 + 9.7 * row, 8.4, 8.4, 1.5);
            art_fill(cairo, ui_mix_colors(0x6FB8FF, 0x2F5FC0, (row + column) / 4.0));
        }
    }
}

static void draw_train(cairo_t *cairo) {
    art_rounded(cairo, -21, -11, 42, 22, 7);
    art_fill_and_stroke(cairo, 0xD8443E, ART_PAGE, 1.5);
    art_rounded(cairo, 8, -7, 6, 14, 2);
    art_fill(cairo, 0xCFE6FF);
    art_rounded(cairo, -16, -6, 19, 12, 2);
    art_fill(cairo, 0x9C2B28);
}

static void draw_tunnel(cairo_t *cairo, bool entrance) {
    double mouth = entrance ? -1 : 1;
    cairo_save(cairo);
    cairo_scale(cairo, -mouth, 1);
    cairo_move_to(cairo, -15, -11);
    cairo_arc(cairo, -2, 0, 11, -M_PI_2, M_PI_2);
    cairo_line_to(cairo, -15, 11);
    art_fill(cairo, ART_PAGE);
    cairo_restore(cairo);
    ART_POLYLINE(cairo, 4 * mouth - 3, -5, 4 * mouth + 3, 0, 4 * mouth - 3, 5);
}

// The line drawings of the parts that route items.
static void draw_route(cairo_t *cairo, scene_kind kind) {
    if (kind == SCENE_TUNNEL_IN || kind == SCENE_TUNNEL_OUT) {
        draw_tunnel(cairo, kind == SCENE_TUNNEL_IN);
    } else if (kind == SCENE_MERGER) {
        ART_POLYLINE(cairo, -8, -8, 0, 0, -8, 8);
        art_line(cairo, 0, 0, 10, 0);
    } else if (kind == SCENE_BUFFER) {
        art_line(cairo, -9, -8, -9, 8);
        art_line(cairo, -3, -8, -3, 8);
        ART_POLYLINE(cairo, 3, -8, 10, 0, 3, 8);
    } else {
        art_line(cairo, -10, 0, 10, 0);
        ART_POLYLINE(cairo, 7, -9, -2, 0, 7, 9);
    }
    art_stroke(cairo, ui_tone_color(kind == SCENE_PRIORITY_SPLITTER ? UI_ACCENT : UI_PLAIN), 2.6);
}

void art_emblem(cairo_t *cairo, const placed_part *part, double phase) {
    switch (part->kind) {
    case SCENE_MINER:
        draw_drill(cairo, phase);
        break;
    case SCENE_CRAFTER:
        if (!part->smelts) {
            draw_gears(cairo, part->grade, phase);
        } else {
            draw_flame(cairo, phase);
        }
        break;
    case SCENE_GENERATOR:
        ART_POLYLINE(cairo, 4, -15, -10, 3, -1, 3, -4, 15, 10, -3, 1, -3);
        art_fill(cairo, ui_mix_colors(ui_tone_color(UI_WARNING), ART_WHITE, sin(M_PI * phase) / 2));
        break;
    case SCENE_SOLAR:
        draw_panels(cairo);
        break;
    case SCENE_SUPPLY:
        ART_POLYLINE(cairo, -12, 2, -12, 12, 12, 12, 12, 2);
        ART_POLYLINE(cairo, -7, -5, 0, -12, 7, -5);
        art_line(cairo, 0, -12, 0, 5);
        art_stroke(cairo, ui_tone_color(UI_INFO), 3.2);
        break;
    case SCENE_CHEST:
        draw_box(cairo, 0xC08A42);
        break;
    case SCENE_STATION:
        ART_POLYLINE(cairo, -15, -3, 0, -13, 15, -3);
        cairo_rectangle(cairo, -11, -3, 4, 13);
        cairo_rectangle(cairo, 7, -3, 4, 13);
        cairo_rectangle(cairo, -15, 9, 30, 4);
        art_fill(cairo, ART_STEEL);
        break;
    case SCENE_TRAIN:
        draw_train(cairo);
        break;
    default:
        draw_route(cairo, part->kind);
    }
}
