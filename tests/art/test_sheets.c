// What the build made of assets/art/ must draw as librsvg draws the sheets themselves.
#include "art/sprites.h"
#include "base/text.h"
#include "support/support.h"

#include <librsvg/rsvg.h>

// Fontconfig keeps its memory until the process ends.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig.so";
}

enum { SIDE = 240, CLEARLY = 40 };
static const ui_rect whole = {0, 0, SIDE, SIDE};

static const struct {
    const char *sheet, *id;
} names[] = {
#define SPRITE(name, sheet, id) {sheet, id},
#include "scenes/sprites.def"
#undef SPRITE
};

static const char tints[] =
    ".tint-1 { color: #C04020 !important } .tint-2 { color: #20C040 !important }"
    ".tint-3 { color: #4020C0 !important } .tint-4 { color: #C0C020 !important }"
    ".frame { fill-opacity: 0 !important } text { display: none !important }";

static cairo_t *blank(void) {
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cairo = cairo_create(image);
    cairo_surface_destroy(image);
    return cairo;
}

// Sprites of one sheet are listed together, so each way of styling it keeps only the last.
typedef struct {
    const char *styles, *name;
    RsvgHandle *handle;
} styled_sheet;

static styled_sheet frames_only = {".frame ~ * { display: none !important }"}, tinted = {tints};

static RsvgHandle *open_sheet(sprite_id id, styled_sheet *last) {
    if (!last->name || !text_equal(last->name, names[id].sheet)) {
        char path[512];
        text_format(path, sizeof path, SOURCE_ROOT "/assets/art/%s.svg", names[id].sheet);
        if (last->handle) {
            g_object_unref(last->handle);
        }
        last->name = names[id].sheet;
        last->handle = rsvg_handle_new_from_file(path, NULL);
        assert_true(rsvg_handle_set_stylesheet(last->handle, (const guint8 *)last->styles,
                                               strlen(last->styles), NULL));
    }
    return last->handle;
}

static cairo_t *drawn_by_librsvg(sprite_id id) {
    char anchor[64];
    text_format(anchor, sizeof anchor, "#%s", names[id].id);
    RsvgRectangle page = {0};
    RsvgRectangle frame;
    RsvgHandle *frames = open_sheet(id, &frames_only);
    assert_true(rsvg_handle_get_intrinsic_size_in_pixels(frames, &page.width, &page.height));
    assert_true(rsvg_handle_get_geometry_for_layer(frames, anchor, &page, NULL, &frame, NULL));

    cairo_t *cairo = blank();
    art_fit_sprite(cairo, id, (ui_point){SIDE, SIDE});
    cairo_matrix_t fit;
    cairo_get_matrix(cairo, &fit);
    cairo_identity_matrix(cairo);
    page = (RsvgRectangle){fit.x0 - frame.x * fit.xx, fit.y0 - frame.y * fit.xx,
                           page.width * fit.xx, page.height * fit.xx};
    RsvgHandle *sheet = open_sheet(id, &tinted);
    if (!rsvg_handle_render_layer(sheet, cairo, anchor, &page, NULL)) {
        fail_msg("librsvg cannot draw %s. Is it too small for so large a sheet?", names[id].id);
    }
    return cairo;
}

static int differing_bytes(cairo_t *a, cairo_t *b) {
    const uint8_t *first = cairo_image_surface_get_data(cairo_get_target(a));
    const uint8_t *second = cairo_image_surface_get_data(cairo_get_target(b));
    int count = 0;
    for (int i = 0; i < 4 * SIDE * SIDE; i++) {
        count += abs(first[i] - second[i]) > CLEARLY;
    }
    return count;
}

TEST(every_sprite_draws_as_librsvg_draws_it) {
    art_context *art = art_open();
    cairo_t *nothing = blank();
    for (sprite_id id = 0; id < SPRITE_COUNT; id++) {
        cairo_t *ours = blank();
        cairo_t *theirs = drawn_by_librsvg(id);
        art_stamp_sprite(art, ours, whole,
                         (sprite_look){id, {0xC04020, 0x20C040, 0x4020C0, 0xC0C020}}, 1);
        int wrong = differing_bytes(ours, theirs);
        int drawn = differing_bytes(nothing, theirs);
        cairo_destroy(ours);
        cairo_destroy(theirs);
        if (wrong * 500 >= drawn) {
            fail_msg("%s differs in %d of %d bytes", names[id].id, wrong, drawn);
        }
    }
    cairo_destroy(nothing);
    art_close(art);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sprite_draws_as_librsvg_draws_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
