#include "terminal/layouts.h"

#include "base/text.h"

#include <utf8proc.h>

// French has - where 6 is, and Czech + where 1 is. Those stay what they are, since they zoom.
static const struct {
    const char *locale, *typed, *places;
} layouts[] = {
    {"ru", "йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."},
    {"uk", "їіє", "]s'"},
    {"be", "ў", "o"},
    {"el", ";ςερτυθιοπασδφγηξκλζχψωβνμ", "qwertyuiopasdfghjklzxcvbnm"},
    {"he", "/'קראטוןםפשדגכעיחלךףזסבהנמצתץ", "qwertyuiopasdfghjkl;zxcvbnm,."},
    {"fr_FR", "&é\"'(è_çà", "123457890"},
    {"fr_BE", "&é\"'(§è!çà", "1234567890"},
    {"cs", "ěščřžýáíé", "234567890"},
    {"sk", "ľščťžýáíé", "234567890"},
};

static ui_keycode place_in(int layout, ui_keycode typed) {
    const uint8_t *at = (const uint8_t *)layouts[layout].typed;
    for (const char *place = layouts[layout].places; *place; place++) {
        ui_keycode character = 0;
        at += utf8proc_iterate(at, -1, &character);
        if (character == typed) {
            return *place;
        }
    }
    return 0;
}

ui_keycode layout_alias(const char *locale, ui_keycode typed) {
    typed = utf8proc_tolower(typed);
    ui_keycode guess = 0;
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        ui_keycode place = place_in(i, typed);
        if (place && text_starts_with(locale, layouts[i].locale)) {
            return place;
        }
        guess = guess ? guess : place;
    }
    return typed < 0x80 ? 0 : guess;
}
