// Aimless input for the gallery, for property tests.
#pragma once

#include "support/support.h"
#include "widgets/backend.h"

static inline ui_event monkey_event(dice *source, const ui_display *display) {
    static const ui_keycode keys[] = {UI_KEY_ENTER, UI_KEY_ESCAPE, UI_KEY_TAB, UI_KEY_BACKSPACE,
                                      UI_KEY_DOWN,  UI_KEY_RIGHT,  UI_KEY_END, ' ',
                                      '1',          '7',           'i',        'f',
                                      'r',          '+',           '-',        0x82B1};
    ui_event event = {(ui_event_kind)roll(source, UI_EVENT_KEY, UI_EVENT_WHEEL + 3),
                      keys[roll(source, 0, COUNT_OF(keys) - 1)],
                      "Ада 花生",
                      {(int)roll(source, 0, display->width - 1),
                       // Not on the key bar, which would quit.
                       (int)roll(source, 0, display->height * 19 / 20 - 1)},
                      (ui_mouse_button)(roll(source, 0, 4) % 3),
                      (int)roll(source, -1, 1)};
    event.kind = event.kind > UI_EVENT_WHEEL ? UI_EVENT_KEY : event.kind;
    return event;
}
