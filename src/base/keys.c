#include "base/keys.h"

#include "base/text.h"

#include <strings.h>
#include <utf8proc.h>

bool ui_key_is_character(ui_keycode key) {
    return key >= ' ' && key < UI_KEY_ENTER && (key < 0x7F || key > 0x9F);
}

formatted ui_key_name(ui_keycode key) {
    static const char *const names[] = {"Enter", "Esc", "Tab",  "Shift+Tab", "Backspace",
                                        "Del",   "↑",   "↓",    "←",         "→",
                                        "Home",  "End", "PgUp", "PgDn"};
    formatted name;
    text_copy(name.text, sizeof name.text, key & UI_KEY_CTRL ? "Ctrl+" : "");
    key &= ~UI_KEY_CTRL;
    if (key >= UI_KEY_F1) {
        text_append(name.text, sizeof name.text, "F%d", key - UI_KEY_F1 + 1);
    } else if (key >= UI_KEY_ENTER) {
        text_append(name.text, sizeof name.text, "%s", names[key - UI_KEY_ENTER]);
    } else {
        char letter[5] = "";
        utf8proc_encode_char(utf8proc_toupper(key), (uint8_t *)letter);
        text_append(name.text, sizeof name.text, "%s", key == ' ' ? "Space" : letter);
    }
    return name;
}

static ui_keycode plain_key_named(const char *name) {
    for (ui_keycode key = UI_KEY_ENTER; key <= UI_KEY_F12; key++) {
        if (strcasecmp(name, ui_key_name(key).text) == 0) {
            return key;
        }
    }
    ui_keycode letter = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)name, -1, &letter);
    if (length > 0 && ui_key_is_character(letter) && !name[length]) {
        return utf8proc_tolower(letter);
    }
    return strcasecmp(name, "Space") == 0 ? ' ' : 0;
}

ui_keycode ui_key_named(const char *name) {
    bool ctrl = strncasecmp(name, "Ctrl", 4) == 0 && (name[4] == '+' || name[4] == '-');
    ui_keycode key = plain_key_named(ctrl ? name + 5 : name);
    return key && ctrl ? UI_KEY_CTRL | key : key;
}
