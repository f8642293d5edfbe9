// Backdrops: stars, the light behind the jar, and scenery that fills a page.
#include "art/art.h"

#include "art/sprites.h"
#include "base/array.h"
#include "base/hash.h"

static void sketch_stars(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art, (void)subject;
    for (int i = 0; i < size.x * size.y / 3600; i++) {
        double brightness = art_chance(2, i);
        art_circle(cairo, 2 + art_chance(0, i) * (size.x - 4), 2 + art_chance(1, i) * (size.y - 4),
                   0.6 + 0.8 * brightness * brightness);
        art_color(cairo, ART_STEEL, 0.2 + 0.45 * brightness);
        cairo_fill(cairo);
    }
}

void art_stars(art_context *art, cairo_t *cairo, ui_rect box) {
    art_stamp(art, cairo, box, (art_sprite){sketch_stars}, 1);
}

static void sketch_glow(cairo_t *cairo, art_context *art, ui_point size, const void *color) {
    sketch_stars(cairo, art, size, NULL);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, MIN(size.x, size.y * 1.3) / 2.0, size.y / 2.0);
    art_glow(cairo, 0, 0, 1, *(const uint32_t *)color, 0.5);
}

void art_jar_glow(art_context *art, cairo_t *cairo, ui_rect box, uint32_t color) {
    art_stamp(art, cairo, box, (art_sprite){sketch_glow, &color, color}, 1);
}

typedef struct {
    sprite_look look;
    int stretched;
} scenery;

static void sketch_scenery(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const scenery *wanted = subject;
    ui_point frame = art_sprite_size(wanted->look.id);
    double across = (double)size.x / frame.x, down = (double)size.y / frame.y;
    cairo_translate(cairo, size.x / 2.0, size.y);
    cairo_scale(cairo, wanted->stretched ? across : MAX(across, down),
                wanted->stretched ? down : MAX(across, down));
    art_draw_sprite(cairo, wanted->look, -frame.x / 2.0, -frame.y);
}

void art_scenery(art_context *art, cairo_t *cairo, ui_rect box, sprite_look look, bool stretched) {
    scenery wanted = {look, stretched};
    art_stamp(art, cairo, box,
              (art_sprite){sketch_scenery, &wanted, hash_bytes(0, &wanted, sizeof wanted),
                           .opaque = !stretched},
              1);
}

void art_sparks(cairo_t *cairo, spark_shower shower, double scale) {
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    EACH_OF(spark, shower.sparks, shower.count) {
        double life = 1 - spark->fade;
        art_line(cairo, spark->tail_x, spark->tail_y, spark->x, spark->y);
        art_color(cairo, spark->color, 0.7 * life);
        cairo_set_line_width(cairo, (1 + 2 * life) * scale);
        cairo_stroke(cairo);
        art_circle(cairo, spark->x, spark->y, (1 + 1.6 * life) * scale);
        art_color(cairo, ui_mix_colors(spark->color, ART_WHITE, 0.6 * life), life);
        cairo_fill(cairo);
    }
}
