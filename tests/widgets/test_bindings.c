#include "base/text.h"
#include "playing.h"
#include "support/support.h"
#include "widgets/bindings.h"
#include "widgets/widgets.h"

typedef struct {
    preferences chosen;
    key_group group;
    ui_field field;
    bool typing;
    int rotated, unlisted;
    ui_keycode bound[128];
} toy;

static ui_keycode hotkey_on(key_group group, ui_keycode key) {
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (action_get(action)->group == group && action_get(action)->usual == key) {
            return action;
        }
    }
    return key;
}

static void frame(ui_context *ui, void *context) {
    toy *self = context;
    *ui_preferences(ui) = self->chosen;
    ui_rect area = ui_screen(ui);
    ui_key_bar(ui, &area);
    if (self->typing) {
        ui_text_field(ui, ui_cut_top(&area, 1), &self->field, "");
    }
    self->rotated += ui_button(ui, ui_cut_top(&area, 1),
                               (ui_button_spec){"Rotate", ACTION_FLOOR_ROTATE, "turn"});
    self->unlisted += ui_key(ui, '~', "other");
    ui_use_keys(ui, self->group);
    for (ui_keycode key = ' '; key <= '~'; key++) {
        self->bound[key] = ui_bound_key(ui, hotkey_on(self->group, key));
    }
}

static headless *open_with(toy *state, key_group group, ui_keycode rotate) {
    *state = (toy){preferences_default(), group};
    bindings_set(&state->chosen, ACTION_FLOOR_ROTATE, rotate);
    return headless_open((ui_app){frame, state}, 80, 24);
}

TEST(the_usual_keys_are_allowed_and_do_not_clash) {
    preferences usual = preferences_default();
    for (action_id i = ACTION_FIRST; i < ACTION_END; i++) {
        assert_true(bindings_allow(action_get(i)->usual, NULL));
        action_id other = bindings_clash(&usual, i);
        if (other != ACTION_NONE) {
            fail_msg("%s has the key of %s.", action_get(i)->name, action_get(other)->name);
        }
        assert_int_equal(action_named(action_get(i)->name), i);
    }
}

TEST(the_new_key_works_and_shows_and_the_old_one_does_not) {
    toy state;
    headless *screen = open_with(&state, KEYS_FLOOR, 0xE9);
    assert_sees(screen, "(É)");
    headless_press(screen, 'r');
    assert_int_equal(state.rotated, 0);
    headless_type(screen, "éÉ");
    assert_true(headless_click(screen, "turn"));
    assert_int_equal(state.rotated, 3);

    state.typing = true;
    headless_press(screen, 'x');
    state.field = (ui_field){""};
    headless_type(screen, "ré");
    assert_string_equal(state.field.text, "ré");
    assert_int_equal(state.rotated, 3);
    headless_close(screen);
}

TEST(other_screens_keep_their_keys) {
    toy state;
    headless *screen = open_with(&state, KEYS_KITCHEN, '~');
    headless_type(screen, "r~~");
    assert_int_equal(state.rotated, 1);
    assert_int_equal(state.unlisted, 2);
    headless_close(screen);
}

TEST(no_choice_of_keys_gives_two_hotkeys_one_key) {
    dice source = {10};
    toy state;
    headless *screen = open_with(&state, KEYS_FLOOR, 'r');
    int moved = 0;
    for (int round = 0; round < 300; round++) {
        preferences tried = state.chosen;
        action_id action = (action_id)roll(&source, ACTION_FIRST, ACTION_END - 1);
        bindings_set(&tried, action, (ui_keycode)roll(&source, '[', '~'));
        state.chosen = bindings_clash(&tried, action) == ACTION_NONE ? tried : state.chosen;
        headless_press(screen, UI_KEY_HOME);
        for (ui_keycode a = '['; a <= '~'; a++) {
            moved += state.bound[a] != a;
            for (ui_keycode b = ' '; b < a; b++) {
                assert_int_not_equal(state.bound[a], state.bound[b]);
            }
        }
    }
    assert_in_range(moved, 300, INT32_MAX); // or the rounds proved nothing
    headless_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_keys_are_allowed_and_do_not_clash),
        cmocka_unit_test(the_new_key_works_and_shows_and_the_old_one_does_not),
        cmocka_unit_test(other_screens_keep_their_keys),
        cmocka_unit_test(no_choice_of_keys_gives_two_hotkeys_one_key)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
