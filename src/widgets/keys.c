#include "widgets/keys.h"

#include "base/text.h"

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
