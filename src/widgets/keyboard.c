#include "widgets/keyboard.h"

#include "base/text.h"
#include "widgets/context.h"

#include <utf8proc.h>

static void swap_to(preferences *keys, action_id action, ui_keycode key) {
    ui_keycode left = bindings_key(keys, action);
    bindings_set(keys, action, key);
    for (action_id other; key != left && (other = bindings_clash(keys, action)) != ACTION_NONE;) {
        bindings_set(keys, other, left);
    }
}

static preferences usual_in(const char *layout_keys) {
    static const action_id placed[] = {ACTION_FLOOR_PAN_UP,   ACTION_FLOOR_PAN_LEFT,
                                       ACTION_FLOOR_PAN_DOWN, ACTION_FLOOR_PAN_RIGHT,
                                       ACTION_FLOOR_ZOOM_IN,  ACTION_FLOOR_ZOOM_OUT};
    preferences keys = {0};
    for (int i = 0; i < COUNT_OF(placed); i++) {
        ui_keycode key = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)layout_keys, -1, &key);
        if (!ui_key_is_character(key)) {
            break;
        }
        swap_to(&keys, placed[i], utf8proc_tolower(key));
        layout_keys += length;
    }
    return keys;
}

preferences bindings_usual(const preferences *chosen) {
    return usual_in(chosen->layout_keys);
}

static bool differs(const preferences *a, const preferences *b, action_id action) {
    return bindings_key(a, action) != bindings_key(b, action);
}

bool bindings_follow_layout(preferences *chosen, const char *layout_keys) {
    preferences before = bindings_usual(chosen);
    preferences after = usual_in(layout_keys);
    text_copy(chosen->layout_keys, sizeof chosen->layout_keys, layout_keys);
    preferences moved = *chosen;
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (differs(&before, &after, action)) {
            if (differs(chosen, &before, action)) {
                return false;
            }
            bindings_set(&moved, action, bindings_key(&after, action));
        }
    }
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (differs(&moved, chosen, action) && bindings_clash(&moved, action) != ACTION_NONE) {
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
