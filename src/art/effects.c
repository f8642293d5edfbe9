// What world rules do to parts. Each mark is drawn with 40 units to a tile.
#include "art/floor.h"

#include "art/sprites.h"
#include "base/hash.h"

enum { TILE = 40 };

static void stamp_mark(art_context *art, cairo_t *cairo, ui_rect box, art_sketch sketch, int number,
                       double opacity) {
    art_stamp(art, cairo, box, (art_sprite){sketch, &number, (uint64_t)number}, opacity);
}

static void enter_tile(cairo_t *cairo, ui_point size) {
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, (double)size.x / TILE, (double)size.y / TILE);
}

// On the ground.

static void sketch_meadow(cairo_t *cairo, art_context *art, ui_point size, const void *tile) {
    (void)art;
    art_rounded(cairo, 0, 0, size.x, size.y, *(const int *)tile * 0.6);
    art_fill(cairo, ART_MEADOW);
}

static void sketch_glow(cairo_t *cairo, art_context *art, ui_point size, const void *color) {
    (void)art;
    enter_tile(cairo, size);
    art_glow(cairo, 0, 0, TILE / 2.0, (uint32_t)*(const int *)color, 1);
}

enum { IN_GLASS = DIR_COUNT };

// A tile's length of tunnel: a glass tube through the vacuum, and elsewhere a row of dots.
static void sketch_tunnel(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    int way = *(const int *)subject;
    enter_tile(cairo, size);
    cairo_rotate(cairo, way % 2 * M_PI_2);
    art_draw_sprite(cairo, (sprite_look){way >= IN_GLASS ? SPRITE_MARK_TUBE : SPRITE_MARK_DOTS},
                    -TILE / 2.0, -TILE / 2.0);
}

static void draw_tunnel(art_context *art, cairo_t *cairo, const floor_picture *floor,
                        const placed_part *end) {
    for (int i = 1; i < end->rule.tunnel_tiles; i++) {
        ui_point tile = floor_tunnel_tile(end, i);
        bool in_glass = floor_ground_at(&floor->ground, tile) == GROUND_VACUUM;
        stamp_mark(art, cairo, floor_screen_box(&floor->view, (ui_rect){tile.x, tile.y, 1, 1}),
                   sketch_tunnel, (int)end->direction + (in_glass ? IN_GLASS : 0), 1);
    }
}

void art_effect_under(art_context *art, cairo_t *cairo, const floor_picture *floor,
                      const placed_part *part) {
    const placed_effect *rule = &part->rule;
    ui_rect box = floor_screen_box(&floor->view, part->tiles);
    int tile = floor->view.tile_size.x;
    if (floor->ground.look == TERRAIN_DUNES && part->presence == SCENE_BUILT &&
        (part->kind == PART_BED || rule->yield_by == YIELD_BY_BEDS)) {
        stamp_mark(art, cairo, ui_inset(box, -tile / 3, -tile / 3), sketch_meadow, tile, 1);
    }
    if (rule->yield_by == YIELD_BY_HEAT && rule->yield < FULL_YIELD) {
        stamp_mark(art, cairo, ui_inset(box, -tile * 3 / 2, -tile * 3 / 2), sketch_glow, 0xFF6A28,
                   0.3 + 0.7 * (FULL_YIELD - rule->yield) / FULL_YIELD);
    }
    if (part->kind == PART_COOLER && rule->links) {
        stamp_mark(art, cairo, ui_inset(box, -tile / 2, -tile / 2), sketch_glow, 0x7CD8FF, 0.7);
    }
    draw_tunnel(art, cairo, floor, part);
}

// Over the parts.

// An arrowhead on the edge, from a bed or cooler to what it serves, or from a gate to its buffer.
static void sketch_link(cairo_t *cairo, art_context *art, ui_point size, const void *side) {
    (void)art;
    enter_tile(cairo, size);
    cairo_rotate(cairo, *(const int *)side * M_PI_2);
    ART_POLYLINE(cairo, -9, -14, 13, 0, -9, 14, -9, -14);
    art_fill_and_stroke(cairo, ART_CREAM, ART_OUTLINE, 4);
}

#define NO_ICON SPRITE_COUNT

typedef struct {
    sprite_id icon; // or NO_ICON
    const char *text;
    uint32_t paper, ink;
} chip;

static art_font chip_font(int height) {
    return (art_font){height * 11 / 14, 700};
}

