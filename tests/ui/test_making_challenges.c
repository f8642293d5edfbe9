// Making a challenge on the bench, and pasting, playing and editing one, at 80×24.
#include "support/headless.h"
#include "support/support.h"
#include "ui/academy/internal.h"

#include <unistd.h>

enum { MOST_WAITS = 30000 }; // it only ends a hang

static academy *school;
static headless *screen;
static char *sample;

static void frame(ui_context *ui, void *context) {
    (void)context;
    (void)academy_frame(school, ui);
}

static void enter(const char *player, academy_list list) {
    setenv("XDG_DATA_HOME", scratch_path(player).text, 1);
    school = academy_open(list, NULL);
    screen = headless_open((ui_app){frame}, 80, 24);
}

static void quit(void) {
    headless_close(screen);
    assert_true(academy_close(school, NULL));
}

static void await(const char *text) {
    for (int i = 0; i < MOST_WAITS && !headless_sees(screen, text); i++) {
        usleep(1000);
        headless_wait(screen, 50);
    }
    assert_contains(headless_text(screen), text);
}

static void press_enter(int times) {
    for (int i = 0; i < times; i++) {
        headless_press(screen, UI_KEY_ENTER);
    }
}

TEST(a_pasted_challenge_is_played_and_edited_into_another) {
    enter("editor", ACADEMY_CHALLENGES);
    headless_paste(screen, sample);
    await("Its proof holds");
    press_enter(1);
    await("Parts: Belt");
    assert_int_equal(LENGTH(editor_design(school->attempt->editor)->parts), 2);
    press_enter(1);
    headless_press(screen, UI_KEY_ESCAPE);

    headless_press(screen, 'e');
    assert_true(headless_click(screen, "Edit it"));
    await("Players start with this");
    headless_type(screen, " II");
    press_enter(2);
    headless_press(screen, UI_KEY_DOWN);
    headless_press(screen, UI_KEY_DOWN);
    headless_press(screen, ' ');
    press_enter(2);
    await("Your design solves it.");
    headless_press(screen, 'y');
    char *code = headless_copied(screen);
    press_enter(1);
    await("Parts: Belt");
    const puzzle_def *puzzle = school->attempt->puzzle;
    assert_string_equal(puzzle->title, "Tight Gears II");
    assert_int_equal(puzzle->fixed_count, 3);
    assert_int_equal(puzzle->limits[SCORE_COST], 700);
    assert_int_equal(LENGTH(school->custom.shelf), 2);
    quit();

    enter("friend", ACADEMY_STAGES);
    headless_paste(screen, code);
    await("Added Tight Gears II");
    quit();
    enter("friend", ACADEMY_CUSTOM);
    await("Tight Gears II");
    free(code);
    quit();
}

TEST(an_unsolved_challenge_and_an_empty_bench_are_refused) {
    enter("refused", ACADEMY_CUSTOM);
    char *harder = memory_copy_text(sample);
    strstr(harder, "\": 10},")[3] = '9';
    headless_paste(screen, harder);
    await("proof does not solve it");
    assert_null(school->custom.shelf);
    press_enter(1);
    headless_press(screen, 'n');
    headless_press(screen, ';');
    headless_press(screen, 'n');
    await("Build a factory on the bench first");
    free(harder);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_challenge_is_played_and_edited_into_another),
        cmocka_unit_test(an_unsolved_challenge_and_an_empty_bench_are_refused)};
    sample =
        file_read_text(SOURCE_ROOT "/tests/challenge/custom/gears.json", CUSTOM_MAX_BYTES, NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(sample);
    return failed;
}
