#include "window/window.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/desktop.h"
#include "platform/files.h"
#include "platform/signals.h"
#include "platform/worker.h"
#include "scenes/screen_text.h"
#include "sound/sound.h"
#include "window/display.h"
#include "window/events.h"

#include <setjmp.h>

// SDL's wait can't watch another descriptor, so it is cut short this often to look for signals.
enum { SIGNAL_CHECK_MS = 200, LONGEST_BURST_MS = 30 };

struct window {
    window_display display;
    ui_context *ui;
    event_state events;
    sound_system *sound;
    bool stopped, changed, hidden, lost;
    int work_in_ms; // until workers_run is due
    const char *text_path;
    uint64_t text_hash;
    FILE *frame_log;
};

// Nothing speaks to the display during ui_step, so the jump never leaves the app in the middle of
// one.
static jmp_buf display_lost;

static void leave_lost_display(void) {
    longjmp(display_lost, 1);
}

static void refresh(window *self) {
    ui_step(self->ui, clock_steady_ms(), (ui_event){UI_EVENT_NONE});
    self->changed = true;
}

static void handle_window_event(window *self, int kind) {
    if (kind == SDL_WINDOWEVENT_SIZE_CHANGED) {
        display_fit(&self->display);
    } else if (kind == SDL_WINDOWEVENT_EXPOSED) {
        damage_forget(&self->display.damage);
    } else if (kind == SDL_WINDOWEVENT_LEAVE && !SDL_GetMouseState(NULL, NULL)) {
        ui_step(self->ui, clock_steady_ms(), (ui_event){UI_EVENT_MOVE, .at = {-1, -1}});
    }
    self->hidden =
        SDL_GetWindowFlags(self->display.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    self->display.painter.display.frame_ms = self->hidden ? 0 : PAINTER_FRAME_MS;
    refresh(self);
}

// These two work over any screen or dialog, and a held key doesn't repeat them.
static bool take_own_key(window *self, const SDL_KeyboardEvent *press) {
    ui_keycode key = keymap_key(press->keysym);
    if (key == KEY_FULL_SCREEN && !press->repeat) {
        ui_preferences(self->ui)->full_screen = !self->display.full_screen;
    } else if (key == KEY_SCREENSHOT && !press->repeat) {
        painter_save_screenshot(self->display.picture, self->ui);
    }
    return key == KEY_FULL_SCREEN || key == KEY_SCREENSHOT;
}

static void ask_to_quit(window *self) {
    ui_ask_to_quit(self->ui);
    refresh(self);
    if (self->hidden && !ui_has_quit(self->ui)) {
        SDL_RestoreWindow(self->display.window); // so that the question is seen
    }
}

static void handle(window *self, const SDL_Event *event) {
    if (event->type == SDL_QUIT) {
        ask_to_quit(self);
    } else if (event->type == SDL_WINDOWEVENT) {
        handle_window_event(self, event->window.event);
    } else if (event->type == SDL_KEYDOWN && take_own_key(self, &event->key)) {
        refresh(self);
    } else {
        self->changed |= events_deliver(&self->events, self->ui, event);
    }
}

static void handle_events(window *self, int most_wait_ms) {
    int64_t wait =
        self->changed ? 0 : MIN(ui_wake_time(self->ui) - clock_steady_ms(), self->work_in_ms);
    SDL_Event event;
    bool waiting = SDL_WaitEventTimeout(&event, (int)CLAMP_TO(wait, 0, most_wait_ms));
    int64_t deadline = clock_steady_ms() + LONGEST_BURST_MS;
    while (waiting) {
        handle(self, &event);
        waiting = clock_steady_ms() < deadline && SDL_PollEvent(&event);
    }
    if (self->display.desktop && desktop_lost_window(self->display.desktop)) {
        leave_lost_display();
    }
    int number = signals_next();
    if (signals_is_interrupt(number)) {
        ask_to_quit(self);
    } else {
        self->stopped |= signals_is_stop(number);
    }
    if (clock_steady_ms() >= ui_wake_time(self->ui)) {
        refresh(self);
    }
}

static void show(window *self) {
    events_place_candidates(&self->events, self->ui, self->display.window);
    draw_list drawing = ui_drawing(self->ui);
    if (!display_show(&self->display, drawing)) {
        return;
    }
    if (self->text_path && !self->display.painter.behind) {
        screen_text_write(self->text_path, drawing, &self->text_hash);
    }
    if (self->frame_log) {
        screen_text_log_frame(self->frame_log, clock_steady_ms(), drawing);
    }
}

static bool is_open(const window *self) {
    return !self->stopped && !ui_has_quit(self->ui);
}

window *window_open(ui_app app, reason *why) {
    signals_catch_stops();
    desktop_overlook_errors(); // first, since SDL goes back to this while shutting down
    window *self = NEW(window);
    if (!display_open(&self->display, why)) {
        free(self);
        return NULL;
    }
    self->text_path = getenv("STARJAR_SCREEN_TEXT");
    const char *log_path = getenv("STARJAR_FRAME_LOG");
    self->frame_log = log_path ? file_open(log_path, FILE_TO_REPLACE) : NULL;
    self->ui = ui_open(app, &self->display.painter.display);
    events_start(self->ui, self->display.painter.touch);
    self->sound = sound_open(self->ui);
    desktop_on_loss(leave_lost_display);
    refresh(self);
    return self;
}

static void update(window *self) {
    if (display_follow(&self->display, ui_preferences(self->ui))) {
        refresh(self);
    }
    if (self->changed && !self->hidden) {
        show(self);
    }
    self->changed = self->display.painter.behind && !self->hidden;
    if (sound_update(self->sound, self->ui, self->hidden)) {
        refresh(self);
    }
    self->work_in_ms = workers_run();
}

bool window_frame(window *self, int most_wait_ms) {
    if (setjmp(display_lost) != 0) {
        self->lost = true;
        return false;
    }
    handle_events(self, most_wait_ms);
    if (is_open(self)) {
        update(self);
    }
    return is_open(self);
}

void window_close(window *self) {
    sound_close(self->sound);
    if (setjmp(display_lost) == 0) {
        if (!self->lost) {
            display_hang_up(&self->display);
        }
    }
    desktop_on_loss(NULL);
    ui_close(self->ui);
    display_free(&self->display);
    if (self->frame_log) {
        fclose(self->frame_log);
    }
    free(self);
}

bool window_run(ui_app app, reason *why) {
    window *self = window_open(app, why);
    if (!self) {
        return false;
    }
    while (window_frame(self, SIGNAL_CHECK_MS)) {
    }
    window_close(self);
    return true;
}
