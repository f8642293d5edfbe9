#include "browser.h"

#include "art/paint.h"
#include "base/memory.h"
#include "cli/launch.h"
#include "page.h"
#include "platform/clock.h"
#include "platform/exchange.h"
#include "platform/worker.h"
#include "scenes/screen_text.h"
#include "sound/sound.h"
#include "ui/app.h"
#include "widgets/bindings.h"
#include "widgets/clipboard.h"
#include "widgets/panels.h"

#include <utf8proc.h>

// The browser's frames don't keep to our milliseconds. A step that is nearly due is taken now,
// or it would be a whole frame late.
enum { EARLY_MS = 4 };

static struct {
    launch_options options;
    const char *site;
    launched_game game;
    ui_context *ui;
    sound_system *sound;
    art_painter painter;
    cairo_surface_t *picture;
    damage_map damage;
    uint32_t *rgba; // an stb_ds array
    bool changed, full_screen;
} tab;

// Whatever the screens ask of the browser is passed on at once, since it allows the clipboard, full
// screen and a phone's keyboard only while it is telling of the player's own action.
static void after_step(void) {
    tab.changed = true;
    char *copied = ui_collect_copied(tab.ui);
    if (copied) {
        page_copy(copied);
    }
    free(copied);
    if (ui_collect_paste_request(tab.ui)) {
        page_ask_for_paste();
    }
    if (ui_preferences(tab.ui)->full_screen != tab.full_screen) {
        tab.full_screen = !tab.full_screen;
        page_ask_for_full_screen(tab.full_screen);
    }
    ui_rect caret = ui_caret(tab.ui);
    page_follow_caret(caret.x, caret.y, ui_is_empty(caret) ? 0 : caret.height,
                      (int)ui_wanted_keyboard(tab.ui));
}

static void deliver(ui_event event) {
    ui_step(tab.ui, clock_steady_ms(), event);
    after_step();
}

static void refresh(void) {
    deliver((ui_event){UI_EVENT_NONE});
}

const char *browser_open(const char *site, const char *home_server, const char *server,
                         const char *shared_world) {
    static reason why;
    server = *shared_world && !*server ? home_server : server;
    tab.options.server = *server ? memory_copy_text(server) : NULL;
    tab.options.shared_world = *shared_world ? memory_copy_text(shared_world) : NULL;
    if (!launch_open(&tab.game, &tab.options, &why)) {
        return why.text;
    }
    if (*home_server && !*server && !account_use_server(tab.game.who, home_server, NULL, &why)) {
        return why.text;
    }
    app_use_site(tab.game.screens.context, tab.site = memory_copy_text(site));
    painter_open(&tab.painter, 1, 1);
    art_hurry(tab.painter.art, PAINTER_BAKING_US);
    tab.ui = ui_open(tab.game.screens, &tab.painter.display);
    tab.sound = sound_open(tab.ui);
    return NULL;
}

void browser_open_link(const char *fragment) {
    app_open_link(tab.game.screens.context, fragment);
    ui_wake_in(tab.ui, 0);
}

bool browser_shows_link(void) {
    return app_shows_link(tab.game.screens.context);
}

bool browser_asks_whether_to_quit(void) {
    return app_asks_whether_to_quit(tab.game.screens.context);
}

bool browser_take_quit(void) {
    bool quit = ui_has_quit(tab.ui);
    if (quit) {
        ui_take_back_quit(tab.ui);
        refresh();
    }
    return quit;
}

// The page is then loaded afresh, so the pictures are left as they are.
void browser_close(void) {
    sound_close(tab.sound);
    ui_close(tab.ui);
    (void)launch_close(&tab.game, NULL); // to memory, and the page knows how storing that goes
}

// Painting.

void browser_resize(int width, int height, double density, bool touch) {
    tab.painter.density = density;
    tab.painter.touch = touch;
    painter_resize(&tab.painter, width, height);
    cairo_surface_destroy(tab.picture);
    tab.picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    damage_forget(&tab.damage);
    refresh();
}

// In bands, so that the copy is small and still in the processor's cache when the page takes it.
static void send_pixels(cairo_rectangle_int_t box) {
    enum { BAND_ROWS = 128 };
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(tab.picture);
    int pitch = cairo_image_surface_get_stride(tab.picture) / (int)sizeof *pixels;
    arrsetlen(tab.rgba, (size_t)box.width * BAND_ROWS);
    for (int top = box.y; top < box.y + box.height; top += BAND_ROWS) {
        int rows = MIN(BAND_ROWS, box.y + box.height - top);
        for (int y = 0; y < rows; y++) {
            const uint32_t *restrict from = pixels + (top + y) * pitch + box.x;
            uint32_t *restrict to = tab.rgba + y * box.width;
            for (int x = 0; x < box.width; x++) {
                to[x] = 0xFF000000 | (from[x] & 0xFF) << 16 | (from[x] & 0xFF00) |
                        (from[x] >> 16 & 0xFF);
            }
        }
        page_show(tab.rgba, box.x, top, box.width, rows);
    }
}

