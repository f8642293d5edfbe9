#include "window/events.h"

#include "platform/clock.h"
#include "widgets/clipboard.h"

#include <utf8proc.h>

// Keys, on any keyboard layout.

static bool is_letter(ui_keycode key) {
    return key >= 'a' && key <= 'z';
}

static bool is_of_another_alphabet(ui_keycode key) {
    enum { GREEK = 0x370 }; // the first after Latin
    return key >= GREEK && ui_key_is_character(key) &&
           utf8proc_category(key) <= UTF8PROC_CATEGORY_MC;
}

static bool is_latin(void) {
    return !is_of_another_alphabet(SDL_GetKeyFromScancode(SDL_SCANCODE_D));
}

// In the order of the scancodes, which are USB's, from A. Spaces stand for Enter and the like.
static ui_keycode us_character(SDL_Keysym key) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\\\;'`,./";
    static const char shifted[] = "abcdefghijklmnopqrstuvwxyz!@#$%^&*()     _+{}||:\"~<>?";
    if (key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_SLASH) {
        return 0;
    }
    return (key.mod & KMOD_SHIFT ? shifted : plain)[key.scancode - SDL_SCANCODE_A];
}

static bool is_in_number_row(SDL_Scancode place) {
    return place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
}

ui_keycode keymap_key(SDL_Keysym key) {
    static const struct {
        SDL_Keycode theirs;
        ui_keycode ours;
    } named[] = {{SDLK_RETURN, UI_KEY_ENTER},      {SDLK_KP_ENTER, UI_KEY_ENTER},
                 {SDLK_ESCAPE, UI_KEY_ESCAPE},     {SDLK_BACKSPACE, UI_KEY_BACKSPACE},
                 {SDLK_DELETE, UI_KEY_DELETE},     {SDLK_UP, UI_KEY_UP},
                 {SDLK_DOWN, UI_KEY_DOWN},         {SDLK_LEFT, UI_KEY_LEFT},
                 {SDLK_RIGHT, UI_KEY_RIGHT},       {SDLK_HOME, UI_KEY_HOME},
                 {SDLK_END, UI_KEY_END},           {SDLK_PAGEUP, UI_KEY_PAGE_UP},
                 {SDLK_PAGEDOWN, UI_KEY_PAGE_DOWN}};
    if (key.mod & KMOD_ALT) {
        return 0;
    }
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (named[i].theirs == key.sym) {
            return named[i].ours;
        }
    }
    if (key.sym == SDLK_TAB) {
        return key.mod & KMOD_SHIFT ? UI_KEY_BACK_TAB : UI_KEY_TAB;
    }
    if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
        return UI_KEY_F1 + key.sym - SDLK_F1;
    }
    ui_keycode letter = is_letter(key.sym) ? key.sym : is_latin() ? 0 : us_character(key);
    return is_letter(letter) && key.mod & KMOD_CTRL ? UI_KEY_CTRL | letter : 0;
}

// The right Alt may be AltGr, which types other characters.
// Whether what the key typed was part of a shortcut with Alt or Super.
static bool keymap_is_shortcut(SDL_Keysym key, ui_keycode typed) {
    return key.mod & (KMOD_LALT | KMOD_GUI) ||
           (key.mod & KMOD_RALT && is_letter(key.sym) && utf8proc_tolower(typed) == key.sym);
}

// A ui_event's alias: the number row is digits, and other alphabets' keys are as on a US keyboard.
static ui_keycode keymap_alias(SDL_Keysym key, ui_keycode typed) {
    // Help is asked for with the sign, wherever that is.
    if (key.mod & (KMOD_RALT | KMOD_MODE) || typed == '?') {
        return 0;
    }
    bool digit = is_in_number_row(key.scancode) && !(key.mod & KMOD_SHIFT);
    // SDL may name another alphabet's keys by Latin letters, so that Greek's Q types a semicolon.
    bool renamed = is_letter(key.sym) && !is_letter(utf8proc_tolower(typed));
    return digit || renamed || !is_latin() || is_of_another_alphabet(typed) ? us_character(key) : 0;
}

