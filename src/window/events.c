#include "window/events.h"

#include "platform/clock.h"
#include "widgets/clipboard.h"
#include "window/keymap.h"

#include <utf8proc.h>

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

void events_start(ui_context *ui) {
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
