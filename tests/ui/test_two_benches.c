// Two open games share one file for the test bench.
#include "platform/paths.h"
#include "support/headless.h"
#include "support/support.h"
#include "ui/workshop/workshop.h"

typedef struct {
    workshop_screen *shop;
    headless *screen;
} open_game;

static void frame(ui_context *ui, void *context) {
    workshop_screen_draw(context, ui);
}

static open_game enter(void) {
    workshop_screen *shop = workshop_screen_open(NULL, 0, NULL);
    headless *screen = headless_open((ui_app){frame, shop}, 120, 32);
    headless_wait(screen, 50);
    return (open_game){shop, screen};
}

static void leave(open_game game) {
    headless_close(game.screen);
    assert_true(workshop_screen_close(game.shop, NULL));
}

static void build(open_game game, const char *keys) {
    headless_type(game.screen, keys);
    headless_press(game.screen, UI_KEY_DOWN);
    headless_wait(game.screen, 50);
}

static bool file_has(const char *name, const char *text) {
    file_path path;
    assert_true(file_of_player(name, &path, NULL));
    char *held = file_read_text(path.text, 1 << 20, NULL);
    bool found = held && strstr(held, text);
    free(held);
    return found;
}

TEST(neither_game_loses_its_bench) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    open_game first = enter();
    open_game second = enter();
    build(first, "1 ");
    build(second, "8 ");
    assert_contains(headless_text(second.screen), "Another open game");
    build(second, " ");
    leave(second);
    leave(first);

    assert_true(file_has("bench.json", "\"type\""));
    assert_false(file_has("bench.json", "\"belt\""));
    assert_true(file_has("blueprints/Other game's bench.json", "\"belt\""));
    assert_false(file_has("blueprints/Other game's bench 2.json", ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(neither_game_loses_its_bench)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