static keyboard_layout keymap_layout(void) {
    ui_keycode keys[] = {SDL_GetKeyFromScancode(SDL_SCANCODE_W),
                         SDL_GetKeyFromScancode(SDL_SCANCODE_A),
                         SDL_GetKeyFromScancode(SDL_SCANCODE_S),
                         SDL_GetKeyFromScancode(SDL_SCANCODE_D),
                         '+',
                         '-'};
    // A sign in the number row gives way to the digit, and moves to the key after 0.
    ui_keycode after_zero = SDL_GetKeyFromScancode(SDL_SCANCODE_MINUS);
    SDL_Scancode minus = SDL_GetScancodeFromKey(SDLK_MINUS);
    if (minus == SDL_SCANCODE_UNKNOWN || is_in_number_row(minus)) {
        keys[5] = after_zero;
    } else if (after_zero == '=') { // as in Czech, whose + is under 1
        keys[4] = after_zero;
    }
    keyboard_layout layout = {""};
    uint8_t *end = (uint8_t *)layout.keys;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        bool usable = is_latin() && ui_key_is_character(keys[i]);
        end += utf8proc_encode_char(usable ? keys[i] : "wasd+-"[i], end);
    }
    return layout;
}

// Events.

static void paste(ui_context *ui) {
    char *text = SDL_GetClipboardText();
    ui_step(ui, clock_steady_ms(), (ui_event){UI_EVENT_PASTE, .text = text ? text : ""});
    SDL_free(text);
}

static bool deliver(ui_context *ui, ui_event event) {
    ui_step(ui, clock_steady_ms(), event);
    char *copied = ui_collect_copied(ui);
    if (copied && SDL_SetClipboardText(copied) != 0) {
        ui_keep_copy_in_file(ui, copied);
        ui_step(ui, clock_steady_ms(), (ui_event){UI_EVENT_NONE});
    }
    free(copied);
    if (ui_collect_paste_request(ui)) {
        paste(ui);
    }
    return true;
}

static bool deliver_key(ui_context *ui, SDL_KeyboardEvent press) {
    SDL_Keysym pressed = press.keysym;
    ui_keycode key = keymap_key(pressed);
    if (key == (UI_KEY_CTRL | 'v') || (pressed.sym == SDLK_INSERT && pressed.mod & KMOD_SHIFT)) {
        if (!press.repeat) {
            paste(ui);
        }
        return true;
    }
    return key && deliver(ui, (ui_event){UI_EVENT_KEY, .key = key, .repeat = press.repeat});
}

// `press` is the key that typed it, and is zeroed for text from an input method.
static bool deliver_text(ui_context *ui, SDL_KeyboardEvent press, const char *text) {
    ui_set_composition(ui, "");
    while (*text) {
        ui_keycode key = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &key);
        if (length <= 0) {
            break;
        }
        if (!keymap_is_shortcut(press.keysym, key)) {
            deliver(ui, (ui_event){UI_EVENT_KEY, .key = key, .repeat = press.repeat,
                                   .alias = keymap_alias(press.keysym, key)});
        }
        text += length;
    }
    return true;
}

static bool deliver_composition(ui_context *ui, const char *text) {
    ui_set_composition(ui, text);
    return deliver(ui, (ui_event){UI_EVENT_NONE});
}

static bool deliver_drop(ui_context *ui, SDL_DropEvent drop) {
    deliver(ui,
            (ui_event){UI_EVENT_PASTE, .text = drop.file, .dropped = drop.type == SDL_DROPFILE});
    SDL_free(drop.file);
    return true;
}

// On a dense screen the window may be measured in larger units than its pixels.
static ui_point pixel_at(uint32_t window_id, int x, int y) {
    SDL_Window *window = SDL_GetWindowFromID(window_id);
    ui_point units = {1, 1};
    ui_point pixels = {1, 1};
    if (window) {
        SDL_GetWindowSize(window, &units.x, &units.y);
        SDL_GetWindowSizeInPixels(window, &pixels.x, &pixels.y);
    }
    return (ui_point){x * pixels.x / MAX(units.x, 1), y * pixels.y / MAX(units.y, 1)};
}

