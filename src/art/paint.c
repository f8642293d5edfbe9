#include "art/paint.h"

#include "art/art.h"
#include "art/shapes.h"
#include "art/sprites.h"
#include "base/hash.h"
#include "widgets/drawing.h"

enum { SMALLEST_FONT = 10, SMALLEST_SCALE = 14 /* twentieths */ };

static const struct {
    art_font font;
    int line_height;
} fonts[UI_FONT_COUNT] = {
    [UI_BODY] = {{14, 400}, 22},    [UI_STRONG] = {{15, 600}, 22},
    [UI_SMALL] = {{12, 400}, 18},   [UI_SMALL_STRONG] = {{12, 600}, 18},
    [UI_CAPTION] = {{11, 700}, 16}, [UI_HEADING] = {{21, 700}, 28},
    [UI_TITLE] = {{26, 700}, 36},   [UI_FIGURE] = {{30, 700}, 40},
    [UI_HUGE] = {{40, 700}, 48},
};

static art_font font_of(const art_painter *painter, ui_style style) {
    art_font font = fonts[style & UI_FONT_MASK].font;
    // No screen has room to grow past its window, but small text has some within its lines.
    double boost = font.pixels <= fonts[UI_STRONG].font.pixels && !painter->display.compact
                       ? 1 + CLAMP_TO(painter->scale_percent - 100, 0, 50) * 0.003
                       : 1;
    font.pixels = MAX((int)lround(font.pixels * painter->display.scale * boost), SMALLEST_FONT);
    return font;
}

static int measure(void *measurer, ui_style style, const char *text) {
    const art_painter *painter = measurer;
    return art_text_width(painter->art, font_of(painter, style), text);
}

void painter_open(art_painter *painter, int width, int height) {
    *painter = (art_painter){
        art_open(), {.frame_ms = PAINTER_FRAME_MS, .measure = measure, .measurer = painter}, 100};
    painter_resize(painter, width, height);
}

void painter_close(art_painter *painter) {
    art_close(painter->art);
}

// A tablet shows a phone's layout larger, but never so large that less than a phone's would fit.
static double compact_scale(const art_painter *painter, double density) {
    enum { PHONE_SIDE = 360, TABLET_SIDE = 640 };
    double side = MIN(painter->display.width, painter->display.height) / density;
    double wanted = MAX(side / TABLET_SIDE, 1) * painter->scale_percent / 100;
    return density * MAX(floor(20 * MIN(wanted, side / PHONE_SIDE)) / 20, 1);
}

void painter_resize(art_painter *painter, int width, int height) {
    ui_display *display = &painter->display;
    display->width = width;
    display->height = height;
    // In steps, so that dragging a window's edge doesn't rasterise everything at every size.
    int steps = MIN(width / 64, height / 36);
    double density = MAX(painter->density, 1);
    // A large window gives a sixth of its size to showing more, unless the player wants it larger.
    int usual = painter->scale_percent > 100 ? steps : MAX(steps * 5 / 6, (int)(20 * density));
    display->scale =
        MAX(MIN(steps, usual) * MIN(painter->scale_percent, 100) / 100, SMALLEST_SCALE) / 20.0;
    display->compact = painter->touch || steps < SMALLEST_SCALE * density;
    display->scale = display->compact ? compact_scale(painter, density) : display->scale;
    for (int font = 0; font < UI_FONT_COUNT; font++) {
        display->line_heights[font] = (int)lround(fonts[font].line_height * display->scale);
    }
}

bool painter_follow(art_painter *painter, const preferences *chosen) {
    if (chosen->scale == painter->scale_percent && chosen->color_blind == painter->color_blind) {
        return false;
    }
    painter->scale_percent = chosen->scale;
    painter->color_blind = chosen->color_blind;
    ui_use_palette(chosen->color_blind);
    art_forget(painter->art);
    painter_resize(painter, painter->display.width, painter->display.height);
    return true;
}

