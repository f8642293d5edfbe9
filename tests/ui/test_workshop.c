// The Workshop as a player uses it: the bench, the library and the comparison.
#include "base/long_text.h"
#include "base/memory.h"
#include "base/text.h"
#include "platform/clock.h"
#include "platform/paths.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/workshop/workshop.h"

#include <jansson.h>
#include <unistd.h>

#define LINE                                                                     \
    "\"entities\":[{\"type\":\"supply\",\"x\":0,\"y\":0,\"item\":\"iron_ore\"}," \
    "{\"type\":\"belt\",\"x\":1,\"y\":0},"                                       \
    "{\"type\":\"smelter\",\"x\":2,\"y\":0,\"recipe\":\"iron_plate\"},"          \
    "{\"type\":\"belt\",\"x\":3,\"y\":0},{\"type\":\"chest\",\"x\":4,\"y\":0}]}"

static workshop_screen *shop;
static headless *screen;
static bool has_left;

static void frame(ui_context *ui, void *context) {
    has_left |= !workshop_screen_draw(context, ui);
}

static void enter(void) {
    has_left = false;
    shop = workshop_screen_open(NULL, 0, NULL);
    screen = headless_open((ui_app){frame, shop}, 120, 32);
}

static void leave(void) {
    headless_close(screen);
    assert_true(workshop_screen_close(shop, NULL));
}

static file_path data_file(const char *name) {
    file_path path;
    assert_true(file_of_player(name, &path, NULL));
    return path;
}

static void be_a_new_player(const char *name) {
    setenv("XDG_DATA_HOME", scratch_path(name).text, 1);
    assert_true(file_make_folders(data_file("blueprints").text, NULL));
}

static void put_file(const char *name, const char *text) {
    assert_true(file_write(data_file(name).text, text, strlen(text), NULL));
}

// '\n' is Enter.
static void keys(const char *text) {
    for (; *text; text++) {
        headless_press(screen, *text == '\n' ? UI_KEY_ENTER : *text == '\t' ? UI_KEY_TAB : *text);
    }
}

// Waits for the worker threads, with the game's clock standing still. The limit only ends a hang.
static void see(const char *text) {
    int64_t deadline = clock_steady_ms() + 30000;
    for (; !headless_sees(screen, text); usleep(1000)) {
        if (clock_steady_ms() > deadline) {
            fail_msg("\"%s\" never showed in:\n%s", text, headless_text(screen));
        }
        headless_press(screen, UI_KEY_F12);
    }
}

static void try_line(void) {
    keys("b");
    headless_paste(screen, "{" LINE);
    keys("x");
    see("warming up");
}

TEST(time_runs_stops_steps_and_goes_back) {
    be_a_new_player("time");
    enter();
    try_line();
    headless_wait(screen, 30500);
    see("00:30");
    see("steady, 9 made");
    keys("k");
    headless_wait(screen, 5000);
    assert_int_equal(headless_wait(screen, 60000), 0);
    keys("..,");
    see("00:31");
    keys("j");
    see("00:21");
    see("paused, 6 made");
    keys("hk]]");
    see("warming up");
    headless_wait(screen, 10000);
    see("02:"); // 160 s, less whatever a busy computer had to drop
    keys("h");
    see("warming up");
    keys("/");
    see("steady");
    leave();
}

TEST(caps_hold_a_design_back_and_outlast_quitting) {
    be_a_new_player("caps");
    enter();
    try_line();
    keys(";c\t\t12\n");
    leave();
    enter();
    keys("bs\n");
    see("12 Iron plate / min");
    see("capped");
    keys("t;c1\nbs\n");
    see("no output");
    leave();
}

TEST(the_bench_takes_a_world_rule_and_its_blueprints_keep_it) {
    be_a_new_player("rules");
    content *data = content_load(NULL, 0, NULL);
    enter();
    try_line();
    assert_false(headless_sees(screen, "Rule"));
    keys(";r");
    headless_press(screen, UI_KEY_DOWN);
    keys("\n");
    see("Rule");
    leave();
    enter();
    keys("bs\ny");
    char *code = headless_copied(screen);
    assert_non_null(code);
    keys("t;r");
    headless_press(screen, UI_KEY_HOME);
    keys("\n");
    assert_false(headless_sees(screen, "Rule"));
    leave();

    be_a_new_player("friend");
    enter();
    keys("b");
    headless_paste(screen, code);
    keys("x*");
    see(data->rules[0].title);
    leave();
    free(code);
    content_free(data);
}

TEST(work_on_the_bench_is_never_lost) {
    be_a_new_player("keeper");
    put_file("bench.json", "{\"entities\":[{\"type\":\"teleporter\",\"x\":0,\"y\":0}]}");
    enter();
    see("teleporter");
    keys("8 ");
    assert_true(file_exists(data_file("blueprints/Earlier bench.json").text));
    leave();
    enter();
    try_line();
    see("kept as a snapshot");
    keys("m");
    see("Parts: +1 Supply, +1 Smelter");
    see("Iron plate / min, from 0 to 20");
    keys("x");
    see("-100%");
    leave();
}

