#include "playing.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_cut_to_its_columns),
        cmocka_unit_test(a_paragraph_wraps_between_words_where_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