static void draw_mark(cairo_t *cairo, ui_rect box, mark_kind mark, uint32_t tone) {
    if (mark == MARK_CARET || mark == MARK_RULE) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        art_fill(cairo, mark == MARK_RULE ? ART_BORDER : tone);
        return;
    }
    cairo_translate(cairo, box.x + box.width / 2.0, box.y + box.height / 2.0);
    cairo_scale(cairo, box.width / 20.0, box.width / 20.0);
    if (mark == MARK_TO_DO) {
        art_circle(cairo, 0, 0, 9.2);
        art_stroke(cairo, tone, 1.5);
        return;
    }
    art_circle(cairo, 0, 0, mark == MARK_DOT ? 6 : 10);
    art_fill(cairo, tone);
    if (mark == MARK_DONE) {
        ART_POLYLINE(cairo, -4.5, 0, -1.2, 3.5, 4.8, -3.8);
        art_stroke(cairo, ART_PAGE, 2.2);
    }
}

static void draw_gauge(cairo_t *cairo, ui_rect box, uint32_t tone, double fraction, int pips) {
    for (int i = 0; i < pips; i++) {
        double pitch = (box.width + 2.0) / pips;
        art_rounded(cairo, box.x + i * pitch, box.y, pitch - 2, box.height, 2.5);
        art_fill(cairo, i < lround(fraction * pips) ? tone : ART_CONTROL);
    }
    if (pips == 0) {
        art_rounded_box(cairo, box, 0, box.height);
        art_fill(cairo, ART_CONTROL);
        art_rounded(cairo, box.x, box.y, box.width * fraction, box.height, box.height);
        art_fill(cairo, tone);
    }
}

static void draw_scrollbar(cairo_t *cairo, ui_rect box, double start, double end) {
    double width = box.width / 3.0;
    double length = MAX((end - start) * box.height, 4 * width);
    art_rounded(cairo, box.x + 2 * width, box.y, width, box.height, width);
    art_fill(cairo, ART_RAISED);
    art_rounded(cairo, box.x + 2 * width,
                box.y + start / (1 - (end - start)) * (box.height - length), width, length, width);
    art_fill(cairo, 0x7D688A);
}

static void trace_chart(cairo_t *cairo, ui_rect box, chart_picture chart) {
    int last = MAX(chart.count - 1, 1);
    for (int i = 0; i <= last; i++) {
        cairo_line_to(cairo, box.x + (double)box.width * i / last,
                      box.y + box.height * (1 - chart.heights[MIN(i, chart.count - 1)]));
    }
}

static void draw_chart(cairo_t *cairo, ui_rect box, uint32_t tone, chart_picture chart,
                       double scale) {
    box = ui_inset(box, 1, 2);
    if (chart.count > 0) {
        trace_chart(cairo, box, chart);
        cairo_line_to(cairo, box.x + box.width, box.y + box.height);
        cairo_line_to(cairo, box.x, box.y + box.height);
        art_color(cairo, tone, 0.15);
        cairo_fill(cairo);
        trace_chart(cairo, box, chart);
        art_stroke(cairo, tone, (box.height < 30 * scale ? 1.4 : 2) * scale);
    }
    if (chart.reference >= 0) {
        double y = floor(box.y + box.height * (1 - chart.reference)) + 0.5;
        cairo_set_dash(cairo, (const double[]){3 * scale, 6 * scale}, 2, 0);
        art_line(cairo, box.x, y, box.x + box.width, y);
        art_stroke(cairo, ui_mix_colors(ui_tone_color(UI_MUTED), ART_PANEL, 0.3), 1);
    }
}

// Thick letters, like a spread: a lit top, a darker side and a shadow.
static void draw_logo(art_context *art, cairo_t *cairo, ui_rect box, uint32_t tone,
                      const char *name) {
    art_font font = {box.height * 7 / 8, 800};
    int x = box.x + (box.width - art_text_width(art, font, name)) / 2;
    const uint32_t layers[] = {ART_SHADOW, 0xA8561C, 0xA8561C, 0xFFE9A8, tone};
    const double drops[] = {0.075, 0.045, 0.022, -0.014, 0};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        art_color(cairo, layers[i], i ? 1 : 0.5);
        art_write(art, cairo, font, name, x, box.y + box.height * (0.42 + drops[i]));
    }
}