static bool deliver_button(ui_context *ui, SDL_MouseButtonEvent button) {
    return button.button <= SDL_BUTTON_RIGHT &&
           deliver(ui, (ui_event){button.state == SDL_PRESSED ? UI_EVENT_PRESS : UI_EVENT_RELEASE,
                                  .at = pixel_at(button.windowID, button.x, button.y),
                                  .button = (ui_mouse_button)(button.button - SDL_BUTTON_LEFT)});
}

static bool deliver_finger(ui_context *ui, SDL_TouchFingerEvent finger) {
    ui_point size = {0};
    SDL_Window *window = SDL_GetWindowFromID(finger.windowID);
    if (!window) { // a touchpad's, which moves the mouse
        return false;
    }
    SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
    finger_phase phase = finger.type == SDL_FINGERDOWN ? FINGER_DOWN
                         : finger.type == SDL_FINGERUP ? FINGER_UP
                                                       : FINGER_MOVE;
    ui_point at = {(int)(finger.x * (float)size.x), (int)(finger.y * (float)size.y)};
    ui_touch(ui, clock_steady_ms(), (finger_event){phase, finger.fingerId, at});
    return deliver(ui, (ui_event){UI_EVENT_NONE});
}

void events_start(ui_context *ui, bool mouse_is_finger) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, mouse_is_finger ? "1" : "0");
    if (mouse_is_finger) {
        SDL_EventState(SDL_MOUSEMOTION, SDL_IGNORE);
        SDL_EventState(SDL_MOUSEBUTTONDOWN, SDL_IGNORE);
        SDL_EventState(SDL_MOUSEBUTTONUP, SDL_IGNORE);
    }
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"); // or a composition comes in pieces
    SDL_EventState(SDL_DROPFILE, SDL_ENABLE);
    SDL_EventState(SDL_DROPTEXT, SDL_ENABLE);
    SDL_StartTextInput();
    ui_set_keyboard(ui, keymap_layout());
}

void events_place_candidates(event_state *state, const ui_context *ui, SDL_Window *window) {
    ui_rect caret = ui_caret(ui);
    ui_point at = {caret.x, caret.y};
    if (ui_is_empty(caret) || ui_same_point(at, state->caret)) {
        return;
    }
    state->caret = at;
    int units, pixels;
    SDL_GetWindowSize(window, &units, NULL);
    SDL_GetWindowSizeInPixels(window, &pixels, NULL);
    double scale = (double)units / MAX(pixels, 1);
    SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x * scale), (int)(caret.y * scale), 1,
                                     (int)(caret.height * scale)});
}

bool events_deliver(event_state *state, ui_context *ui, const SDL_Event *event) {
    ui_point pointer = {0};
    SDL_KeyboardEvent press = state->press;
    switch (event->type) {
    case SDL_KEYDOWN:
        state->press = event->key;
        return deliver_key(ui, event->key);
    case SDL_KEYUP:
        state->press = (SDL_KeyboardEvent){0};
        return false;
    case SDL_TEXTINPUT:
        state->press = (SDL_KeyboardEvent){0};
        return deliver_text(ui, press, event->text.text);
    case SDL_TEXTEDITING:
        return deliver_composition(ui, event->edit.text);
    case SDL_TEXTEDITING_EXT:
        deliver_composition(ui, event->editExt.text);
        SDL_free(event->editExt.text);
        return true;
    case SDL_KEYMAPCHANGED:
        ui_set_keyboard(ui, keymap_layout());
        return deliver(ui, (ui_event){UI_EVENT_NONE});
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return deliver_drop(ui, event->drop);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return deliver_finger(ui, event->tfinger);
    case SDL_MOUSEMOTION:
        return deliver(ui,
                       (ui_event){UI_EVENT_MOVE, .at = pixel_at(event->motion.windowID,
                                                                event->motion.x, event->motion.y)});
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return deliver_button(ui, event->button);
    case SDL_MOUSEWHEEL:
        SDL_GetMouseState(&pointer.x, &pointer.y);
        return deliver(ui, (ui_event){UI_EVENT_WHEEL,
                                      .at = pixel_at(event->wheel.windowID, pointer.x, pointer.y),
                                      .steps_down = -event->wheel.y});
    default:
        return false;
    }
}