static bool paint(void) {
    draw_list drawing = ui_drawing(tab.ui);
    cairo_region_t *region = painter_damage(&tab.painter, &tab.damage, drawing);
    int parts = cairo_region_num_rectangles(region);
    if (parts) {
        cairo_t *cairo = cairo_create(tab.picture);
        painter_paint(&tab.painter, cairo, drawing, region);
        cairo_destroy(cairo);
        cairo_surface_flush(tab.picture);
    }
    for (int i = 0; i < parts; i++) {
        cairo_rectangle_int_t part;
        cairo_region_get_rectangle(region, i, &part);
        send_pixels(part);
    }
    cairo_region_destroy(region);
    return parts;
}

bool browser_frame(void) {
    if (clock_steady_ms() + EARLY_MS >= ui_wake_time(tab.ui)) {
        refresh();
    }
    if (painter_follow(&tab.painter, ui_preferences(tab.ui))) {
        damage_forget(&tab.damage);
        refresh();
    }
    bool painted = tab.changed && paint();
    tab.changed = tab.painter.behind;
    if (sound_update(tab.sound, tab.ui, false)) {
        refresh();
    }
    return painted;
}

int browser_work(void) {
    return workers_run();
}

char *browser_screen_text(void) {
    return screen_text(ui_drawing(tab.ui));
}

// Events.

static ui_keycode key_named(const char *name, bool shift) {
    static const struct {
        const char *theirs;
        ui_keycode ours;
    } named[] = {{"Escape", UI_KEY_ESCAPE},  {"Delete", UI_KEY_DELETE},
                 {"ArrowUp", UI_KEY_UP},     {"ArrowDown", UI_KEY_DOWN},
                 {"ArrowLeft", UI_KEY_LEFT}, {"ArrowRight", UI_KEY_RIGHT},
                 {"PageUp", UI_KEY_PAGE_UP}, {"PageDown", UI_KEY_PAGE_DOWN}};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (text_equal(name, named[i].theirs)) {
            return named[i].ours;
        }
    }
    ui_keycode key = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)name, -1, &key);
    if (length > 0 && !name[length]) {
        return ui_key_is_character(key) ? key : 0;
    }
    key = ui_key_named(name);
    return key == UI_KEY_TAB && shift ? UI_KEY_BACK_TAB : key;
}

bool browser_key(const char *name, bool ctrl, bool shift, bool repeat, int alias) {
    ui_keycode key = key_named(name, shift);
    // The browser itself fills the screen, and turns Ctrl+V into a paste.
    if (!key || key == KEY_FULL_SCREEN || (ctrl && (key == 'v' || !exchange_passes_ctrl(key)))) {
        return false;
    }
    if (key != KEY_SCREENSHOT) {
        deliver((ui_event){UI_EVENT_KEY, .key = ctrl ? UI_KEY_CTRL | key : key, .repeat = repeat,
                           .alias = alias});
    } else if (!repeat) {
        painter_save_screenshot(tab.picture, tab.ui);
        refresh();
    }
    return true;
}

void browser_set_keyboard(const char *layout_keys) {
    keyboard_layout layout;
    text_copy(layout.keys, sizeof layout.keys, layout_keys);
    ui_set_keyboard(tab.ui, layout);
    refresh();
}

void browser_compose(const char *text) {
    ui_set_composition(tab.ui, text);
    refresh();
}

void browser_paste(const char *text, bool is_dropped_file) {
    deliver((ui_event){UI_EVENT_PASTE, .text = text, .dropped = is_dropped_file});
}

void browser_move(int x, int y) {
    deliver((ui_event){UI_EVENT_MOVE, .at = {x, y}});
}

void browser_button(int x, int y, int button, bool pressed) {
    deliver((ui_event){pressed ? UI_EVENT_PRESS : UI_EVENT_RELEASE, .at = {x, y},
                       .button = (ui_mouse_button)button});
}

void browser_wheel(int x, int y, int steps_down) {
    deliver((ui_event){UI_EVENT_WHEEL, .at = {x, y}, .steps_down = steps_down});
}

void browser_finger(int phase, int id, int x, int y) {
    ui_touch(tab.ui, clock_steady_ms(), (finger_event){(finger_phase)phase, id, {x, y}});
    after_step();
}

void browser_note_full_screen(bool full_screen) {
    ui_preferences(tab.ui)->full_screen = tab.full_screen = full_screen;
    refresh();
}

void browser_warn(const char *text) {
    ui_toast(tab.ui, UI_WARNING, "%s", text);
    refresh();
}