static void draw_picture(art_context *art, cairo_t *cairo, const draw_command *command,
                         double scale) {
    ui_rect box = command->box;
    const scene_picture *picture = command->picture;
    switch (picture->kind) {
    case PICTURE_PART:
        art_part_icon(art, cairo, box, &picture->part, command->style == UI_MUTED ? 0.4 : 1);
        break;
    case PICTURE_GLOW:
        art_jar_glow(art, cairo, box, picture->glow_color);
        break;
    case PICTURE_JAR:
        art_jar(art, cairo, box, picture->jar.look, picture->jar.squash);
        break;
    case PICTURE_SKY:
        break;
    case PICTURE_SCENERY:
    case PICTURE_STRETCHED:
        art_scenery(art, cairo, box, picture->sprite, picture->kind == PICTURE_STRETCHED);
        break;
    case PICTURE_LOGO:
        draw_logo(art, cairo, box, ui_tone_color(command->style), command->text);
        break;
    case PICTURE_BUBBLE:
        art_bubble(cairo, box, &picture->bubble, scale);
        break;
    case PICTURE_DIAL:
        art_dial(cairo, box, ui_tone_color(command->style), picture->dial_percent);
        break;
    case PICTURE_BATTLE:
        art_berths(cairo, picture->battle, scale);
        break;
    case PICTURE_SPACE:
        art_space(art, cairo, box, &picture->space);
        break;
    case PICTURE_LANE:
        art_lane(cairo, &picture->lane);
        break;
    case PICTURE_ORBIT:
        art_orbit(art, cairo, box, picture->orbit, scale);
        break;
    case PICTURE_SHIP:
        art_ship(art, cairo, box, picture->ship);
        break;
    case PICTURE_WORLD:
        art_world(art, cairo, ui_middle(box), box.height * 7 / 20, picture->world);
        break;
    case PICTURE_SPRITE:
        art_stamp_sprite(art, cairo, box, picture->sprite, command->style == UI_MUTED ? 0.35 : 1);
        break;
    case PICTURE_ROOM:
        art_room(art, cairo, box, &picture->room);
        break;
    case PICTURE_PORT:
        art_port(art, cairo, box, &picture->port);
        break;
    case PICTURE_VISITOR:
        art_visitor(art, cairo, box, &picture->visitor);
        break;
    case PICTURE_CABINET:
        art_cabinet(cairo, box, scale);
        break;
    case PICTURE_SHELF:
        art_shelf(art, cairo, box, &picture->shelf, scale);
        break;
    case PICTURE_FLOW:
        art_flow(art, cairo, box, picture->flow, scale);
        break;
    case PICTURE_OVERVIEW:
        art_overview(art, cairo, box, picture->overview);
        break;
    case PICTURE_FLOOR:
        art_floor(art, cairo, picture->floor);
        break;
    }
}

static void draw_text(art_painter *painter, cairo_t *cairo, const draw_command *command) {
    art_font font = font_of(painter, command->style);
    int x = command->box.x;
    double middle = command->box.y + command->box.height / 2.0;
    double rim = MIN(2.4 * painter->display.scale, 3); // within painter_reach
    art_color(cairo, 0x4A2238, pow(1 - command->fade, 4));
    for (int i = 0; command->style & UI_OUTLINED && i < 8; i++) {
        art_write(painter->art, cairo, font, command->text, x + (int)lround(rim * cos(i * M_PI_4)),
                  middle + round(rim * sin(i * M_PI_4)));
    }
    art_color(cairo, ui_tone_color(command->style), 1 - command->fade);
    art_write(painter->art, cairo, font, command->text, x, middle);
}

typedef struct {
    const draw_command *command;
    double scale;
} surface_subject;

