// Held keys, with the timing that keyboards and fingers have.
#include "support/support.h"
#include "terminal/input.h"
#include "widgets/widgets.h"

typedef struct {
    ui_display display;
    ui_context *ui;
    repeat_filter filter;
    int64_t now;
    int bought, moved;
    ui_field name;
    bool moved_before_buying;
} shop;

static void frame(ui_context *ui, void *context) {
    shop *self = context;
    ui_text_field(ui, (ui_rect){0, 0, 40, 1}, &self->name, "");
    self->bought += ui_button(ui, (ui_rect){0, 1, 40, 1}, (ui_button_spec){"Buy", UI_KEY_ENTER});
    self->moved += ui_key(ui, UI_KEY_DOWN, "move");
}

static bool step(void *context, ui_event event) {
    shop *self = context;
    self->moved_before_buying |= event.kind == UI_EVENT_MOVE && self->bought < 2;
    ui_step(self->ui, self->now, event);
    return ui_refused_repeat(self->ui);
}

static void open_shop(shop *self) {
    *self = (shop){ui_cell_display(80, 24), .filter = {step, self}};
    self->ui = ui_open((ui_app){frame, self}, &self->display);
    step(self, (ui_event){UI_EVENT_NONE});
}

static void wait_ms(shop *self, int64_t milliseconds) {
    self->now += milliseconds;
    if (self->now >= repeats_deadline(&self->filter)) {
        repeats_settle(&self->filter);
    }
}

static void send(shop *self, ui_keycode key, int count, int gap_ms) {
    for (int i = 0; i < count; i++) {
        repeats_take(&self->filter, self->now, (ui_event){UI_EVENT_KEY, .key = key});
        wait_ms(self, gap_ms);
    }
}

static void hold(shop *self, ui_keycode key, int delay_ms, int repeats, int gap_ms) {
    send(self, key, 1, delay_ms);
    send(self, key, repeats, gap_ms);
    wait_ms(self, 300);
}

TEST(a_held_key_confirms_once_but_moves_and_types_all_the_while) {
    static const int keyboards[][2] = {{660, 40}, {500, 30}, {250, 33}, {500, 92}, {180, 12}};
    for (int i = 0; i < COUNT_OF(keyboards); i++) {
        for (int repeats = 2; repeats < 40; repeats *= 3) {
            shop self;
            open_shop(&self);
            hold(&self, UI_KEY_ENTER, keyboards[i][0], repeats, keyboards[i][1]);
            assert_int_equal(self.bought, 1);
            hold(&self, UI_KEY_ENTER, keyboards[i][0], repeats, keyboards[i][1]);
            assert_int_equal(self.bought, 2);
            hold(&self, UI_KEY_DOWN, keyboards[i][0], repeats, keyboards[i][1]);
            assert_int_equal(self.moved, repeats + 1);
            hold(&self, 'a', keyboards[i][0], repeats, keyboards[i][1]);
            assert_int_equal(strlen(self.name.text), repeats + 1);
            ui_close(self.ui);
        }
    }
}

TEST(repeats_that_piled_up_while_the_game_was_busy_confirm_nothing) {
    shop self;
    open_shop(&self);
    hold(&self, UI_KEY_ENTER, 2000, 30, 0);
    assert_int_equal(self.bought, 1);
    ui_close(self.ui);
}

TEST(quick_fingers_lose_nothing) {
    shop self;
    open_shop(&self);
    send(&self, UI_KEY_ENTER, 4, 0);
    wait_ms(&self, 1000);
    send(&self, UI_KEY_ENTER, 2, 0);
    wait_ms(&self, 1000);
    send(&self, UI_KEY_ENTER, 10, 110);
    assert_int_equal(self.bought, 16);
    send(&self, UI_KEY_ENTER, 1, 20);
    send(&self, UI_KEY_DOWN, 1, 0);
    assert_int_equal(self.bought, 17);
    ui_close(self.ui);
}

TEST(a_press_acts_where_the_pointer_was) {
    shop self;
    open_shop(&self);
    send(&self, UI_KEY_ENTER, 1, 400);
    send(&self, UI_KEY_ENTER, 1, 10);
    repeats_take(&self.filter, self.now, (ui_event){UI_EVENT_MOVE, .at = {5, 5}});
    wait_ms(&self, 100);
    assert_int_equal(self.bought, 2);
    assert_false(self.moved_before_buying);
    ui_close(self.ui);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_confirms_once_but_moves_and_types_all_the_while),
        cmocka_unit_test(repeats_that_piled_up_while_the_game_was_busy_confirm_nothing),
        cmocka_unit_test(quick_fingers_lose_nothing),
        cmocka_unit_test(a_press_acts_where_the_pointer_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