TEST(the_library_is_searched_renamed_and_tidied) {
    be_a_new_player("tidy");
    put_file("blueprints/a.json", "{\"name\":\"Forge\",\"author\":\"Zoë\"," LINE);
    put_file("blueprints/Nameless.json", "{\"entities\":[]}");
    put_file("blueprints/torn.txt", "SJ1eJyrVkrNK8ksyUwtVrKK");
    enter();
    keys("b");
    see("Blueprints: 2, 1 skipped");
    headless_press(screen, UI_KEY_END);
    see("torn.txt: The share code is cut short");
    see("Nameless");
    keys("/ZOE plate\n");
    see("20 Iron plate / min");
    assert_false(headless_sees(screen, "Nameless"));

    keys("r 1/2\n");
    assert_true(file_exists(data_file("blueprints/Forge 1-2.json").text));
    assert_false(file_exists(data_file("blueprints/a.json").text));
    keys("d");
    see("Blueprints: 1,");
    keys("z");
    see("by Zoë");
    assert_true(file_exists(data_file("blueprints/Forge 1-2.json").text));

    assert_int_equal(unlink(data_file("blueprints/Nameless.json").text), 0);
    headless_wait(screen, 2000);
    see("Blueprints: 1,");
    leave();
}

TEST(blueprints_travel_by_clipboard_and_by_file) {
    be_a_new_player("sender");
    setenv("HOME", scratch_path("sender").text, 1);
    put_file("blueprints/a.json", "{\"name\":\"Forge\",\"description\":\"Hot\"," LINE);
    enter();
    keys("b");
    see("Forge");
    keys("ye\n");
    char *code = headless_copied(screen);
    keys("e");
    headless_press(screen, UI_KEY_CTRL | 'u');
    keys("~/Forge.txt\n");
    see("is there already");
    leave();

    be_a_new_player("receiver");
    enter();
    keys("bi~/Nothing.txt\n");
    see("No such file");
    headless_press(screen, UI_KEY_CTRL | 'u');
    keys("'~/Forge.txt'\n");
    see("Imported Forge");
    see("Hot");
    headless_paste(screen, code);
    see("You already have Forge");
    code[2] = '2';
    headless_paste(screen, code);
    see("SJ2");
    see("Blueprints: 1");
    free(code);
    leave();
}

TEST(a_pasted_path_imports_its_file) {
    be_a_new_player("dropper");
    put_file("my plan.json", "{\"name\":\"Dropped\"," LINE);
    enter();
    keys("b");
    headless_paste(screen, path_format("'%s' ", data_file("my plan.json").text).text);
    see("Blueprints: 1");
    see("Dropped");
    leave();
}

// Enough belts to be read and written in several steps, and then one more part.
static void paste_long_design(const char *name, const char *last_part) {
    long_text text = {0};
    long_text_print(&text, "{\"name\":\"%s\",\"entities\":[", name);
    for (int i = 0; i < 2500; i++) {
        long_text_print(&text, "{\"type\":\"belt\",\"x\":%d,\"y\":%d},", i % 50, 1 + i / 50);
    }
    long_text_print(&text, "{\"type\":\"%s\",\"x\":0,\"y\":0}]}", last_part);
    headless_paste(screen, text.text);
    free(text.text);
}

TEST(a_long_import_is_finished_whatever_the_player_does) {
    be_a_new_player("hasty");
    enter();
    keys("b");
    paste_long_design("Faulty", "teapot");
    see("Entity 2501");
    paste_long_design("First", "chest");
    paste_long_design("Second", "chest");
    leave();
    enter();
    keys("b");
    see("Blueprints: 2");
    see("2,501 tiles");
    paste_long_design("First", "chest");
    see("You already have First");
    leave();
}

TEST(a_bench_that_cannot_be_saved_says_so_until_it_can) {
    be_a_new_player("stuck");
    enter();
    assert_true(file_make_folders(data_file("bench.json").text, NULL));
    keys("5 ");
    headless_wait(screen, 60000);
    see("The bench is not saved");
    headless_press(screen, UI_KEY_ESCAPE); // drops the miner
    headless_press(screen, UI_KEY_ESCAPE);
    see("Leave again to lose it");
    assert_false(has_left);
    assert_int_equal(rmdir(data_file("bench.json").text), 0);
    headless_wait(screen, 10000);
    assert_false(headless_sees(screen, "not saved"));
    assert_true(file_exists(data_file("bench.json").text));
    leave();
}

TEST(a_solution_is_scored_and_compared_by_its_own_rules) {
    be_a_new_player("rules");
    json_t *design =
        json_load_file(SOURCE_ROOT "/tests/solutions/nothing-wasted/compact.json", 0, NULL);
    json_object_set_new(design, "challenge", json_string("nothing-wasted"));
    char *text = json_dumps(design, 0);
    enter();
    keys("b");
    headless_paste(screen, text);
    see("$4,610 · 48 tiles");
    see("Solves Nothing Wasted");
    keys("r!\n");
    leave();
    enter();
    keys("b");
    see("$4,610 · 48 tiles");
    keys("x");
    see("career's prices");
    keys("bk");
    see("By the rules of Nothing Wasted");
    see("By the rules of the career");
    see("$4,610");
    leave();
    free(text);
    json_decref(design);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_runs_stops_steps_and_goes_back),
        cmocka_unit_test(caps_hold_a_design_back_and_outlast_quitting),
        cmocka_unit_test(work_on_the_bench_is_never_lost),
        cmocka_unit_test(the_library_is_searched_renamed_and_tidied),
        cmocka_unit_test(blueprints_travel_by_clipboard_and_by_file),
        cmocka_unit_test(a_pasted_path_imports_its_file),
        cmocka_unit_test(a_long_import_is_finished_whatever_the_player_does),
        cmocka_unit_test(a_bench_that_cannot_be_saved_says_so_until_it_can),
        cmocka_unit_test(a_solution_is_scored_and_compared_by_its_own_rules),
        cmocka_unit_test(the_bench_takes_a_world_rule_and_its_blueprints_keep_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
