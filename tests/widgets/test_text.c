#include "playing.h"
#include "widgets/backend.h"
#include "widgets/ui.h"

static void line_frame(ui_context *ui, void *text) {
    ui_text(ui, ui_screen(ui), 0, "%s", (const char *)text);
}

static void paragraph_frame(ui_context *ui, void *text) {
    ui_rect area = ui_screen(ui);
    ui_paragraph(ui, &area, 0, text);
}

static void expect_shown(void (*frame)(ui_context *, void *), const char *text, int columns,
                         int rows, const char *shown) {
    headless *screen = headless_open((ui_app){frame, (void *)text}, columns, rows);
    assert_string_equal(headless_text(screen), shown);
    headless_close(screen);
}

TEST(a_line_is_cut_to_its_columns) {
    expect_shown(line_frame, "peanut", 6, 1, "peanut\n");
    expect_shown(line_frame, "peanuts", 6, 1, "peanu…\n");
    expect_shown(line_frame, "花生酱花", 6, 1, "花生…\n");
    expect_shown(line_frame, "Jose\u0301 Luis", 5, 1, "Jose\u0301…\n");
    expect_shown(line_frame, "a\x1b[2J\xff", 20, 1, "a?[2J?\n");
    expect_shown(line_frame, "peanut", 0, 1, "");
}

TEST(a_paragraph_wraps_between_words_where_it_can) {
    expect_shown(paragraph_frame, "one two three\nfour\n", 7, 9, "one two\nthree\nfour\n");
    expect_shown(paragraph_frame, "花生酱花生", 5, 9, "花生\n酱花\n生\n");
    expect_shown(paragraph_frame, "one two three four", 8, 2, "one two\nthree…\n");
}

static void narrow_frame(ui_context *ui, void *text) {
    ui_text(ui, (ui_rect){70, 23, 10, 1}, 0, "%s", (const char *)text);
}

static const char *topmost_text_after(ui_context *ui, int64_t now, ui_event event) {
    ui_step(ui, now, event);
    draw_list drawing = ui_drawing(ui);
    const draw_command *last = &drawing.commands[drawing.count - 1];
    assert_true(ui_encloses(ui_screen(ui), last->box));
    return last->text;
}

TEST(a_resting_pointer_shows_the_whole_of_a_cut_line_until_a_key) {
    ui_display display = ui_cell_display(80, 24);
    ui_context *ui = ui_open((ui_app){narrow_frame, (void *)"Iron ore, Coal, Sand"}, &display);
    ui_event point = {UI_EVENT_MOVE, .at = {72, 23}};
    ui_event none = {UI_EVENT_NONE};
    assert_string_equal(topmost_text_after(ui, 0, point), "Iron ore…");
    assert_string_equal(topmost_text_after(ui, ui_wake_time(ui), none), "Iron ore, Coal, Sand");
    assert_string_equal(topmost_text_after(ui, 900, (ui_event){UI_EVENT_KEY, 'a'}), "Iron ore…");
    assert_string_equal(topmost_text_after(ui, 9000, none), "Iron ore…");
    ui_close(ui);
}

static void fitting_frame(ui_context *ui, void *unused) {
    (void)unused;
    ui_rect row = {0, 0, 20, 1};
    assert_string_equal(ui_list_to_fit(ui, row, 0, "Luna, Mars, Neptune"), "Luna, Mars, Neptune");
    assert_string_equal(ui_list_to_fit(ui, row, 0, "Luna, Mars, Neptune, Io"),
                        "Luna, Mars +2 more");
    assert_string_equal(ui_sentences_to_fit(ui, row, 0, "! Paid $1.5M. No toll is due."),
                        "! Paid $1.5M.");
    assert_string_equal(ui_sentences_to_fit(ui, row, 0, "! This one is too long to fit."), "");
}

TEST(lists_and_prose_lose_whole_pieces) {
    headless_close(headless_open((ui_app){fitting_frame}, 80, 24));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_cut_to_its_columns),
        cmocka_unit_test(a_paragraph_wraps_between_words_where_it_can),
        cmocka_unit_test(lists_and_prose_lose_whole_pieces),
        cmocka_unit_test(a_resting_pointer_shows_the_whole_of_a_cut_line_until_a_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
