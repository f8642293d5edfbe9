#include "window/keymap.h"

#include <utf8proc.h>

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
bool keymap_is_shortcut(SDL_Keysym key, ui_keycode typed) {
    return key.mod & (KMOD_LALT | KMOD_GUI) ||
           (key.mod & KMOD_RALT && is_letter(key.sym) && utf8proc_tolower(typed) == key.sym);
}

ui_keycode keymap_alias(SDL_Keysym key, ui_keycode typed) {
    // Help is asked for with the sign, wherever that is.
    if (key.mod & (KMOD_RALT | KMOD_MODE) || typed == '?') {
        return 0;
    }
    bool digit = is_in_number_row(key.scancode) && !(key.mod & KMOD_SHIFT);
    // SDL may name another alphabet's keys by Latin letters, so that Greek's Q types a semicolon.
    bool renamed = is_letter(key.sym) && !is_letter(utf8proc_tolower(typed));
    return digit || renamed || !is_latin() || is_of_another_alphabet(typed) ? us_character(key) : 0;
}

keyboard_layout keymap_layout(void) {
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
