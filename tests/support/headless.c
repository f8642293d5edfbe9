#include "support/headless.h"

#include "base/memory.h"
#include "platform/worker.h"
#include "widgets/backend.h"
#include "widgets/clipboard.h"

#include <utf8proc.h>

struct headless {
    ui_display display;
    ui_context *ui;
    int64_t now;
    char *text;
    bool work_is_put_off;
};

static void feed(headless *screen, ui_event event) {
    ui_step(screen->ui, screen->now, event);
    if (!screen->work_is_put_off) {
        workers_run();
    }
}

static headless *open_on(ui_app app, ui_display display) {
    headless *screen = NEW(headless);
    screen->display = display;
    screen->ui = ui_open(app, &screen->display);
    feed(screen, (ui_event){UI_EVENT_NONE});
    return screen;
}

headless *headless_open(ui_app app, int columns, int rows) {
    return open_on(app, ui_cell_display(columns, rows));
}

static int measure_pixels(void *measurer, ui_style style, const char *text) {
    static const int tenths[UI_FONT_COUNT] = {74, 82, 63, 66, 76, 118, 146, 170, 226};
    (void)measurer;
    int characters = 0;
    while (*text) {
        characters += ui_next_character(&text);
    }
    return characters * tenths[style & UI_FONT_MASK] / 10;
}

static ui_display pixel_display(int width, int height, bool compact) {
    return (ui_display){width,
                        height,
                        .scale = 1,
                        .frame_ms = compact ? 100 : 16,
                        .line_heights = {22, 22, 18, 18, 16, 28, 36, 40, 48},
                        .measure = measure_pixels,
                        .compact = compact};
}

headless *headless_open_compact(ui_app app, int width, int height) {
    return open_on(app, pixel_display(width, height, true));
}

headless *headless_open_window(ui_app app, int width, int height) {
    return open_on(app, pixel_display(width, height, false));
}

ui_context *headless_ui(const headless *screen) {
    return screen->ui;
}

void headless_touch(headless *screen, finger_phase phase, int id, ui_point at) {
    ui_touch(screen->ui, screen->now, (finger_event){phase, id, at});
}

void headless_close(headless *screen) {
    ui_close(screen->ui);
    arrfree(screen->text);
    free(screen);
}

void headless_put_off_work(headless *screen, bool put_off) {
    screen->work_is_put_off = put_off;
}

void headless_press(headless *screen, ui_keycode key) {
    feed(screen, (ui_event){UI_EVENT_KEY, .key = key});
}

void headless_hold(headless *screen, ui_keycode key, int repeats) {
    for (int i = 0; i <= repeats; i++) {
        feed(screen, (ui_event){UI_EVENT_KEY, .key = key, .repeat = i > 0});
    }
}

void headless_type(headless *screen, const char *text) {
    while (*text) {
        ui_keycode key = 0;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)text, -1, &key);
        assert(length > 0);
        text += length;
        headless_press(screen, key);
    }
}

void headless_paste(headless *screen, const char *text) {
    feed(screen, (ui_event){UI_EVENT_PASTE, .text = text});
}

void headless_drop(headless *screen, const char *path) {
    feed(screen, (ui_event){UI_EVENT_PASTE, .text = path, .dropped = true});
}

char *headless_copied(headless *screen) {
    return ui_collect_copied(screen->ui);
}

void headless_drag(headless *screen, ui_point from, ui_point to) {
    feed(screen, (ui_event){UI_EVENT_PRESS, .at = from});
    feed(screen, (ui_event){UI_EVENT_RELEASE, .at = to});
}

void headless_click_at(headless *screen, ui_point point) {
    headless_drag(screen, point, point);
}

void headless_wheel(headless *screen, ui_point point, int steps_down) {
    feed(screen, (ui_event){UI_EVENT_WHEEL, .at = point, .steps_down = steps_down});
}

const draw_command *headless_find(const headless *screen, const char *wanted) {
    draw_list drawing = ui_drawing(screen->ui);
    for (int i = drawing.count - 1; i >= 0; i--) {
        const char *label = drawing.commands[i].text;
        if (label && strstr(label, wanted)) {
            return &drawing.commands[i];
        }
    }
    return NULL;
}

bool headless_click(headless *screen, const char *label) {
    const draw_command *found = headless_find(screen, label);
    if (found) {
        headless_click_at(screen, ui_middle(found->box));
    }
    return found != NULL;
}

int headless_wait(headless *screen, int64_t milliseconds) {
    int64_t end = screen->now + milliseconds;
    int frames = 0;
    for (; ui_wake_time(screen->ui) <= end && !ui_has_quit(screen->ui); frames++) {
        screen->now = ui_wake_time(screen->ui);
        feed(screen, (ui_event){UI_EVENT_NONE});
    }
    screen->now = end;
    return frames;
}

const char *headless_text(headless *screen) {
    arrfree(screen->text);
    draw_list drawing = ui_drawing(screen->ui);
    for (int i = 0; i < drawing.count; i++) {
        const char *label = drawing.commands[i].text;
        for (; label && *label; label++) {
            arrput(screen->text, *label);
        }
        if (label) {
            arrput(screen->text, '\n');
        }
    }
    arrput(screen->text, '\0');
    return screen->text;
}

bool headless_sees(headless *screen, const char *text) {
    return headless_find(screen, text) != NULL;
}

bool headless_has_quit(const headless *screen) {
    return ui_has_quit(screen->ui);
}
