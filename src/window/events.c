#include "window/events.h"

#include "platform/clock.h"
#include "widgets/clipboard.h"

#include <utf8proc.h>

ui_keycode events_key(SDL_Keysym key) {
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
    // Other characters come as text, which knows the keyboard's layout.
    bool letter = key.sym >= SDLK_a && key.sym <= SDLK_z;
    return letter && key.mod & KMOD_CTRL && !(key.mod & KMOD_ALT) ? UI_KEY_CTRL | key.sym : 0;
}

static void paste(ui_context *ui) {
    char *text = SDL_GetClipboardText();
    ui_step(ui, clock_steady_ms(), (ui_event){UI_EVENT_PASTE, .text = text ? text : ""});
    SDL_free(text);
}

static bool deliver(ui_context *ui, ui_event event) {
    ui_step(ui, clock_steady_ms(), event);
    char *copied = ui_collect_copied(ui);
    if (copied) {
        SDL_SetClipboardText(copied);
        free(copied);
    }
    if (ui_collect_paste_request(ui)) {
        paste(ui);
    }
    return true;
}

static bool deliver_key(ui_context *ui, SDL_Keysym pressed) {
    ui_keycode key = events_key(pressed);
    if (key == (UI_KEY_CTRL | 'v') || (pressed.sym == SDLK_INSERT && pressed.mod & KMOD_SHIFT)) {
        paste(ui);
        return true;
    }
    return key && deliver(ui, (ui_event){UI_EVENT_KEY, .key = key});
}

static bool deliver_text(ui_context *ui, const char *text) {
    while (*text) {
        ui_keycode key = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &key);
        if (length <= 0) {
            break;
        }
        deliver(ui, (ui_event){UI_EVENT_KEY, .key = key});
        text += length;
    }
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

bool events_deliver(ui_context *ui, const SDL_Event *event) {
    ui_point pointer = {0};
    switch (event->type) {
    case SDL_KEYDOWN:
        return deliver_key(ui, event->key.keysym);
    case SDL_TEXTINPUT:
        return deliver_text(ui, event->text.text);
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
