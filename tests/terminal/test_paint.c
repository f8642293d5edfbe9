#include "gallery/gallery.h"
#include "gallery/monkey.h"
#include "terminal/grid.h"
#include "terminal/painters.h"

static void expect_sound_cells(const cell_grid *grid) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        const char *text = grid->cells[i].text;
        assert_true((unsigned char)*text >= ' ');
        assert_true(!grid->ascii || (*text < 0x7F && *text > 0 && !text[1]));
        if (ui_next_character(&text) == 2) {
            assert_int_not_equal(++i % grid->width, 0);
            assert_string_equal(grid->cells[i].text, "");
        }
    }
}

TEST(any_input_leaves_whole_characters_and_all_text_on_screen) {
    static gallery state;
    for (int seed = 0; seed < 4 * GALLERY_PAGE_COUNT; seed++) {
        dice source = {(uint64_t)seed};
        state = (gallery){.page = (gallery_page)(seed / 4)};
        cell_grid grid = {.ascii = seed & 1, .rich = seed & 2};
        ui_display display =
            ui_cell_display((int)roll(&source, 80, 100), (int)roll(&source, 24, 30));
        display.measure = grid.ascii ? ascii_measure : display.measure;
        ui_context *ui = ui_open((ui_app){gallery_frame, &state}, &display);
        for (int step = 0; step < 25; step++) {
            ui_step(ui, 70 * step, monkey_event(&source, &display));
            draw_list drawing = ui_drawing(ui);
            grid_clear(&grid, display.width, display.height);
            cells_paint(&grid, drawing);
            expect_sound_cells(&grid);
            for (int i = 0; i < drawing.count; i++) {
                const draw_command *command = &drawing.commands[i];
                assert_true(ui_encloses(grid.clip, command->box));
                assert_true(command->kind != DRAW_TEXT ||
                            display.measure(NULL, 0, command->text) <= command->box.width);
            }
        }
        ui_close(ui);
        grid_free(&grid);
    }
}

TEST(ground_and_rules_read_in_plain_ascii) {
    scene_part parts[] = {{PART_TUNNEL_IN, {0, 1}, .effect.tunnel_tiles = 2},
                          {PART_TUNNEL_OUT, {2, 1}},
                          {PART_BELT, {3, 1}, .effect.foam_tile = 6},
                          {PART_BELT, {4, 1}, .effect = {.foam_tile = 7, .collapses = true}},
                          {PART_GATE, {5, 1}, .resting = true},
                          {PART_MINER,
                           {0, 2},
                           .length = 2,
                           .width = 2,
                           .name = "Hive",
                           .effect = {.wants_beds = true, .waste = 60}},
                          {PART_BED, {2, 2}},
                          {PART_BED, {4, 2}, .resting = true}};
    floor_scene scene = {6, 4, .parts = parts, .part_count = COUNT_OF(parts),
                         .ground = {.plot = {0, 0, 6, 1}, .tiles = ".=#_~%"}};
    floor_picture floor = {{.tile_size = {3, 1}, .visible = {0, 0, 6, 4}}};
    arena memory = {0};
    floor_fill_picture(&floor, &scene, &memory);
    cell_grid grid = {.ascii = true};
    grid_clear(&grid, 18, 4);
    cells_paint_floor(&grid, &floor);
    char *text = grid_text(&grid);
    assert_string_equal(text, " .  = ###///~~~%%%\n"
                              "In>\"\"\"Ou>6>--X-Ga|\n"
                              " Hive Be& . Bez .\n"
                              " &40%  .  .  .  .\n");
    free(text);
    grid_free(&grid);
    arena_free(&memory);
}

TEST(a_row_of_machines_does_not_read_as_one_word) {
    placed_part parts[2];
    for (int i = 0; i < 2; i++) {
        parts[i] = (placed_part){
            .kind = PART_CRAFTER, .tiles = {i, 0, 1, 2}, .status = MACHINE_WORKING, .percent = 100};
    }
    floor_picture floor = {{.tile_size = {3, 1}}, .parts = parts, .part_count = 2};
    cell_grid grid = {0};
    grid_clear(&grid, 6, 2);
    cells_paint_floor(&grid, &floor);
    char *text = grid_text(&grid);
    assert_string_equal(text, "As As\n ✓  ✓\n");
    free(text);
    grid_free(&grid);
}

TEST(a_part_with_no_sign_keeps_a_space_from_its_neighbour) {
    placed_part parts[] = {
        {PART_SUPPLY, {0, 0, 1, 1}, .status = NO_STATUS, .percent = -1, .abuts = true},
        {PART_PRIORITY_SPLITTER, {1, 0, 1, 1}, .status = NO_STATUS, .percent = -1}};
    floor_picture floor = {{.tile_size = {3, 1}}, .parts = parts, .part_count = 2};
    cell_grid grid = {0};
    grid_clear(&grid, 6, 1);
    cells_paint_floor(&grid, &floor);
    char *text = grid_text(&grid);
    assert_string_equal(text, "Su Pr▸\n");
    free(text);
    grid_free(&grid);
}

TEST(a_dead_end_is_crossed_whichever_way_it_points) {
    placed_part parts[] = {{PART_BELT, {0, 0, 1, 1}, DIR_EAST, .dead_end = true},
                           {PART_BELT, {1, 0, 1, 1}, DIR_NORTH, .dead_end = true}};
    floor_picture floor = {{.tile_size = {3, 1}}, .parts = parts, .part_count = 2};
    cell_grid grid = {0};
    grid_clear(&grid, 6, 1);
    cells_paint_floor(&grid, &floor);
    char *text = grid_text(&grid);
    assert_string_equal(text, "─▸× ▴×\n");
    free(text);
    grid_free(&grid);
}

TEST(ascii_stands_in_for_what_it_can) {
    assert_string_equal(ascii_for("…").text, "...");
    assert_string_equal(ascii_for("é").text, "e");
    assert_string_equal(ascii_for("花").text, "?");
    assert_int_equal(ascii_measure(NULL, 0, "→ 花"), 4);
}

TEST(the_linux_console_gets_only_what_its_fonts_have) {
    static const char line[] = "╭─▸ Юля ★ ✓…花";
    cell_grid grid = {.ascii = true, .console = true};
    grid_clear(&grid, 20, 1);
    grid_write(&grid, 0, 0, line, 0, 0);
    char *text = grid_text(&grid);
    assert_string_equal(text, "┌─▶ Юля * +...?\n");
    assert_int_equal(ascii_measure(&grid.console, 0, line), 15);
    free(text);
    grid_free(&grid);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_leaves_whole_characters_and_all_text_on_screen),
        cmocka_unit_test(the_linux_console_gets_only_what_its_fonts_have),
        cmocka_unit_test(ground_and_rules_read_in_plain_ascii),
        cmocka_unit_test(a_row_of_machines_does_not_read_as_one_word),
        cmocka_unit_test(a_part_with_no_sign_keeps_a_space_from_its_neighbour),
        cmocka_unit_test(a_dead_end_is_crossed_whichever_way_it_points),
        cmocka_unit_test(ascii_stands_in_for_what_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
