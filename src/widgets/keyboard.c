#include "widgets/keyboard.h"

#include "base/text.h"
#include "widgets/context.h"

#include <utf8proc.h>

static void swap_to(preferences *keys, int action, ui_keycode key) {
    ui_keycode left = bindings_key(keys, action);
    bindings_set(keys, action, key);
    for (int other; key != left && (other = bindings_clash(keys, action)) >= 0;) {
        bindings_set(keys, other, left);
    }
}

static preferences usual_in(const char *layout_keys) {
    static const char *const placed[] = {"floor_pan_up",    "floor_pan_left", "floor_pan_down",
                                         "floor_pan_right", "floor_zoom_in",  "floor_zoom_out"};
    preferences keys = {0};
    for (int i = 0; i < COUNT_OF(placed); i++) {
        ui_keycode key = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)layout_keys, -1, &key);
        if (!ui_key_is_character(key)) {
            break;
        }
        swap_to(&keys, key_action_named(placed[i]), utf8proc_tolower(key));
        layout_keys += length;
    }
    return keys;
}

preferences bindings_usual(const preferences *chosen) {
    return usual_in(chosen->layout_keys);
}

bool bindings_follow_layout(preferences *chosen, const char *layout_keys) {
    preferences before = bindings_usual(chosen);
    preferences after = usual_in(layout_keys);
    text_copy(chosen->layout_keys, sizeof chosen->layout_keys, layout_keys);
    preferences moved = *chosen;
    for (int action = 0; action < key_action_count; action++) {
        if (before.keys[action] != after.keys[action]) {
            if (chosen->keys[action] != before.keys[action]) {
                return false;
            }
            moved.keys[action] = after.keys[action];
        }
    }
    for (int action = 0; action < key_action_count; action++) {
        if (moved.keys[action] != chosen->keys[action] && bindings_clash(&moved, action) >= 0) {
            return false;
        }
    }
    *chosen = moved;
    return true;
}

void ui_set_keyboard(ui_context *ui, keyboard_layout layout) {
    ui->layout = layout;
}

bool ui_knows_keyboard(const ui_context *ui) {
    return *ui->layout.keys;
}

void ui_follow_keyboard(ui_context *ui) {
    if (ui_knows_keyboard(ui) && !text_equal(ui->layout.keys, ui->preferences->layout_keys)) {
        bindings_follow_layout(ui->preferences, ui->layout.keys);
    }
}
