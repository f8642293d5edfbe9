#include "art/art.h"
#include "art/paint.h"
#include "art/sprites.h"
#include "gallery/gallery.h"
#include "gallery/monkey.h"

enum { WIDTH = 1024, HEIGHT = 640 };

// Fontconfig keeps its memory until the process ends.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig.so";
}

typedef struct {
    cairo_surface_t *picture;
    damage_map damage;
} canvas;

static canvas new_canvas(void) {
    return (canvas){cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT)};
}

static void free_canvas(canvas *old) {
    cairo_surface_destroy(old->picture);
    damage_forget(&old->damage);
}

// Gives the area of the box round what was painted.
static int paint_changes(art_painter *painter, canvas *onto, draw_list drawing) {
    cairo_region_t *region = painter_damage(painter, &onto->damage, drawing);
    cairo_t *cairo = cairo_create(onto->picture);
    painter_paint(painter, cairo, drawing, region);
    assert_int_equal(cairo_status(cairo), CAIRO_STATUS_SUCCESS);
    cairo_destroy(cairo);
    cairo_rectangle_int_t bounds;
    cairo_region_get_extents(region, &bounds);
    cairo_region_destroy(region);
    return bounds.width * bounds.height;
}

static int greatest_difference(const canvas *a, const canvas *b) {
    const uint8_t *first = cairo_image_surface_get_data(a->picture);
    const uint8_t *second = cairo_image_surface_get_data(b->picture);
    int greatest = 0;
    for (int i = 0; i < 4 * WIDTH * HEIGHT; i++) {
        greatest = i % 4 == 3 ? greatest : MAX(greatest, abs(first[i] - second[i]));
    }
    return greatest;
}

TEST(painting_only_the_changes_gives_the_same_picture) {
    static gallery state;
    art_painter painter;
    painter_open(&painter, WIDTH, HEIGHT);
    ui_context *ui = ui_open((ui_app){gallery_frame, &state}, &painter.display);
    canvas patched = new_canvas();
    dice source = {1};
    for (int step = 0; step < 30 * GALLERY_PAGE_COUNT; step++) {
        state.page = (gallery_page)(step / 30);
        ui_step(ui, 70 * step, monkey_event(&source, &painter.display));
        paint_changes(&painter, &patched, ui_drawing(ui));
        if (step % 10 == 9) {
            canvas whole = new_canvas();
            paint_changes(&painter, &whole, ui_drawing(ui));
            // Cairo smooths an edge a little differently where a clip cuts it.
            assert_in_range(greatest_difference(&patched, &whole), 0, 12);
            free_canvas(&whole);
        }
    }
    free_canvas(&patched);
    ui_close(ui);
    painter_close(&painter);
}

TEST(only_what_changed_is_painted) {
    static gallery state;
    art_painter painter;
    painter_open(&painter, WIDTH, HEIGHT);
    ui_context *ui = ui_open((ui_app){gallery_frame, &state}, &painter.display);
    canvas screen = new_canvas();
    const int most[] = {WIDTH * HEIGHT, 0, WIDTH * HEIGHT / 10};
    for (int step = 0; step < COUNT_OF(most); step++) {
        state.jars = step / 2;
        ui_step(ui, step, (ui_event){UI_EVENT_NONE});
        assert_in_range(paint_changes(&painter, &screen, ui_drawing(ui)), most[step] > 0,
                        most[step]);
    }
    free_canvas(&screen);
    ui_close(ui);
    painter_close(&painter);
}

TEST(a_batch_of_stamps_gives_the_pixels_that_cairo_does) {
    art_context *art = art_open();
    canvas pictures[] = {new_canvas(), new_canvas()};
    for (int batched = 0; batched <= 1; batched++) {
        cairo_t *cairo = cairo_create(pictures[batched].picture);
        cairo_rectangle(cairo, -5, 7, 90, 40);
        cairo_rectangle(cairo, 21, 47, 30, 40);
        cairo_clip(cairo);
        art_color(cairo, 0x336699, 1);
        cairo_paint(cairo);
        if (batched) {
            art_begin_batch(art, cairo);
        }
        dice source = {1};
        for (int i = 0; i < 200; i++) {
            int side = (int)roll(&source, 4, 30);
            ui_point at = {(int)roll(&source, -30, 100)};
            at.y = (int)roll(&source, -30, 100);
            art_stamp_sprite(art, cairo, (ui_rect){at.x, at.y, side, side},
                             (sprite_look){i % 2 ? SPRITE_COIN : SPRITE_TREE}, i % 3 ? 1 : 0.4);
        }
        if (batched) {
            art_end_batch(art);
        }
        cairo_destroy(cairo);
    }
    assert_int_equal(greatest_difference(&pictures[0], &pictures[1]), 0);
    free_canvas(&pictures[0]);
    free_canvas(&pictures[1]);
    art_close(art);
}

static void sketch_nothing(cairo_t *cairo, art_context *art, ui_point size, const void *subject) {
    (void)cairo, (void)art, (void)size, (void)subject;
}

TEST(the_store_keeps_to_its_budget_by_dropping_what_was_used_longest_ago) {
    const ui_point megabyte = {512, 512};
    art_context *art = art_open();
    for (uint64_t frame = 0; frame < 100; frame++) {
        art_try_baking(art, (art_sprite){sketch_nothing, .key = frame}, megabyte);
        art_note(art, 7);
        art_tidy(art);
        assert_in_range(art_stored_bytes(art), 1, 46 << 20);
    }
    assert_true(art_has_note(art, 7));
    assert_false(art_is_baked(art, (art_sprite){sketch_nothing, .key = 20}, megabyte));
    assert_true(art_is_baked(art, (art_sprite){sketch_nothing, .key = 70}, megabyte));
    art_close(art);
}

static int inked_pixels(art_context *art, const char *text, bool fitted) {
    enum { SIZE = 48 };
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cairo = cairo_create(picture);
    art_font font = {24, 400};
    if (fitted) {
        art_write_fitted(art, cairo, font, text, SIZE / 2.0, SIZE / 2.0, SIZE);
    } else {
        art_write(art, cairo, font, text, 4, SIZE / 2.0);
    }
    cairo_destroy(cairo);
    cairo_surface_flush(picture);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(picture);
    int inked = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
        inked += pixels[i] != 0;
    }
    cairo_surface_destroy(picture);
    return inked;
}

TEST(no_emoji_is_blank) {
    static const char *const emoji[] = {"⭐", "✨", "⚡", "⌛", "✅", "🚀", "❤️", "★"};
    art_context *art = art_open();
    for (int i = 0; i < COUNT_OF(emoji); i++) {
        assert_true(inked_pixels(art, emoji[i], false) > 50);
        assert_true(inked_pixels(art, emoji[i], true) > 50);
    }
    art_close(art);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_store_keeps_to_its_budget_by_dropping_what_was_used_longest_ago),
        cmocka_unit_test(no_emoji_is_blank),
        cmocka_unit_test(a_batch_of_stamps_gives_the_pixels_that_cairo_does),
        cmocka_unit_test(painting_only_the_changes_gives_the_same_picture),
        cmocka_unit_test(only_what_changed_is_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
