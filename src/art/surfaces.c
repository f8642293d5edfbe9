// The faces of panels, buttons and the like.
#include "art/art.h"

#include "art/sprites.h"

#define CLEAR UINT32_MAX

typedef struct {
    uint32_t fill, outline;
    double radius, thickness;
} finish;

static finish finish_of(surface_look look, uint32_t tone) {
    uint32_t accent = ui_tone_color(UI_ACCENT);
    uint32_t lit = look.selected ? ART_CONTROL : look.hovered ? ART_RAISED : CLEAR;
    switch (look.kind) {
    case SURFACE_TOP_BAR:
        return (finish){ART_PANEL, CLEAR};
    case SURFACE_PANEL:
        return (finish){ART_PANEL, look.selected ? accent : ART_BORDER, 14, look.selected ? 2 : 1};
    case SURFACE_DIALOG:
        return (finish){ART_PANEL, ART_EDGE, 16, 1};
    case SURFACE_NOTICE:
        return (finish){ART_PANEL, tone, 8, 1.5};
    case SURFACE_TOAST:
        return (finish){ui_mix_colors(tone, ART_CREAM, 0.25), CLEAR, 10};
    case SURFACE_BANNER:
        return (finish){ui_mix_colors(ART_PANEL, tone, look.selected ? 1 : 0.14), CLEAR, 8};
    case SURFACE_PRIMARY_BUTTON:
        return (finish){accent, CLEAR, 10};
    case SURFACE_BUTTON:
        return (finish){ART_CONTROL, look.selected ? accent : 0x66546C, 10, look.selected ? 2 : 1};
    case SURFACE_DISABLED_BUTTON:
        return (finish){0x33233D, ART_CONTROL, 10, 1};
    case SURFACE_TAB:
        return (finish){look.selected ? accent : lit, CLEAR, 17};
    case SURFACE_SWITCH:
        return (finish){look.selected ? tone : ART_EDGE, look.focused ? accent : CLEAR, 9, 2};
    case SURFACE_SLOT:
        return (finish){lit == CLEAR ? ART_PAGE : lit, look.selected ? accent : CLEAR, 8, 2};
    case SURFACE_FIELD:
        return (finish){ART_PAGE, look.focused ? accent : ART_EDGE, 8, look.focused ? 2 : 1};
    default:
        return (finish){lit, CLEAR, 6};
    }
}

static void add_feedback(finish *face, surface_look look) {
    bool button = look.kind == SURFACE_PRIMARY_BUTTON || look.kind == SURFACE_BUTTON;
    if (button && (look.hovered || look.pressed)) {
        face->fill = ui_mix_colors(face->fill, look.pressed ? ART_BLACK : ART_WHITE, 0.12);
    }
    if (look.focused && (button || look.kind == SURFACE_DISABLED_BUTTON)) {
        face->outline = ui_tone_color(UI_PLAIN);
        face->thickness = 2;
    }
}

static void draw_celebration(cairo_t *cairo, ui_rect box, uint32_t tone, double scale) {
    cairo_pattern_t *gold = cairo_pattern_create_linear(0, box.y, 0, box.y + box.height);
    art_color_stop(gold, 0, ui_mix_colors(tone, 0xFFF0B0, 0.7), 1);
    art_color_stop(gold, 1, tone, 1);
    art_use_gradient(cairo, gold);
    art_rounded_box(cairo, box, 0, 18 * scale);
    cairo_fill_preserve(cairo);
    art_stroke(cairo, ART_PAGE, 3);
    for (int side = -1; side <= 1; side += 2) {
        double unit = MIN(scale, box.height / 60.0);
        cairo_save(cairo);
        cairo_translate(cairo, box.x + box.width / 2.0 + side * (box.width / 2.0 - 40 * scale),
                        box.y + box.height / 2.0);
        cairo_scale(cairo, side * unit, unit);
        art_draw_sprite(cairo, (sprite_look){SPRITE_MARK_CHEER}, -26, -26);
        cairo_restore(cairo);
    }
}

// Amber, lit from above, on a darker lip that it sinks onto when pressed.
static void draw_amber(cairo_t *cairo, ui_rect box, uint32_t amber, double radius, int lip) {
    art_rounded_box(cairo, box, 0, radius);
    art_fill(cairo, ui_mix_colors(amber, 0x6B2C00, lip ? 0.45 : 0));
    box.height -= lip;
    cairo_pattern_t *light = cairo_pattern_create_linear(0, box.y, 0, box.y + box.height);
    art_color_stop(light, 0, ui_mix_colors(amber, 0xFFE08A, 0.5), 1);
    art_color_stop(light, 0.5, amber, 1);
    art_use_gradient(cairo, light);
    art_rounded_box(cairo, box, 0, radius);
    cairo_fill(cairo);
}

static void draw_progress(cairo_t *cairo, ui_rect box, double radius, int percent) {
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x, box.y, round(box.width * percent / 100.0), box.height);
    cairo_clip(cairo);
    art_rounded_box(cairo, box, 0, radius);
    art_color(cairo, ui_tone_color(UI_ACCENT), 0.2);
    cairo_fill(cairo);
    cairo_restore(cairo);
}

static void draw_knob(cairo_t *cairo, ui_rect box, bool on) {
    double half = box.height / 2.0;
    art_circle(cairo, on ? box.x + box.width - half : box.x + half, box.y + half, 0.72 * half);
    art_fill(cairo, on ? ART_PANEL : ui_tone_color(UI_MUTED));
}

void art_surface(cairo_t *cairo, ui_rect box, surface_look look, uint32_t tone, double scale) {
    if (look.kind == SURFACE_CELEBRATION) {
        draw_celebration(cairo, box, tone, scale);
        return;
    }
    if (look.kind == SURFACE_SHADE || look.kind == SURFACE_KEY_CAP) {
        bool shade = look.kind == SURFACE_SHADE;
        art_rounded_box(cairo, box, 0, shade ? 0 : 5 * scale);
        art_color(cairo, shade ? 0x0E0614 : tone, shade ? 0.72 : 0.16);
        cairo_fill(cairo);
        return;
    }
    finish face = finish_of(look, tone);
    add_feedback(&face, look);
    if (look.kind == SURFACE_PRIMARY_BUTTON || (look.kind == SURFACE_TAB && look.selected)) {
        bool raised = look.kind == SURFACE_PRIMARY_BUTTON && !look.pressed;
        draw_amber(cairo, box, face.fill, face.radius * scale, raised ? (int)(3 * scale) : 0);
    } else if (face.fill != CLEAR) {
        art_rounded_box(cairo, box, 0, face.radius * scale);
        art_color(cairo, face.fill, look.kind == SURFACE_PANEL ? 0.94 : 1);
        cairo_fill(cairo);
    }
    if (look.percent) {
        draw_progress(cairo, box, face.radius * scale, look.percent);
    }
    if (look.kind == SURFACE_SWITCH) {
        draw_knob(cairo, box, look.selected);
    }
    if (face.outline != CLEAR) {
        art_rounded_box(cairo, box, face.thickness / 2, face.radius * scale - face.thickness / 2);
        art_stroke(cairo, face.outline, face.thickness);
    }
    if (look.kind == SURFACE_ROW && look.selected && look.focused) {
        art_rounded(cairo, box.x, box.y + 5 * scale, 3 * scale, box.height - 10 * scale, 2);
        art_fill(cairo, ui_tone_color(UI_ACCENT));
    }
}
