// The floor in a window: its floating panels, its labels and its camera. And a terminal's far zoom.
#include "base/array.h"
#include "sandbox.h"
#include "support/floor_tile.h"
#include "widgets/context.h"

enum { SETTLE_MS = 400 };

static sandbox *box;

static const floor_picture *floor_shown(void) {
    return drawn_floor(headless_find(box->screen, "[floor]"));
}

static ui_rect tiles_on_screen(ui_rect tiles) {
    return floor_screen_box(&floor_shown()->view, tiles);
}

static ui_rect box_of(const char *text) {
    assert_sees(box, text);
    return headless_find(box->screen, text)->box;
}

static void settle(void) {
    headless_wait(box->screen, SETTLE_MS);
    assert_false(floor_shown()->view.moving);
}

static void open_plot(void) {
    box = sandbox_open(80, 24);
    sandbox_show_in_window(box);
}

// As large as the megafactory.
static void open_largest(bool in_window) {
    static plot_def largest = {.width = 180, .height = 120};
    box = sandbox_open(80, 24);
    const content *data = box->data;
    sandbox_close(box);
    box = sandbox_open_on(data, &largest, 10, 80, 24);
    if (in_window) {
        sandbox_show_in_window(box);
    }
}

// One miner for a smelter, which is the limit, and an assembler that it starves.
static void build_line(void) {
    sandbox_keys_at(box, 3, 3, "5 1 >>>6 1 >>>7 u>1 >>8 ~");
    sandbox_measure(box);
    sandbox_run(box, 30);
}

static bool is_clear(ui_rect tiles) {
    ui_rect place = tiles_on_screen(tiles);
    return ui_encloses(headless_find(box->screen, "[floor]")->box, place) &&
           !ui_is_covered(headless_ui(box->screen), place);
}

TEST(the_floor_fills_the_page_and_panels_cover_under_a_quarter) {
    open_plot();
    build_line();
    ui_rect floor = headless_find(box->screen, "[floor]")->box;
    assert_int_equal(floor.width, 1280);
    int covered = 0;
    EACH(panel, headless_ui(box->screen)->covers) {
        covered += panel->width * panel->height;
        assert_null(FIND(other, headless_ui(box->screen)->covers,
                         other != panel && ui_intersect(*other, *panel)));
    }
    assert_in_range(covered, 1, floor.width * floor.height / 4);
    assert_true(headless_find(box->screen, "[floor]") < headless_find(box->screen, "Stats"));
    sandbox_close(box);
}

TEST(stats_are_a_panel_that_its_key_opens_and_closes) {
    open_plot();
    build_line();
    sandbox_keys(box, ":");
    assert_sees(box, "This floor");
    assert_sees(box, "Rates");
    int parts = floor_part_count(box->site.floor);
    sandbox_keys_at(box, 3, 3, "x");
    assert_int_equal(floor_part_count(box->site.floor), parts - 1);
    sandbox_keys(box, ":");
    assert_false(headless_sees(box->screen, "This floor"));
    sandbox_close(box);
}

TEST(the_limit_of_a_floor_that_delivers_is_no_alarm) {
    open_plot();
    build_line();
    assert_false(ui_is_empty(floor_shown()->view.bottleneck));
    assert_int_equal(floor_limit_tone(&floor_shown()->view), UI_ACCENT);
    sandbox_close(box);
}

TEST(no_click_on_a_panel_builds_beneath_it) {
    open_largest(true);
    sandbox_keys(box, "ddddddddddddssssssss1");
    settle();
    ui_point card = ui_middle(box_of("Output"));
    assert_true(ui_contains(tiles_on_screen(floor_shown()->view.visible), card));
    headless_click_at(box->screen, card);
    headless_drag(box->screen, card, (ui_point){600, 400});
    assert_int_equal(floor_part_count(box->site.floor), 0);
    headless_click_at(box->screen, (ui_point){600, 400});
    assert_int_equal(floor_part_count(box->site.floor), 1);
    sandbox_close(box);
}

static int count_figures(void) {
    int count = 0;
    for (int i = 0; i < floor_shown()->part_count; i++) {
        count += floor_shown()->parts[i].percent >= 0 || floor_shown()->parts[i].rate;
    }
    return count;
}

TEST(only_trouble_is_labelled_until_rates_are_asked_for) {
    open_plot();
    build_line();
    assert_int_equal(count_figures(), 0);
    assert_sees(box, "another smelter");
    assert_sees(box, "Short of Iron plate");
    sandbox_keys(box, "%");
    assert_true(count_figures() >= 3);
    assert_true(headless_click(box->screen, "Rates"));
    assert_int_equal(count_figures(), 0);
    sandbox_close(box);
}

static void expect_labels_clear_of(ui_rect tiles) {
    ui_context *ui = headless_ui(box->screen);
    ui_rect subject = tiles_on_screen(tiles);
    EACH(command, ui->commands) {
        bool is_tip = command->kind == DRAW_SURFACE && command->surface.kind == SURFACE_NOTICE;
        bool is_bubble = command->kind == DRAW_PICTURE && command->picture->kind == PICTURE_BUBBLE;
        ui_rect label = is_bubble ? command->picture->bubble.body : command->box;
        assert_false((is_tip || is_bubble) &&
                     (ui_intersect(label, subject) || ui_is_covered(ui, label)));
    }
}

TEST(the_cursor_and_what_is_in_hand_stay_in_sight_at_every_edge) {
    open_plot();
    build_line();
    sandbox_keys(box, "+++7");
    const plot_def *plot = box->site.plot;
    for (int i = 0; i < 16; i++) {
        ui_rect tile = {i % 4 * (plot->width - 2) / 3, i / 4 * (plot->height - 1) / 3, 1, 1};
        sandbox_keys_at(box, tile.x, tile.y, "");
        settle();
        assert_true(is_clear(tile));
        expect_labels_clear_of(floor_shown()->view.ghost.tiles);
    }
    sandbox_keys(box, "~g");
    settle();
    assert_true(is_clear(floor_shown()->view.bottleneck));
    expect_labels_clear_of(floor_shown()->view.bottleneck);
    sandbox_close(box);
}

