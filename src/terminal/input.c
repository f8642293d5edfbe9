#include "terminal/input.h"

#include "base/memory.h"
#include "base/text.h"

#include <utf8proc.h>

enum { ESCAPE = 0x1B, MAX_SEQUENCE = 32, PASTE_START = 200 };
static const char paste_end[] = "\x1b[201~";

static ui_event key_event(ui_keycode key) {
    return (ui_event){key ? UI_EVENT_KEY : UI_EVENT_NONE, .key = key};
}

static ui_keycode control_key(int byte) {
    switch (byte) {
    case '\r':
    case '\n':
        return UI_KEY_ENTER;
    case '\t':
        return UI_KEY_TAB;
    case '\b':
    case 0x7F:
        return UI_KEY_BACKSPACE;
    case ESCAPE:
        return UI_KEY_ESCAPE;
    default:
        return byte >= 1 && byte <= 26 ? UI_KEY_CTRL | ('a' + byte - 1) : 0;
    }
}

static ui_keycode lettered_key(char letter) {
    static const char letters[] = "ABCDHFZMPQRS";
    static const ui_keycode keys[] = {UI_KEY_UP,   UI_KEY_DOWN,   UI_KEY_RIGHT,    UI_KEY_LEFT,
                                      UI_KEY_HOME, UI_KEY_END,    UI_KEY_BACK_TAB, UI_KEY_ENTER,
                                      UI_KEY_F1,   UI_KEY_F1 + 1, UI_KEY_F1 + 2,   UI_KEY_F1 + 3};
    const char *found = memchr(letters, letter, COUNT_OF(keys));
    return found ? keys[found - letters] : 0;
}

static ui_keycode numbered_key(int number) {
    static const ui_keycode editing[] = {
        0,           UI_KEY_HOME, 0, UI_KEY_DELETE, UI_KEY_END, UI_KEY_PAGE_UP, UI_KEY_PAGE_DOWN,
        UI_KEY_HOME, UI_KEY_END};
    static const int function_numbers[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(function_numbers); i++) {
        if (function_numbers[i] == number) {
            return UI_KEY_F1 + i;
        }
    }
    return number < COUNT_OF(editing) ? editing[number] : 0;
}

static ui_event mouse_event(int code, int column, int row, bool released) {
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    ui_event event = {.at = {column - 1, row - 1}, .button = (ui_mouse_button)(code & BUTTON)};
    if (code & MOTION) {
        event.kind = UI_EVENT_MOVE;
    } else if (code & WHEEL) {
        event.kind = (code & BUTTON) < 2 ? UI_EVENT_WHEEL : UI_EVENT_NONE;
        event.steps_down = code & 1 ? 1 : -1;
    } else if (code < EXTRA_BUTTONS) {
        event.kind = released || (code & BUTTON) == BUTTON ? UI_EVENT_RELEASE : UI_EVENT_PRESS;
    }
    return event;
}

// These give the number of bytes read, or 0 if more are needed.

