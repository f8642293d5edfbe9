// Ships from above, heading right in a box 100 units by 60.
#include "art/art.h"
#include "art/figure.h"
#include "base/hash.h"
#include "base/looks.h"
#include "base/text.h"

typedef struct {
    const char *look;
    uint32_t livery;
    const char *figure;
} hull;

static const hull hulls[] = {
    {"runabout", 0xF2A93B,
     "own: both poly -6 10 -22 21 -30 21 -24 8; shade: box -32 -7 10 14 2; "
     "body: oval 0 0 28 14 0; #7FD4FF: oval 12 0 9 7 0; white@70 1.6: arc 12 0 5 230 310; "
     "paper 3: line -14 -7 -6 3 line -14 3 -6 -7"},
    {"scout", 0x5BD0A0,
     "shade: box -34 -10 26 20 4; own: both poly -12 8 -30 19 -34 19 -28 8; "
     "body: mirror 42 0 18 5 -10 7; own: box -22 -10 5 20 0; #7FD4FF: oval 10 0 7 4 0"},
    {"tug", 0xF0D04A,
     "shade 2.5: both line 12 8 -4 13; #C08A42: box -34 -17 32 34 3; "
     "#7A5424 2: box -29 -12 22 24 0 line -29 12 -7 -12; shade: both box 8 12 16 7 2; "
     "own: box 10 -13 26 26 8; black 2.5: line 16 -9 16 9; #7FD4FF: box 25 -8 7 16 3"},
    {"freighter", 0xE07A5F,
     "shade: box -38 -5 66 10 2 box -40 -14 9 28 3; "
     "own: both box -28 3 15 17 1.5 box 6 3 15 17 1.5; #5DA9E9: box -11 3 15 17 1.5; "
     "#E3C16F: box -11 -20 15 17 1.5; body: mirror 44 4 37 12 24 12; #7FD4FF: box 34 -6 4 12 2"},
    {"corvette", 0x5AA9F5,
     "shade 2.4: both line -8 13 20 13 line -16 19 10 19 line -22 24 0 24; "
     "body: mirror 44 0 10 9 -16 26 -32 26 -24 8 -34 6; "
     "own: both poly -4 14 -17 24 -26 24 -19 12; #7FD4FF: mirror 26 0 12 4 4 3"},
    {"clipper", 0xF29BE0,
     "own: both poly 22 2 -10 28 -20 3; light: both poly 22 2 -10 28 -6 3; "
     "body 1.5: both line 40 0 -10 28 -34 2; body: mirror 48 0 20 4 -34 4; "
     "#7FD4FF: oval 20 0 6 2.4 0"},
    {"ironclad", 0x8FA3B8,
     "shade: box -36 -15 50 30 4; body: box -28 -20 44 40 5; "
     "own: mirror 38 10 30 27 14 27 14 0; dark: both circle 21 21 1.8 circle 27 10 1.8; "
     "dark 2: line 16 0 36 0; shade: both circle -10 10 6; black 2.4: both line -10 10 6 10"},
    {"cruiser", 0x6A8CF0,
     "shade: both box -40 14 34 10 5 poly -24 6 -8 6 -14 16 -28 16; "
     "own: both box -14 14 10 10 5; body: mirror 48 0 34 8 6 13 -30 10 -38 5; "
     "own: mirror 42 0 30 3 -30 3; shade: circle 20 0 5.5 circle 2 0 6.5; "
     "black 2: line 20 0 31 0 line 2 0 13 0; #7FD4FF: box -20 -6 6 12 2"},
    {"carrier", 0xF2C14E,
     "shade: both box -44 6 10 14 2; body: mirror 47 10 38 22 -28 26 -38 20; "
     "black: box -32 -9 77 18 2; "
     "own 1.8: line -26 0 -18 0 line -8 0 0 0 line 10 0 18 0 line 28 0 38 0; "
     "shade: box -16 -25 28 12 3 poly -22 13 -12 17 -22 21 poly -4 13 6 17 -4 21 poly 14 12 24 "
     "16 14 20; #7FD4FF: box 4 -22 4 7 1"},
    {"tanker", 0x7FD4E8,
     "shade: box -40 -7 72 14 3; own: circle -22 0 13 circle 0 0 15 circle 21 0 12; "
     "white@60 2: arc -22 0 8 190 270 arc 0 0 10 190 270 arc 21 0 7 190 270; "
     "body: mirror 46 0 41 7 32 8"},
    {"barge", 0x8FAF5A,
     "shade: both box -42 8 10 11 2; body: mirror 44 14 36 23 -36 23; "
     "shade: box -22 -18 56 36 3; own: circle -10 -7 9 circle 6 6 10 circle 22 -6 9; "
     "dark: circle -11 9 7 circle 24 10 6 circle 6 -11 5; #7FD4FF: box -32 -9 6 18 2"},
    {"liner", 0xE8554E,
     "own: both poly -16 10 -36 23 -42 23 -34 6; paper: oval 2 0 44 15 0; own: oval 0 0 30 4 0; "
     "#3F74B0: both circle -20 8 1.9 circle -11 9 1.9 circle -2 9.5 1.9 circle 7 9.5 1.9 circle "
     "16 9 1.9 circle 25 7.5 1.9; #7FD4FF: oval 37 0 4 5 0"},
    {"ark", 0x58C96B,
     "shade: box -42 -8 86 16 6; body 6: oval 0 0 29 24 0; body 3: line 0 -24 0 24; "
     "own: circle 0 0 16; dark: circle -5 4 5 circle 6 -3 4 circle 4 8 3; "
     "white@60 2: arc 0 0 12 190 270; #7FD4FF: box 36 -4 5 8 2"},
    {"saucer", 0xB073E8,
     "shade: box -34 -8 12 16 3; body: circle 0 0 27; shade 1.5: circle 0 0 17; "
     "own: both circle 22 0 2.6 circle 15.5 15.5 2.6 circle 0 22 2.6 circle -15.5 15.5 2.6 "
     "circle -22 0 2.6 circle 0 0 12; white@65 2: arc 0 0 8 190 270"},
    {"skiff", 0xF0625D,
     "own: poly -4 -6 -24 -22 -22 -4 poly -8 5 -28 15 -22 3; body: mirror 30 0 2 9 -28 7 -22 0; "
     "paper: box -12 -3 8 7 0; #FFD66B: oval 9 0 5 2.6 0"},
    {"cutter", 0xF08A3D,
     "own: both poly 30 18 -2 25 -28 14 -18 4 -6 15; body: mirror 38 0 6 9 -30 9 -24 0; "
     "#FFD66B: mirror 20 0 8 4 8 0"},
    {"raider", 0xF0625D,
     "body: mirror 44 0 12 9 24 25 -14 16 -38 26 -28 0; own: both poly 20 22 -12 14 4 9; "
     "shade: box -22 -5 30 10 5; #FFD66B: mirror 28 0 14 4 14 0"},
    {"hulk", 0xC8644B,
     "shade: poly 28 -16 44 -12 30 -6 46 0 30 6 44 12 28 16; "
     "body: poly -36 -14 -24 -25 4 -21 12 -26 31 -18 31 19 8 25 -10 20 -30 25 -38 10; "
     "own: box -22 -17 18 13 1 box 4 5 18 13 1; black 1.6: line -28 8 -16 4 -10 12 -2 7; "
     "#FFD66B: box 18 -11 5 9 1"},
    {"corsair", 0xC2306B,
     "shade 2.4: both line 0 12 34 12 line -6 18 26 18; "
     "own: both poly 44 25 6 28 -26 20 -40 26 -30 6 -4 6 6 21; "
     "body: mirror 46 0 14 8 -34 10 -28 0; paper: circle -8 0 6 box -5 -3.4 7 6.8 1; "
     "black: both circle -8 2.5 1.7"},
    {"galleon", 0xF5C542,
     "shade 3: both line -24 10 -24 25 line -12 10 -12 27 line 0 10 0 27 line 12 10 12 25; "
     "body: mirror 48 0 30 13 8 20 -30 19 -42 13; own 2: mirror 39 0 26 10 7 15 -29 14 -37 10; "
     "black: wave -20 -22 -2 0 -20 22 wave 6 -19 24 0 6 19; "
     "paper: circle -15.5 0 3.2 circle 10.5 0 3"},
};