TEST(a_tip_keeps_clear_of_the_menu_of_a_slot) {
    open_plot();
    build_line();
    sandbox_keys_at(box, 3, 3, "11");
    ui_rect row = box_of("Express belt");
    assert_true(ui_is_covered(headless_ui(box->screen), row));
    expect_labels_clear_of(floor_shown()->view.cursor);
    sandbox_close(box);
}

TEST(the_wheel_glides_about_the_pointer_unless_motion_is_reduced) {
    open_plot();
    ui_point pivot = headless_floor_tile(box->screen, 15, 6);
    int before = floor_shown()->view.tile_size.x;
    headless_wheel(box->screen, pivot, -3);
    int sizes = 0;
    for (; floor_shown()->view.moving; sizes++) {
        assert_in_range(headless_floor_tile(box->screen, 15, 6).x, pivot.x - 2, pivot.x + 2);
        assert_in_range(headless_floor_tile(box->screen, 15, 6).y, pivot.y - 2, pivot.y + 2);
        headless_wait(box->screen, 16);
    }
    assert_in_range(sizes, 5, 15);
    assert_true(floor_shown()->view.tile_size.x > before * 3 / 2);

    ui_preferences(headless_ui(box->screen))->reduced_motion = true;
    headless_wheel(box->screen, pivot, -20);
    assert_false(floor_shown()->view.moving);
    assert_int_equal(floor_shown()->view.tile_size.x, 192);
    sandbox_close(box);
}

TEST(all_of_the_largest_floor_shows_clear_of_the_panels) {
    open_largest(true);
    ui_rect all = {0, 0, 180, 120};
    headless_press(box->screen, UI_KEY_HOME);
    settle();
    assert_true(is_clear(all));
    headless_press(box->screen, UI_KEY_HOME);
    settle();
    assert_int_equal(floor_shown()->view.tile_size.x, 32);
    headless_wheel(box->screen, (ui_point){200, 300}, 30);
    settle();
    assert_true(is_clear(all));
    sandbox_close(box);
}

TEST(the_minimap_moves_the_view_by_a_click_or_a_drag) {
    open_largest(true);
    sandbox_keys(box, "1");
    ui_rect map = box_of("[overview]");
    headless_click_at(box->screen, ui_middle(map));
    settle();
    assert_true(is_clear((ui_rect){90, 60, 1, 1}));
    headless_drag(box->screen, ui_middle(map), (ui_point){map.x - 100, map.y + map.height});
    assert_true(ui_contains(floor_shown()->view.visible, (ui_point){0, 119}));
    assert_int_equal(floor_part_count(box->site.floor), 0);
    sandbox_close(box);
}

TEST(a_pinch_zooms_by_any_amount_and_comes_to_rest) {
    open_largest(true);
    headless_touch(box->screen, FINGER_DOWN, 1, (ui_point){400, 300});
    headless_touch(box->screen, FINGER_DOWN, 2, (ui_point){600, 300});
    headless_touch(box->screen, FINGER_MOVE, 2, (ui_point){620, 300});
    assert_float_equal(floor_shown()->view.glide, 35.2, 0.01);
    headless_touch(box->screen, FINGER_UP, 2, (ui_point){620, 300});
    headless_touch(box->screen, FINGER_UP, 1, (ui_point){400, 300});
    settle();
    assert_float_equal(floor_tile_pixels(&floor_shown()->view), 35, 0.001);
    sandbox_close(box);
}

TEST(a_terminal_draws_back_to_the_largest_floor_and_builds_from_there) {
    open_largest(false);
    headless_press(box->screen, UI_KEY_HOME);
    assert_true(is_clear((ui_rect){0, 0, 180, 120}));
    ui_point each = floor_shown()->view.tiles_a_cell;
    sandbox_keys(box, "1");
    headless_click_at(box->screen, headless_floor_tile(box->screen, 20 * each.x, 5 * each.y));
    assert_string_equal(sandbox_type(box, 20 * each.x, 5 * each.y), "belt");
    headless_press(box->screen, UI_KEY_HOME);
    assert_int_equal(floor_shown()->view.tile_size.x, 3);
    assert_true(is_clear((ui_rect){20 * each.x, 5 * each.y, 1, 1}));
    sandbox_close(box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_fills_the_page_and_panels_cover_under_a_quarter),
        cmocka_unit_test(stats_are_a_panel_that_its_key_opens_and_closes),
        cmocka_unit_test(the_limit_of_a_floor_that_delivers_is_no_alarm),
        cmocka_unit_test(no_click_on_a_panel_builds_beneath_it),
        cmocka_unit_test(only_trouble_is_labelled_until_rates_are_asked_for),
        cmocka_unit_test(the_cursor_and_what_is_in_hand_stay_in_sight_at_every_edge),
        cmocka_unit_test(a_tip_keeps_clear_of_the_menu_of_a_slot),
        cmocka_unit_test(the_wheel_glides_about_the_pointer_unless_motion_is_reduced),
        cmocka_unit_test(all_of_the_largest_floor_shows_clear_of_the_panels),
        cmocka_unit_test(the_minimap_moves_the_view_by_a_click_or_a_drag),
        cmocka_unit_test(a_pinch_zooms_by_any_amount_and_comes_to_rest),
        cmocka_unit_test(a_terminal_draws_back_to_the_largest_floor_and_builds_from_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
