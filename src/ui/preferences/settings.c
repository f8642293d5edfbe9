#include "ui/preferences/settings.h"

#include "base/memory.h"
#include "platform/paths.h"
#include "ui/preferences/file.h"
#include "ui/preferences/pages.h"

enum { SAVE_DELAY_MS = 400 }; // so that dragging a slider is one write

typedef enum { PAGE_SOUND, PAGE_DISPLAY, PAGE_KEYS, PAGE_FAULTS, PAGE_COUNT } settings_page;

struct game_settings {
    file_path path; // empty if there is nowhere to keep them
    reason *faults; // in the file as it was loaded
    reason unsaved; // empty unless the last save failed
    preferences saved, latest;
    bool loaded, save_due;
    int64_t save_at;

    bool open;
    settings_page page;
    sound_page sound;
    keys_page keys;
    int display_row, first_fault_line;
};

game_settings *game_settings_open(void) {
    game_settings *self = NEW(game_settings);
    self->saved = file_of_config("settings.conf", &self->path, &self->unsaved)
                      ? preferences_load(self->path.text, &self->faults)
                      : preferences_default();
    self->latest = self->saved;
    return self;
}

static bool save(game_settings *self) {
    self->save_due = false;
    if (!*self->path.text ||
        !preferences_save(self->path.text, &self->saved, &self->latest, &self->unsaved)) {
        return false;
    }
    self->saved = self->latest;
    self->unsaved.text[0] = '\0';
    return true;
}

void game_settings_close(game_settings *self) {
    if (!preferences_equal(&self->saved, &self->latest) && !save(self)) {
        fprintf(stderr, "starjar: Settings not saved. %s\n", self->unsaved.text);
    }
    arrfree(self->faults);
    free(self);
}

static void hand_over(game_settings *self, ui_context *ui) {
    self->loaded = true;
    *ui_preferences(ui) = self->latest;
    int count = LENGTH(self->faults);
    if (count > 0) {
        ui_toast(ui, UI_WARNING, "settings.conf: %s%s", self->faults[0].text,
                 count > 1 ? ui_format(ui, " Settings lists %d more.", count - 1) : "");
    }
}

void game_settings_begin_frame(game_settings *self, ui_context *ui) {
    if (!self->loaded) {
        hand_over(self, ui);
    }
    ui_follow_keyboard(ui);
}

static void draw_faults(game_settings *self, ui_context *ui, ui_rect area) {
    enum { MOST_SHOWN = 50 };
    const char *text = "These were left out when the file was read. The rest of it applies.";
    for (int i = 0; i < MIN(LENGTH(self->faults), MOST_SHOWN); i++) {
        text = ui_format(ui, "%s\n%s", text, self->faults[i].text);
    }
    if (LENGTH(self->faults) > MOST_SHOWN) {
        text = ui_format(ui, "%s\nAnd %d more.", text, LENGTH(self->faults) - MOST_SHOWN);
    }
    ui_scrolling_text(ui, area, UI_BODY, text, &self->first_fault_line);
}

static void draw_file_note(const game_settings *self, ui_context *ui, ui_rect *area) {
    bool failed = *self->unsaved.text;
    const char *text = failed ? ui_format(ui, "Not saved! %s", self->unsaved.text)
                              : ui_format(ui, "Kept in %s", self->path.text);
    ui_style style = UI_SMALL | (failed ? UI_BAD : UI_MUTED);
    int height =
        failed ? ui_paragraph_height(ui, area->width, style, text) : ui_line_height(ui, style);
    ui_rect box = ui_take_bottom(ui, area, height);
    if (failed) {
        ui_paragraph(ui, &box, style, text);
    } else {
        ui_text(ui, box, style, "%s", text);
    }
}

static void draw_dialog(game_settings *self, ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Settings", ui_size(ui, 72, 700), ui_size(ui, 19, 480));
    const char *names[PAGE_COUNT] = {"Sound", "Display", "Keys",
                                     ui_format(ui, "Faults (%d)", LENGTH(self->faults))};
    ui_rect tabs = ui_take_top(ui, &area, ui_size(ui, 1, 34));
    ui_cut_top(&area, ui_size(ui, 1, 0));
    settings_page shown = self->page;
    for (settings_page page = 0; page < (self->faults ? PAGE_COUNT : PAGE_FAULTS); page++) {
        if (ui_tab(ui, &tabs, '1' + (ui_keycode)page, names[page], page == shown)) {
            self->page = page;
        }
    }
    draw_file_note(self, ui, &area);
    if (shown == PAGE_SOUND) {
        sound_page_draw(&self->sound, ui, area);
    } else if (shown == PAGE_DISPLAY) {
        display_page_draw(&self->display_row, ui, area);
    } else if (shown == PAGE_KEYS) {
        keys_page_draw(&self->keys, ui, area);
    } else {
        draw_faults(self, ui, area);
    }
    self->open = !ui_end_top_dialog(ui);
}

static void keep_saved(game_settings *self, ui_context *ui) {
    if (!preferences_equal(&self->latest, ui_preferences(ui))) {
        self->latest = *ui_preferences(ui);
        self->save_due = true;
        self->save_at = ui_now(ui) + SAVE_DELAY_MS;
    }
    if (self->save_due && ui_now(ui) < self->save_at) {
        ui_wake_in(ui, self->save_at - ui_now(ui));
    } else if (self->save_due && !save(self)) {
        ui_toast(ui, UI_BAD, "Settings not saved. %s", self->unsaved.text);
    }
}

void game_settings_end_frame(game_settings *self, ui_context *ui) {
    if (ui_collect_settings_request(ui)) {
        self->open = true;
        self->page = PAGE_SOUND;
    }
    keep_saved(self, ui);
    if (self->open) {
        draw_dialog(self, ui);
    }
}