static const hull *hull_of(ship_picture ship) {
    const hull *found = hulls;
    while (found + 1 < hulls + COUNT_OF(hulls) &&
           !text_equal(found->look, looks_of_ships[ship.hull])) {
        found++;
    }
    return found;
}

void art_draw_ship(cairo_t *cairo, ship_picture ship) {
    const hull *plan = hull_of(ship);
    figure_inks inks = {ship.livery ? ship.livery : plan->livery,
                        ship.hostile ? 0x8A7488 : ART_STEEL};
    inks.body = ui_mix_colors(inks.body, inks.own, ship.borrowed ? 0.5 : 0);
    if (ship.disabled) {
        inks = (figure_inks){ui_mix_colors(inks.own, ART_EDGE, 0.8), ART_EDGE};
    } else {
        art_glow(cairo, -35, 0, 15, ui_tone_color(ship.hostile ? UI_BAD : UI_ACCENT), 0.8);
        art_figure(cairo, "#FFE9A8: blob -26 -6 -26 6 -62 0", inks);
    }
    art_figure_rim(cairo, plan->figure, ART_PAGE, 1.4);
    art_figure(cairo, plan->figure, inks);
}

static void sketch_ship(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)art;
    const ship_picture *ship = subject;
    double unit = MIN(size.x / 104.0, size.y / 60.0);
    cairo_translate(cairo, size.x / 2.0, size.y / 2.0);
    cairo_scale(cairo, ship->hostile ? -unit : unit, unit);
    if (ship->disabled) {
        cairo_rotate(cairo, 0.25);
        cairo_scale(cairo, 0.8, 0.8);
    }
    art_draw_ship(cairo, *ship);
}

void art_ship(art_context *art, cairo_t *cairo, ui_rect box, ship_picture ship) {
    if (!ui_is_empty(box)) {
        art_stamp(art, cairo, box,
                  (art_sprite){sketch_ship, &ship, hash_bytes(0, &ship, sizeof ship)}, 1);
    }
}
