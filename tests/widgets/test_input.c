// Held keys, other layouts, input methods and dropped files.
#include "base/text.h"
#include "platform/paths.h"
#include "playing.h"
#include "widgets/backend.h"
#include "widgets/bindings.h"
#include "widgets/widgets.h"

typedef struct {
    ui_context *ui;
    int built, panned, deleted, belts;
    bool naming;
    ui_field name;
    char pasted[64];
} toy;

static void frame(ui_context *ui, void *context) {
    toy *self = context;
    self->ui = ui;
    ui_use_keys(ui, KEYS_FLOOR);
    self->built += ui_key(ui, ACTION_FLOOR_BUILD, "build");
    self->panned += ui_key(ui, ACTION_FLOOR_PAN_UP, "pan");
    self->deleted += ui_key(ui, UI_KEY_DELETE, "delete");
    self->belts += ui_key(ui, ACTION_FLOOR_BELT, "belt");
    self->naming |= ui_key(ui, 'n', "name");
    const char *pasted = ui_take_paste(ui);
    if (pasted) {
        text_copy(self->pasted, sizeof self->pasted, pasted);
    }
    if (self->naming) {
        ui_rect area = ui_begin_dialog(ui, "Name", 60, 4);
        ui_text_field(ui, ui_cut_top(&area, 1), &self->name, "");
        self->naming = !ui_end_dialog(ui);
    }
}

static headless *play(toy *state) {
    *state = (toy){0};
    return headless_open((ui_app){frame, state}, 80, 24);
}

static void press_with_alias(const toy *state, ui_keycode typed, ui_keycode alias) {
    ui_step(state->ui, 0, (ui_event){UI_EVENT_KEY, .key = typed, .alias = alias});
}

static ui_keycode key_of(const preferences *chosen, const char *action) {
    return bindings_key(chosen, action_named(action));
}

TEST(only_what_is_harmless_repeats) {
    toy state;
    headless *screen = play(&state);
    headless_hold(screen, ' ', 5);
    headless_hold(screen, UI_KEY_DELETE, 5);
    assert_int_equal(state.built + state.deleted, 2);
    bindings_set(ui_preferences(state.ui), ACTION_FLOOR_PAN_UP, 'k');
    headless_hold(screen, 'k', 5);
    assert_int_equal(state.panned, 6);

    headless_hold(screen, 'n', 5);
    assert_string_equal(state.name.text, "");
    headless_hold(screen, 'n', 5);
    headless_hold(screen, UI_KEY_BACKSPACE, 2);
    assert_string_equal(state.name.text, "nnn");
    headless_close(screen);
}

TEST(an_alias_is_the_hotkey_unless_the_character_is_bound_or_typed) {
    toy state;
    headless *screen = play(&state);
    press_with_alias(&state, U'ц', 'w');
    assert_int_equal(state.panned, 1);
    bindings_set(ui_preferences(state.ui), ACTION_FLOOR_BELT, U'ц');
    press_with_alias(&state, U'ц', 'w');
    assert_int_equal(state.panned, 1);
    assert_int_equal(state.belts, 1);
    press_with_alias(&state, U'т', 'n');
    press_with_alias(&state, U'Я', 'z');
    press_with_alias(&state, U'é', '2');
    assert_string_equal(state.name.text, "Яé");
    headless_close(screen);
}

TEST(the_pan_keys_follow_the_layout_there_and_back) {
    static const char *const layouts[] = {"zqsd+)", ",aoe+-", "wars+-", "wasd=-", "éaui+="};
    preferences usual = preferences_default();
    preferences chosen = usual;
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        assert_true(bindings_follow_layout(&chosen, layouts[i]));
        for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
            assert_int_equal(bindings_clash(&chosen, action), ACTION_NONE);
        }
    }
    assert_true(bindings_follow_layout(&chosen, "zqsd+)"));
    assert_int_equal(key_of(&chosen, "floor_pan_up"), 'z');
    assert_int_equal(key_of(&chosen, "floor_undo"), 'w');
    assert_int_equal(key_of(&chosen, "floor_pick"), 'a');
    assert_int_equal(key_of(&chosen, "market_warehouse"), 'w');
    assert_true(bindings_follow_layout(&chosen, usual.layout_keys));
    assert_true(preferences_equal(&chosen, &usual));
}

TEST(a_layout_never_moves_a_key_that_the_player_chose) {
    static const struct {
        const char *action;
        ui_keycode key;
    } choices[] = {{"floor_undo", UI_KEY_CTRL | 'u'}, {"floor_flip", ')'}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        preferences chosen = preferences_default();
        bindings_set(&chosen, action_named(choices[i].action), choices[i].key);
        preferences before = chosen;
        assert_false(bindings_follow_layout(&chosen, "zqsd+)"));
        assert_memory_equal(chosen.keys, before.keys, sizeof before.keys);
    }
}

TEST(a_composition_shows_at_the_cursor_but_is_not_yet_text) {
    toy state;
    headless *screen = play(&state);
    headless_type(screen, "nab");
    headless_press(screen, UI_KEY_LEFT);
    ui_set_composition(state.ui, "はな");
    ui_step(state.ui, 0, (ui_event){UI_EVENT_NONE});
    assert_sees(screen, "aはなb");
    assert_string_equal(state.name.text, "ab");
    headless_close(screen);
}

TEST(a_dropped_file_is_its_text_on_a_page_and_its_path_in_a_dialog) {
    file_path path = scratch_path("my design.txt");
    assert_true(file_write(path.text, "code", 4, NULL));
    toy state;
    headless *screen = play(&state);
    headless_drop(screen, path.text);
    assert_string_equal(state.pasted, "code");
    headless_drop(screen, "/");
    assert_sees(screen, "/ is not a file");
    headless_type(screen, "nold");
    headless_drop(screen, path.text);
    assert_string_equal(state.name.text, path.text);
    headless_drop(screen, path_format("/%0300d", 0).text);
    assert_sees(screen, "over the limit");
    assert_string_equal(state.name.text, path.text);
    headless_close(screen);
}

TEST(a_path_is_read_as_file_managers_and_terminals_give_it) {
    assert_string_equal(path_as_typed("file:///a/My%20caf%C3%a9%20").text, "/a/My café ");
    assert_string_equal(path_as_typed("'file://localhost/100%25%00%4' ").text, "/100%%00%4");
    assert_string_equal(path_as_typed("file:/a").text, "/a");
    assert_string_equal(path_as_typed("/a%20b\\ c").text, "/a%20b\\ c");
    file_path path = scratch_path("Ada's own");
    assert_true(file_write(path.text, "", 0, NULL));
    file_path folder = path_folder(path.text);
    assert_string_equal(path_as_typed(path_format("'%s/Ada'\\''s own' ", folder.text).text).text,
                        path.text);
    assert_string_equal(path_as_typed(path_format("%s/Ada\\'s\\ own", folder.text).text).text,
                        path.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_is_harmless_repeats),
        cmocka_unit_test(an_alias_is_the_hotkey_unless_the_character_is_bound_or_typed),
        cmocka_unit_test(the_pan_keys_follow_the_layout_there_and_back),
        cmocka_unit_test(a_layout_never_moves_a_key_that_the_player_chose),
        cmocka_unit_test(a_composition_shows_at_the_cursor_but_is_not_yet_text),
        cmocka_unit_test(a_dropped_file_is_its_text_on_a_page_and_its_path_in_a_dialog),
        cmocka_unit_test(a_path_is_read_as_file_managers_and_terminals_give_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
