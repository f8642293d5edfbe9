#include "base/names.h"

#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

// 0 at the end. A broken byte is taken by itself.
static int32_t take_character(const char **text) {
    int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? character : '?';
}

bool player_needs_handle(const char *username, const char *display_name) {
    return !text_equal(username, display_name) || strchr(username, '@') || strstr(username, "＠") ||
           strstr(username, "﹫");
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

bool names_match(const char *a, const char *b) {
    for (;;) {
        int32_t first = take_character(&a), second = take_character(&b);
        // Through upper case, so that Greek's two small sigmas are one letter.
        if (utf8proc_tolower(utf8proc_toupper(first)) !=
            utf8proc_tolower(utf8proc_toupper(second))) {
            return false;
        }
        if (!first) {
            return true;
        }
    }
}
