// The jar: a sprite for each look, in its tier's colours, with the label's words written on it.
#include "art/art.h"

#include "art/sprites.h"
#include "base/hash.h"
#include "base/text.h"

enum { SQUASH_STEPS = 6 };
enum { BASE_X = 135, BASE_Y = 306 }; // the middle of its base, in the sprites' frames

typedef struct {
    jar_look look;
    int squash;
} jar_subject;

static sprite_id sprite_of(jar_look look) {
    static const struct {
        const char *style;
        sprite_id sprite;
    } jars[] = {{"honey", SPRITE_JAR_HONEY},     {"whipped", SPRITE_JAR_WHIPPED},
                {"crunchy", SPRITE_JAR_CRUNCHY}, {"swirl", SPRITE_JAR_SWIRL},
                {"diamond", SPRITE_JAR_DIAMOND}, {"night", SPRITE_JAR_NIGHT},
                {"star", SPRITE_JAR_STAR}};
    for (int i = 0; look.style && i < COUNT_OF(jars); i++) {
        if (text_equal(jars[i].style, look.style)) {
            return jars[i].sprite;
        }
    }
    return SPRITE_JAR_PLAIN;
}

static void write_label(cairo_t *cairo, art_context *art, jar_look look) {
    art_color(cairo, jar_label(look).ink, 1);
    art_write_fitted(art, cairo, (art_font){36, 800}, look.name, 0, -118, 168);
    bool named = look.recipe && *look.recipe && !text_same_name(look.recipe, look.name);
    if (named) {
        art_color(cairo, 0xB4452B, 1);
        art_write_fitted(art, cairo, (art_font){15, 800}, look.recipe, 0, -91, 160);
    }
    art_color(cairo, 0x7E4417, 1);

    art_write_fitted(art, cairo, (art_font){named ? 10 : 14, 600}, look.small_print, 0,
                     named ? -72 : -86, 164);
}

// Aunt Marge's recipe, taped to the lid.
static void draw_note(cairo_t *cairo, art_context *art, bool wiped) {
    cairo_translate(cairo, wiped ? 30 : 42, -262);
    cairo_rotate(cairo, 7 * M_PI / 180);
    cairo_scale(cairo, wiped ? 1.25 : 1, wiped ? 1.25 : 1);
    art_draw_sprite(cairo, (sprite_look){SPRITE_JAR_NOTE}, -40, -28);
    art_color(cairo, 0x5B5060, 1);
    if (wiped) {
        art_write_fitted(art, cairo, (art_font){9, 600}, "peanuts.", -14, -11, 44);
        art_write_fitted(art, cairo, (art_font){8, 800}, "NEEDS SOMEONE", 0, 1, 68);
        art_write_fitted(art, cairo, (art_font){8, 800}, "TO SHARE IT WITH", 0, 12, 68);
        return;
    }
    art_write_fitted(art, cairo, (art_font){10, 600}, "peanuts.", -10, -8, 44);
    art_write_fitted(art, cairo, (art_font){8, 800}, "NEEDS SOME", -7, 7, 49);
    art_draw_sprite(cairo, (sprite_look){SPRITE_JAR_SMUDGE}, 16, -2);
}

static void sketch_jar(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    const jar_subject *jar = subject;
    jar_look look = jar->look;
    jar_label_colors label = jar_label(look);
    sprite_look sprite = {sprite_of(look),
                          {look.butter_color, look.lid_color, label.paper, label.ink}};
    double squash = 0.07 * jar->squash / SQUASH_STEPS;
    art_fit_sprite(cairo, sprite.id, size);
    cairo_translate(cairo, BASE_X, BASE_Y);
    cairo_scale(cairo, 1 + squash, 1 - squash);
    art_draw_sprite(cairo, sprite, -BASE_X, -BASE_Y);
    write_label(cairo, art, look);
    if (*look.small_print) {
        draw_note(cairo, art, look.wiped);
    }
}

void art_jar(art_context *art, cairo_t *cairo, ui_rect box, jar_look look, double squash) {
    jar_subject jar = {look, (int)lround(squash * SQUASH_STEPS)};
    uint64_t key = hash_int(jar_look_hash(look), jar.squash);
    art_stamp(art, cairo, box, (art_sprite){sketch_jar, &jar, key}, 1);
}
