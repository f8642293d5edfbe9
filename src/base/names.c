#include "base/names.h"

#include <utf8proc.h>

// 0 at the end. A broken byte is taken by itself.
static int32_t take_character(const char **text) {
    int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : '?';
}

shown_name player_shown_name(const char *display_name) {
    shown_name shown = {""};
    for (const char *at = display_name; *at; display_name = at) {
        int32_t character = take_character(&at);
        bool is_sign = character == '@' || character == U'＠' || character == U'﹫';
        text_append(shown.text, sizeof shown.text, "%.*s", is_sign ? 4 : (int)(at - display_name),
                    is_sign ? "(at)" : display_name);
    }
    return shown;
}

bool player_needs_handle(const char *username, const char *display_name) {
    return !text_equal(username, player_shown_name(display_name).text);
}

const char *direction_mark(const char *name) {
    for (int32_t character; (character = take_character(&name));) {
        int direction = utf8proc_get_property(character)->bidi_class;
        if (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL ||
            direction == UTF8PROC_BIDI_CLASS_AN) {
            return "\u200E";
        }
    }
    return "";
}