static void sketch_chip(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const chip *shown = subject;
    int icon = shown->icon != NO_ICON ? size.y * 3 / 4 : 0;
    int width = art_text_width(art, chip_font(size.y), shown->text);
    art_rounded(cairo, 0.5, 0.5, size.x - 1, size.y - 1, (size.y - 1) / 2.0);
    art_fill_and_stroke(cairo, shown->paper, ART_OUTLINE, 1);
    art_color(cairo, shown->ink, 1);
    art_write(art, cairo, chip_font(size.y), shown->text, (size.x + icon - width) / 2,
              size.y / 2.0);
    if (shown->icon != NO_ICON) {
        art_fit_sprite(cairo, shown->icon, (ui_point){size.y * 11 / 10, size.y});
        art_draw_sprite(cairo, (sprite_look){shown->icon}, 0, 0);
    }
}

static void stamp_chip(art_context *art, cairo_t *cairo, ui_point middle, int height, chip shown) {
    int width = art_text_width(art, chip_font(height), shown.text) + height / 2;
    width = MAX(width + (shown.icon != NO_ICON ? height * 3 / 4 : 0), height);
    uint64_t key = hash_int(hash_text(0, shown.text), shown.icon);
    art_stamp(art, cairo, (ui_rect){middle.x - width / 2, middle.y - height / 2, width, height},
              (art_sprite){sketch_chip, &shown, hash_int(hash_int(key, shown.paper), shown.ink)},
              1);
}

static void draw_yield(art_context *art, cairo_t *cairo, ui_rect box, int height,
                       const placed_effect *rule) {
    sprite_id icon = rule->yield_by == YIELD_BY_BEDS   ? SPRITE_MARK_FLOWER
                     : rule->yield_by == YIELD_BY_HEAT ? SPRITE_MARK_HEAT
                                                       : NO_ICON;
    formatted text;
    snprintf(text.text, sizeof text.text, "%d%%", rule->yield);
    // On one tile it stands clear of the machine's product, at the bottom right.
    bool narrow = box.width < 4 * height;
    stamp_chip(
        art, cairo,
        (ui_point){ui_middle(box).x - (narrow ? height / 4 : 0), box.y + box.height - height / 2},
        height, (chip){icon, text.text, ART_PANEL, ART_CREAM});
}

static void draw_foam_count(art_context *art, cairo_t *cairo, ui_rect box, int height,
                            const placed_effect *rule) {
    if (rule->collapses) {
        stamp_chip(art, cairo, ui_middle(box), height * 3 / 2,
                   (chip){NO_ICON, "×", ui_tone_color(UI_BAD), ART_PAGE});
    } else if (box.width >= SMALLEST_MARKED_TILE) {
        formatted count = format_count(rule->foam_tile);
        stamp_chip(art, cairo, (ui_point){box.x + height / 3, box.y + height / 3}, height,
                   (chip){NO_ICON, count.text, ART_CREAM, ART_OUTLINE});
    }
}

void art_effect_over(art_context *art, cairo_t *cairo, const floor_view *view,
                     const placed_part *part) {
    const placed_effect *rule = &part->rule;
    ui_rect box = floor_screen_box(view, part->tiles);
    int tile = view->tile_size.x, height = CLAMP_TO(tile * 3 / 8, 12, tile);
    for (part_dir side = 0; rule->links >> side; side++) {
        ui_point out = part_dir_step(side);
        ui_rect edge = {ui_middle(box).x + out.x * tile / 2, ui_middle(box).y + out.y * tile / 2};
        if (rule->links >> side & 1) {
            stamp_mark(art, cairo, ui_inset(edge, -MAX(tile / 6, 2), -MAX(tile / 6, 2)),
                       sketch_link, (int)side, 1);
        }
    }
    if (rule->foam_tile || rule->collapses) {
        draw_foam_count(art, cairo, box, height, rule);
    }
    if (tile >= SMALLEST_MARKED_TILE && floor_shows_yield(part)) {
        draw_yield(art, cairo, box, height, rule);
    }
    if (rule->forbidden) {
        stamp_chip(art, cairo, ui_middle(box), height * 3 / 2,
                   (chip){SPRITE_MARK_BARRED, "", ui_tone_color(UI_BAD), ART_PAGE});
    }
    if (*part->note) {
        stamp_chip(art, cairo, ui_middle(box), height * 5 / 4,
                   (chip){NO_ICON, part->note, ui_tone_color(floor_note_tone(part)), ART_PAGE});
    }
}