enum { SURFACE_MARGIN = 3, LARGEST_KEPT_SURFACE = 640 * 480 };

static void sketch_surface(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const surface_subject *shown = subject;
    ui_rect box = ui_inset((ui_rect){0, 0, size.x, size.y}, SURFACE_MARGIN, SURFACE_MARGIN);
    art_surface(cairo, box, shown->command->surface, ui_tone_color(shown->command->style),
                shown->scale);
}

// Those over a scene are painted again in every frame, and their round edges are slow to draw.
static void draw_surface(art_context *art, cairo_t *cairo, const draw_command *command,
                         double scale) {
    ui_rect box = command->box;
    if (box.width * box.height > LARGEST_KEPT_SURFACE || command->surface.percent) {
        art_surface(cairo, box, command->surface, ui_tone_color(command->style), scale);
        return;
    }
    uint64_t key = hash_bytes(command->style, &command->surface, sizeof command->surface);
    art_stamp(art, cairo, ui_inset(box, -SURFACE_MARGIN, -SURFACE_MARGIN),
              (art_sprite){sketch_surface, &(surface_subject){command, scale},
                           hash_bytes(key, &scale, sizeof scale)},
              1);
}

static void clip_to(cairo_t *cairo, ui_rect box) {
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_clip(cairo);
}

static void draw(art_painter *painter, cairo_t *cairo, const draw_command *command) {
    ui_rect box = command->box;
    uint32_t tone = ui_tone_color(command->style);
    double scale = painter->display.scale;
    if (!ui_is_empty(command->clip)) {
        clip_to(cairo, command->clip);
    }
    switch (command->kind) {
    case DRAW_SURFACE:
        draw_surface(painter->art, cairo, command, scale);
        break;
    case DRAW_TEXT:
        draw_text(painter, cairo, command);
        break;
    case DRAW_MARK:
        draw_mark(cairo, box, command->mark, tone);
        break;
    case DRAW_GAUGE:
        draw_gauge(cairo, box, tone, command->gauge.fraction, command->gauge.pips);
        break;
    case DRAW_SCROLLBAR:
        draw_scrollbar(cairo, box, command->scrollbar.start, command->scrollbar.end);
        break;
    case DRAW_CHART:
        draw_chart(cairo, box, tone, command->chart, scale);
        break;
    case DRAW_ICON:
        clip_to(cairo, box);
        art_item(painter->art, cairo, box, ui_shape_of(command->icon), command->icon.color);
        break;
    case DRAW_SPARKS:
        clip_to(cairo, box);
        art_sparks(cairo, command->sparks, scale);
        break;
    case DRAW_PICTURE:
        clip_to(cairo, box);
        draw_picture(painter->art, cairo, command, scale);
    }
}

ui_rect painter_reach(const draw_command *command) {
    return ui_inset(command->box, -3, command->kind == DRAW_TEXT ? -command->box.height / 3 : -3);
}

void painter_paint(art_painter *painter, cairo_t *cairo, draw_list drawing,
                   const cairo_region_t *region) {
    cairo_save(cairo);
    for (int i = 0; i < cairo_region_num_rectangles(region); i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        cairo_rectangle(cairo, part.x, part.y, part.width, part.height);
    }
    cairo_clip(cairo);
    art_color(cairo, ART_PAGE, 1);
    cairo_paint(cairo);

    for (int i = 0; i < drawing.count; i++) {
        ui_rect reach = painter_reach(&drawing.commands[i]);
        cairo_rectangle_int_t bounds = {reach.x, reach.y, reach.width, reach.height};
        if (cairo_region_contains_rectangle(region, &bounds) != CAIRO_REGION_OVERLAP_OUT) {
            cairo_save(cairo);
            draw(painter, cairo, &drawing.commands[i]);
            cairo_restore(cairo);
        }
    }
    cairo_restore(cairo);
    painter->behind = art_is_behind(painter->art);
    art_tidy(painter->art);
}
