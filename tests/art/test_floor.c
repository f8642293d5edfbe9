// Ground and the effects of rules must show, on every world. One store of bitmaps serves all of
// these pictures, so one that is kept under too short a key shows up as two pictures alike.
#include "art/art.h"
#include "base/looks.h"
#include "support/support.h"

// Fontconfig keeps its memory until the process ends.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig.so";
}

enum { TILE = 32, SIDE = 3 * TILE, CLEARLY = 24 };

static art_context *art;

// Of a floor three tiles square.
static cairo_surface_t *draw(floor_scene scene) {
    arena memory = {0};
    floor_picture picture = {{.tile_size = {TILE, TILE}, .visible = {0, 0, 3, 3}}};
    scene.width = scene.height = 3;
    floor_fill_picture(&picture, &scene, &memory);
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cairo = cairo_create(image);
    art_floor(art, cairo, &picture);
    cairo_destroy(cairo);
    arena_free(&memory);
    return image;
}

// In the middle tile. Without `by_color` only differences of brightness count.
static int differing_pixels(cairo_surface_t *a, cairo_surface_t *b, bool by_color) {
    int count = 0;
    for (int i = 0; i < TILE * TILE; i++) {
        int at = 4 * ((TILE + i / TILE) * SIDE + TILE + i % TILE);
        const uint8_t *first = cairo_image_surface_get_data(a) + at;
        const uint8_t *second = cairo_image_surface_get_data(b) + at;
        int blue = first[0] - second[0], green = first[1] - second[1], red = first[2] - second[2];
        count += by_color ? MAX(abs(blue), MAX(abs(green), abs(red))) > CLEARLY
                          : abs(blue + 6 * green + 3 * red) > 10 * CLEARLY;
    }
    return count;
}

TEST(every_kind_of_ground_differs_from_open_ground_on_every_world) {
    for (terrain look = 0; look < TERRAIN_COUNT; look++) {
        // A vacuum anywhere puts all the open ground under domes, so each kind has its own pair.
        for (const char *kind = "=#_~%"; *kind; kind++) {
            char tiles[] = ".........";
            tiles[0] = *kind;
            floor_scene scene = {.ground = {look, 0, {0, 0, 3, 3}, tiles}};
            cairo_surface_t *open = draw(scene);
            tiles[4] = *kind;
            cairo_surface_t *other = draw(scene);
            int count = differing_pixels(open, other, true);
            cairo_surface_destroy(open);
            cairo_surface_destroy(other);
            if (count < TILE * TILE / 4) {
                fail_msg("On %s, %c differs in only %d pixels", looks_of_grounds[look], *kind,
                         count);
            }
        }
    }
}

TEST(no_effect_of_a_rule_shows_by_color_alone) {
    static const scene_part pairs[][2] = {
        {{PART_GATE}, {PART_GATE, .resting = true}},
        {{PART_GATE}, {PART_GATE, .effect.links = 1U << DIR_NORTH}},
        {{PART_BED}, {PART_BED, .resting = true}},
        {{PART_BUFFER}, {PART_BUFFER, .filled = 60}},
        {{PART_BELT}, {PART_BELT, .effect.foam_tile = 3}},
        {{PART_BELT, .effect.foam_tile = 7},
         {PART_BELT, .effect = {.foam_tile = 7, .collapses = true}}},
        {{PART_BELT}, {PART_BELT, .effect.forbidden = true}},
        {{PART_BELT, .note = "+15%"}, {PART_BELT, .note = "-20%"}},
        {{PART_TUNNEL_IN}, {PART_TUNNEL_OUT}},
        {{PART_CRAFTER, .look = "vine"}, {PART_CRAFTER, .look = "vine", .resting = true}},
        {{PART_CRAFTER, .effect = {.wants_beds = true}},
         {PART_CRAFTER, .effect = {.wants_beds = true, .waste = 60}}},
        {{PART_CRAFTER, .effect = {.runs_hot = true, .heat = 20, .waste = 20}},
         {PART_CRAFTER, .effect = {.runs_hot = true, .heat = 60, .waste = 60}}},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        cairo_surface_t *pictures[2];
        for (int j = 0; j < 2; j++) {
            scene_part part = pairs[i][j];
            part.tile = (ui_point){1, 1};
            pictures[j] = draw((floor_scene){.parts = &part, .part_count = 1});
        }
        int count = differing_pixels(pictures[0], pictures[1], false);
        cairo_surface_destroy(pictures[0]);
        cairo_surface_destroy(pictures[1]);
        if (count < 12) {
            fail_msg("Pair %d differs in only %d pixels", i, count);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_ground_differs_from_open_ground_on_every_world),
        cmocka_unit_test(no_effect_of_a_rule_shows_by_color_alone),
    };
    art = art_open();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    art_close(art);
    return failed;
}