static int read_sequence(decoder *input, ui_event *event) {
    const unsigned char *bytes = (const unsigned char *)input->bytes;
    if (input->length > 2 && bytes[1] == '[' && bytes[2] == '[') { // the Linux console's F1 to F5
        *event = key_event(bytes[3] >= 'A' && bytes[3] <= 'E' ? UI_KEY_F1 + bytes[3] - 'A' : 0);
        return input->length > 3 ? 4 : 0;
    }
    if (input->length > 2 && bytes[1] == '[' && bytes[2] == 'M') { // a mouse without SGR reports
        *event = mouse_event(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', false);
        return input->length > 5 ? 6 : 0;
    }
    int numbers[3] = {0};
    int index = 0;
    int end = 2;
    for (; end < MIN(input->length, MAX_SEQUENCE) && bytes[end] >= ' ' && bytes[end] < '@'; end++) {
        index += bytes[end] == ';';
        if (bytes[end] >= '0' && bytes[end] <= '9' && index < COUNT_OF(numbers)) {
            numbers[index] = MIN(10 * numbers[index] + bytes[end] - '0', 100000);
        }
    }
    if (end == input->length) {
        return 0;
    }
    char last = input->bytes[end];
    if (last < '@') { // broken off
        return end;
    }
    if (bytes[2] == '<') {
        *event = mouse_event(numbers[0], numbers[1], numbers[2], last == 'm');
    } else if (last == 'u') { // a key by its code, which is how Esc can be sent beyond doubt
        *event = key_event(numbers[0] == ESCAPE ? UI_KEY_ESCAPE : 0);
    } else {
        *event = key_event(last == '~' ? numbered_key(numbers[0]) : lettered_key(last));
        input->pasting = last == '~' && numbers[0] == PASTE_START;
    }
    return end + 1;
}

static bool starts_sequence(const decoder *input, int at) {
    return input->length > at + 1 && input->bytes[at] == ESCAPE &&
           (input->bytes[at + 1] == '[' || input->bytes[at + 1] == 'O');
}

static bool is_all_escapes(const decoder *input) {
    return input->length <= 2 && input->bytes[0] == ESCAPE &&
           input->bytes[input->length - 1] == ESCAPE;
}

// With more right behind it, an Escape stands for Alt.
static int read_escape(decoder *input, bool overdue, ui_event *event) {
    if (is_all_escapes(input) && !overdue) {
        return 0;
    }
    if (starts_sequence(input, 0)) {
        int length = read_sequence(input, event);
        event->kind = length > 0 ? event->kind : UI_EVENT_NONE;
        return length == 0 && overdue ? input->length : length;
    }
    if (input->length > 1 && input->bytes[1] == '\t') { // the Linux console's Shift+Tab
        *event = key_event(UI_KEY_BACK_TAB);
        return 2;
    }
    input->alt = input->length > 1 && (input->bytes[1] != ESCAPE || starts_sequence(input, 1));
    *event = key_event(input->alt ? 0 : UI_KEY_ESCAPE);
    return 1;
}

static int read_character(decoder *input, bool overdue, ui_event *event) {
    unsigned char first = (unsigned char)input->bytes[0];
    if (first < ' ' || first == 0x7F) {
        *event = key_event(control_key(first));
        return 1;
    }
    if (utf8proc_utf8class[first] > input->length && !overdue) {
        return 0;
    }
    ui_keycode code = 0;
    int length = (int)utf8proc_iterate((const uint8_t *)input->bytes, input->length, &code);
    *event = key_event(length > 0 ? code : 0);
    return MAX(length, 1);
}

// No key has a meaning with Alt. But the mouse has no Alt, so an Escape before a report was the
// key.
static int read_key(decoder *input, bool overdue, ui_event *event) {
    bool alt = input->alt;
    int length = (input->bytes[0] == ESCAPE ? read_escape : read_character)(input, overdue, event);
    if (!alt || length == 0) {
        return length;
    }
    bool was_escape = input->pasting || event->kind > UI_EVENT_KEY;
    *event = key_event(was_escape ? UI_KEY_ESCAPE : 0);
    input->alt = input->pasting = false;
    return was_escape ? 0 : length;
}

static int read_paste(decoder *input, bool overdue, ui_event *event) {
    int end_length = (int)strlen(paste_end);
    const char *end = memmem(input->bytes, (size_t)input->length, paste_end, (size_t)end_length);
    // The last few bytes may be the start of the end.
    int length = end       ? (int)(end - input->bytes)
                 : overdue ? input->length
                           : MAX(input->length - end_length, 0);
    for (int i = 0; i < length && LENGTH(input->paste) <= DECODER_MAX_PASTE; i++) {
        arrput(input->paste, input->bytes[i]);
    }
    if (end || overdue) {
        arrput(input->paste, '\0');
        *event = (ui_event){UI_EVENT_PASTE, .text = input->paste};
        input->pasting = false;
    }
    return length + (end ? end_length : 0);
}

bool decoder_next(decoder *input, bool overdue, ui_event *event) {
    if (!input->pasting) {
        arrfree(input->paste);
    }
    *event = (ui_event){UI_EVENT_NONE};
    while (event->kind == UI_EVENT_NONE && (input->length > 0 || input->pasting)) {
        int length = (input->pasting ? read_paste : read_key)(input, overdue, event);
        input->length -= length;
        memmove(input->bytes, input->bytes + length, (size_t)input->length);
        if (length == 0) {
            break;
        }
    }
    return event->kind != UI_EVENT_NONE;
}

int decoder_patience_ms(const decoder *input) {
    if (!input->pasting && input->length > 0 && is_all_escapes(input)) {
        return 25;
    }
    return input->pasting || input->length > 0 ? 1000 : -1;
}

void decoder_free(decoder *input) {
    arrfree(input->paste);
}

// Keyboard layouts.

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

// Held keys.

enum {
    LEAST_DELAY_MS = 150, // before a keyboard starts to repeat
    LONGEST_GAP_MS = 100, // between repeats. Fingers are slower
};

// Two that were read together may be presses that a slow link has bunched.
static bool is_held(const repeat_filter *filter) {
    return filter->waiting > (filter->latest_at == filter->waiting_since ? 2 : 1);
}

void repeats_settle(repeat_filter *filter) {
    for (int presses = is_held(filter) ? 0 : filter->waiting; presses > 0; presses--) {
        filter->step(filter->context, filter->key);
    }
    filter->waiting = 0;
    if (filter->move.kind != UI_EVENT_NONE) {
        filter->step(filter->context, filter->move);
        filter->move.kind = UI_EVENT_NONE;
    }
}

static void take_same_key(repeat_filter *filter, int64_t now) {
    ui_event event = filter->key;
    event.repeat = now - filter->pressed_at >= LEAST_DELAY_MS;
    filter->latest_at = now;
    if (filter->waiting > 0) {
        filter->waiting++;
    } else if (filter->step(filter->context, event)) {
        filter->waiting = 1;
        filter->waiting_since = now;
    }
}

void repeats_take(repeat_filter *filter, int64_t now, ui_event event) {
    if (event.kind == UI_EVENT_KEY && filter->key.kind == UI_EVENT_KEY &&
        event.key == filter->key.key) {
        take_same_key(filter, now);
    } else if (event.kind == UI_EVENT_MOVE && filter->waiting > 0) {
        filter->move = event;
    } else if (event.kind == UI_EVENT_MOVE) {
        filter->step(filter->context, event);
    } else {
        repeats_settle(filter);
        filter->key = event;
        filter->pressed_at = now;
        filter->step(filter->context, event);
    }
}

int64_t repeats_deadline(const repeat_filter *filter) {
    return filter->waiting > 0 ? filter->latest_at + LONGEST_GAP_MS : UI_NEVER;
}
