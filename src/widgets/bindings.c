#include "widgets/bindings.h"

#include "base/text.h"
#include "platform/exchange.h"
#include "widgets/context.h"

#include <utf8proc.h>

void ui_use_keys(ui_context *ui, key_group group) {
    ui->next_key_groups[ui->layer > 0] |= 1U << group;
}

void ui_finish_key_groups(ui_context *ui) {
    for (int i = 0; i < COUNT_OF(ui->key_groups); i++) {
        ui->again |= ui->key_groups[i] != ui->next_key_groups[i];
        ui->key_groups[i] = ui->next_key_groups[i];
        ui->next_key_groups[i] = 0;
    }
}

typedef struct {
    const preferences *chosen;
    unsigned groups; // a bit for each that is on offer
} key_scope;

static key_scope scope_here(const ui_context *ui) {
    return (key_scope){ui->preferences, ui->key_groups[ui->layer > 0]};
}

static bool is_offered(key_scope scope, action_id action) {
    key_group group = action_get(action)->group;
    return group == KEYS_EVERYWHERE || scope.groups & 1U << group;
}

static action_id action_moved_to(key_scope scope, ui_keycode key) {
    for (action_id action = ACTION_FIRST; action < ACTION_END; action++) {
        if (scope.chosen->keys[action - ACTION_FIRST] == key && is_offered(scope, action)) {
            return action;
        }
    }
    return ACTION_NONE;
}

static bool yields(const preferences *chosen, action_id action) {
    return action_get(action)->yields && !bindings_is_moved(chosen, action);
}

static ui_keycode key_in_scope(key_scope scope, ui_keycode hotkey) {
    if (hotkey > ACTION_NONE && is_offered(scope, hotkey) && !yields(scope.chosen, hotkey)) {
        return bindings_key(scope.chosen, hotkey);
    }
    // A plain hotkey whose key an action has taken gets the key that the action left. So no choice
    // of keys puts anything out of reach.
    ui_keycode key = usual_key(hotkey);
    action_id taker = action_moved_to(scope, key);
    for (int steps = 0; taker != ACTION_NONE && steps < ACTION_ID_COUNT; steps++) {
        key = action_get(taker)->usual;
        taker = action_moved_to(scope, key);
    }
    return key;
}

ui_keycode ui_bound_key(const ui_context *ui, ui_keycode hotkey) {
    return hotkey ? key_in_scope(scope_here(ui), hotkey) : 0;
}

ui_keycode ui_pressed_hotkey(const ui_context *ui) {
    ui_keycode typed = utf8proc_tolower(ui->event.key);
    bool by_alias = ui->event.alias && action_moved_to(scope_here(ui), typed) == ACTION_NONE;
    return by_alias ? ui->event.alias : typed;
}

// Text may speak of another screen's action.
static ui_keycode key_in_text(ui_keycode hotkey, const void *context) {
    key_scope scope = *(const key_scope *)context;
    scope.groups |= hotkey > ACTION_NONE ? 1U << action_get(hotkey)->group : 0;
    return key_in_scope(scope, hotkey);
}

static const char *with_keys(ui_context *ui, unsigned groups, const char *text) {
    if (ui_is_compact(ui)) {
        return ui_for_fingers(ui, text);
    }
    size_t size = 2 * strlen(text) + 1; // at the worst, "{L}" becomes "Ctrl+K"
    char *filled = ARENA_ARRAY(&ui->memory, char, size);
    fill_in_keys(filled, size, text, key_in_text, &(key_scope){ui->preferences, groups});
    return filled;
}

const char *ui_with_page_keys(ui_context *ui, const char *text) {
    return with_keys(ui, ui->key_groups[0], text);
}

const char *ui_with_screen_keys(ui_context *ui, key_group group, const char *text) {
    return with_keys(ui, 1U << KEYS_CAREER | 1U << group, text);
}

ui_keycode ui_take_any_key(ui_context *ui) {
    if (ui->event.kind != UI_EVENT_KEY || !ui_is_active(ui)) {
        return 0;
    }
    return ui_take_press(ui, false) ? ui_pressed_hotkey(ui) : 0;
}

ui_keycode bindings_key(const preferences *chosen, action_id action) {
    return chosen->keys[action - ACTION_FIRST] ?: action_get(action)->usual;
}

bool bindings_is_moved(const preferences *chosen, action_id action) {
    return chosen->keys[action - ACTION_FIRST];
}

void bindings_set(preferences *chosen, action_id action, ui_keycode key) {
    chosen->keys[action - ACTION_FIRST] = key == action_get(action)->usual ? 0 : key;
}

bool bindings_allow(ui_keycode key, reason *why) {
    if (key & UI_KEY_CTRL) {
        // The rest copy, paste, undo and save, or are other keys in a terminal.
        ui_keycode letter = key & ~UI_KEY_CTRL;
        return (letter >= 'a' && letter <= 'z' && strchr("abdefgklnoprtuw", letter) &&
                exchange_passes_ctrl(letter)) ||
               REFUSE(why, "%s already has a meaning, here or in terminals.",
                      ui_key_name(key).text);
    }
    if (key == UI_KEY_F12 - 1 || key == UI_KEY_F12) {
        return REFUSE(why, "F11 is for full screen, and F12 takes a screenshot.");
    }
    return ui_key_is_character(key) || (key >= UI_KEY_F1 && key < UI_KEY_F12 - 1) ||
           REFUSE(why, "%s works lists, fields and dialogs, so it can't be bound.",
                  ui_key_name(key).text);
}

static bool can_meet(key_group a, key_group b) {
    key_group first = MIN(a, b);
    key_group second = MAX(a, b);
    return first == second || first == KEYS_EVERYWHERE ||
           (first == KEYS_CAREER && second != KEYS_PUZZLE) ||
           (first == KEYS_FACTORY && (second == KEYS_FLOOR || second == KEYS_BENCH)) ||
           (first == KEYS_FLOOR && (second == KEYS_BENCH || second == KEYS_PUZZLE));
}

action_id bindings_clash(const preferences *chosen, action_id action) {
    for (action_id other = ACTION_FIRST; other < ACTION_END; other++) {
        if (other != action && bindings_key(chosen, other) == bindings_key(chosen, action) &&
            can_meet(action_get(other)->group, action_get(action)->group) &&
            !yields(chosen, other)) {
            return other;
        }
    }
    return ACTION_NONE;
}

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

ui_keycode ctrl_key_or(char letter, char other) {
    return UI_KEY_CTRL | (exchange_passes_ctrl(letter) ? letter : other);
}
