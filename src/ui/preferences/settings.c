#include "ui/preferences/settings.h"

#include "platform/exchange.h"
#include "platform/paths.h"
#include "ui/core/stage.h"
#include "ui/preferences/file.h"

// The pages of the settings dialog. Each may open a dialog of its own.

typedef struct {
    int row;
    bool choosing_folder;
    ui_field folder;
    reason refusal;
} sound_page;

typedef struct {
    ui_table_state table;
    enum { REBIND_NOTHING, REBIND_LISTENING, REBIND_CLASHED, REBIND_RESETTING } step;
    preferences swapped; // on offer after a clash
    reason refusal;
} keys_page;

// The tune player, the volumes and the player's folder of music.

static void draw_player(ui_context *ui, ui_rect *area) {
    const char *silence = ui_silence(ui);
    if (silence) {
        ui_banner(ui, area, UI_INFO, silence);
        return;
    }
    const ui_tunes *tunes = ui_tune_player(ui);
    bool paused = ui_preferences(ui)->music_paused;
    ui_rect row = ui_panel(ui, ui_top_pane(ui, area, ui_size(ui, 4, 76)), NULL);
    if (ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 12, 110, 60)),
                  BUTTON("Skip", ACTION_MUSIC_SKIP, "skip"))) {
        ui_skip_tune(ui);
    }
    ui_button_spec play = {paused ? "Play" : "Pause", ACTION_MUSIC_PAUSE, paused ? "play" : "pause",
                           .primary = true};
    if (ui_button(ui, ui_take_right(ui, &row, ui_size_or(ui, 13, 120, 68)), play)) {
        ui_toggle_music(ui);
    }
    ui_line(ui, &row, UI_HEADING, "%s", tunes->title);
    ui_line(ui, &row, UI_SMALL | UI_MUTED, "%s, tune %d of %d", paused ? "Paused" : "Playing",
            tunes->track, tunes->track_count);
}

static void draw_folder_dialog(sound_page *self, ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Your music", ui_size(ui, 60, 560), ui_size(ui, 8, 200));
    ui_paragraph(ui, &area, UI_MUTED,
                 "A folder of OGG, MP3 or FLAC files, which play before the game's own tunes. "
                 "Leave it empty for none.");
    ui_cut_top(&area, ui_size(ui, 1, 10));
    if (ui_text_field(ui, row_above(ui, &area), &self->folder, "~/Music")) {
        self->refusal.text[0] = '\0';
    }
    bool chosen = button_below(ui, &area, ENTER_BUTTON("Use this folder", "use"));
    ui_paragraph(ui, &area, UI_SMALL | UI_BAD, self->refusal.text);
    const char *typed = self->folder.text;
    file_path unquoted = path_as_typed(typed); // as a file manager or a terminal gives it
    if (chosen && !file_is_folder(file_from_home(typed).text) && file_is_folder(unquoted.text)) {
        typed = unquoted.text;
    }
    file_path folder = file_from_home(typed);
    if (chosen && *typed && !file_is_folder(folder.text)) {
        reason_set(&self->refusal, "There is no folder at %s.", typed);
        chosen = false;
    } else if (chosen) {
        // A relative path would mean something else when the game is started from elsewhere.
        bool relative = *typed && !path_is_absolute(folder.text);
        preferences *all = ui_preferences(ui);
        text_copy(all->music_folder, sizeof all->music_folder,
                  relative ? file_behind_links(typed).text : typed);
    }
    self->choosing_folder = !ui_end_dialog(ui) && !chosen;
}

static void draw_folder_note(ui_context *ui, ui_rect area) {
    const ui_tunes *tunes = ui_tune_player(ui);
    area = ui_inset(area, ui_size(ui, 1, 12), ui_size(ui, 0, 6));
    if (tunes->own_count > 0) {
        ui_line(ui, &area, UI_SMALL | UI_MUTED, "Your tunes: %d found, %d skipped.",
                tunes->own_count, tunes->skipped_count);
    }
    ui_paragraph(ui, &area, UI_SMALL | UI_WARNING, tunes->trouble.text);
}

static void sound_page_draw(sound_page *self, ui_context *ui, ui_rect area) {
    static const char *const names[VOLUME_COUNT] = {"All sound", "Music", "Effects", "Ambience"};
    preferences *chosen = ui_preferences(ui);
    draw_player(ui, &area);
    ui_cut_top(&area, ui_size(ui, 1, 0));
    ui_form form = ui_begin_form(ui, &area, &self->row, VOLUME_COUNT + exchange_is_by_path());
    for (ui_volume volume = 0; volume < VOLUME_COUNT; volume++) {
        ui_form_slider(&form, names[volume], &chosen->volumes[volume]);
    }
    if (exchange_is_by_path() &&
        ui_form_link(&form, "Your music folder",
                     *chosen->music_folder ? chosen->music_folder : "Choose a folder")) {
        *self = (sound_page){self->row, .choosing_folder = true};
        text_copy(self->folder.text, sizeof self->folder.text, chosen->music_folder);
    }
    draw_folder_note(ui, area);
    if (self->choosing_folder) {
        draw_folder_dialog(self, ui);
    }
}

static void explain(ui_context *ui, ui_rect *area, const char *text) {
    ui_rect row = ui_inset(ui_cut_top(area, ui_size_or(ui, 2, 42, 44)), ui_size(ui, 1, 12),
                           ui_size(ui, 0, 4));
    ui_line(ui, &row, UI_SMALL | UI_MUTED, "%s", text);
}

static void display_page_draw(int *row, ui_context *ui, ui_rect area) {
    enum { ROW_COUNT = 6 };
    preferences *chosen = ui_preferences(ui);
    ui_form form = ui_begin_form(ui, &area, row, ROW_COUNT);
    ui_form_stepper(&form, "Interface scale", &chosen->scale, UI_LEAST_SCALE, UI_MOST_SCALE);
    explain(ui, &area, "Above 100% the window grows too, as far as the desktop allows.");
    ui_form_switch(&form, "Full screen", &chosen->full_screen);
    explain(ui, &area, "The window fills the display. F11 does the same on any screen.");
    ui_form_switch(&form, "Reduced motion", &chosen->reduced_motion);
    explain(ui, &area, "Stills what moves only for show, such as fireworks and pulses.");
    ui_form_switch(&form, "Colour-blind palette", &chosen->color_blind);
    explain(ui, &area, "Tells good from bad without relying on red and green.");
    ui_form_switch(&form, "Scientific numbers", &chosen->scientific);
    explain(ui, &area, "Powers of ten in place of K, M, B, T, Qa, Qi, Sx, Sp, Oc, No, Dc.");
    ui_form_switch(&form, "Always the next step", &chosen->next_step);
    explain(ui, &area, "The line above the keys says what to press, in place of goals.");
}

// The list of actions, and the dialogs that rebind them.

// Binds the key, or says why not. Where one action stands in the way, it offers a swap.
static void try_key(keys_page *self, ui_context *ui, ui_keycode key) {
    preferences *chosen = ui_preferences(ui);
    action_id action = ACTION_FIRST + self->table.selected;
    self->step = REBIND_LISTENING;
    if (!bindings_allow(key, &self->refusal)) {
        return;
    }
    self->swapped = *chosen;
    bindings_set(&self->swapped, action, key);
    action_id other = bindings_clash(&self->swapped, action);
    if (other == ACTION_NONE) {
        *chosen = self->swapped;
        self->step = REBIND_NOTHING;
        return;
    }
    ui_cue(ui, CUE_REFUSAL);
    ui_keycode left = bindings_key(chosen, action);
    bindings_set(&self->swapped, other, left);
    bool swappable = bindings_clash(&self->swapped, action) == ACTION_NONE &&
                     bindings_clash(&self->swapped, other) == ACTION_NONE;
    reason_set(&self->refusal, "%s is already the key for %s (%s). %s", ui_key_name(key).text,
               action_get(other)->title, key_group_title(action_get(other)->group),
               swappable ? ui_format(ui, "A swap would give that %s.", ui_key_name(left).text)
                         : "Press another, or change that one first.");
    self->step = swappable ? REBIND_CLASHED : REBIND_LISTENING;
}

static void draw_rebinding(keys_page *self, ui_context *ui) {
    const action_def *action = action_get(ACTION_FIRST + self->table.selected);
    ui_rect area = ui_begin_dialog(ui, action->title, ui_size(ui, 50, 440), ui_size(ui, 6, 140));
    ui_line(ui, &area, UI_STRONG, "Press the new key.");
    ui_paragraph(ui, &area, UI_WARNING, self->refusal.text);
    if (self->step == REBIND_CLASHED &&
        button_below(ui, &area, ENTER_BUTTON("Swap them", "swap"))) {
        *ui_preferences(ui) = self->swapped;
        self->step = REBIND_NOTHING;
    }
    bool cancelled = ui_key(ui, UI_KEY_ESCAPE, "cancel");
    ui_keycode key = ui_take_any_key(ui);
    if (key) {
        try_key(self, ui, key);
    }
    if (ui_end_dialog(ui) || cancelled) {
        self->step = REBIND_NOTHING;
    }
}

static void draw_resetting(keys_page *self, ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Reset all keys?", ui_size(ui, 44, 400), ui_size(ui, 3, 90));
    ui_paragraph(ui, &area, UI_MUTED, "Every action gets its usual key back.");
    bool sure = button_below(ui, &area, ENTER_BUTTON("Reset them", "reset"));
    if (sure) {
        preferences usual = bindings_usual(ui_preferences(ui));
        memcpy(ui_preferences(ui)->keys, usual.keys, sizeof usual.keys);
    }
    if (ui_end_dialog(ui) || sure) {
        self->step = REBIND_NOTHING;
    }
}

static bool draw_list(keys_page *self, ui_context *ui, ui_rect area) {
    static const ui_column columns[] = {
        {"Where", 11}, {"Action", 24, 1}, {"Key", 8}, {"Usually", 8}};
    const preferences *chosen = ui_preferences(ui);
    preferences usual = bindings_usual(chosen);
    ui_table table = BEGIN_TABLE(ui, area, &self->table, columns, ACTION_ID_COUNT);
    for (int row = table.first; row < table.end; row++) {
        action_id action = ACTION_FIRST + row;
        ui_cell(&table, row, 0, UI_MUTED, "%s", key_group_title(action_get(action)->group));
        ui_cell(&table, row, 1, UI_BODY, "%s", action_get(action)->title);
        ui_cell(&table, row, 2, UI_STRONG | UI_ACCENT, "%s",
                ui_key_name(bindings_key(chosen, action)).text);
        if (bindings_key(chosen, action) != bindings_key(&usual, action)) {
            ui_cell(&table, row, 3, UI_MUTED, "%s", ui_key_name(bindings_key(&usual, action)).text);
        }
    }
    return table.activated;
}

// A terminal can't tell the layout, so there the player says.
static void offer_layout(ui_context *ui, ui_rect *row) {
    static const char azerty[] = "zqsd+)";
    preferences *chosen = ui_preferences(ui);
    bool french = text_equal(chosen->layout_keys, azerty);
    const char *other = french ? "QWERTY" : "AZERTY";
    if (ui_knows_keyboard(ui) || !button_in_row(ui, row, BUTTON(other, 'l', "layout"))) {
        return;
    }
    if (bindings_follow_layout(chosen, french ? preferences_default().layout_keys : azerty)) {
        ui_toast(ui, UI_GOOD, "The floor's keys are set for %s.", other);
    } else {
        ui_toast(ui, UI_WARNING, "Keys that you chose are in the way. Reset all gives %s's.",
                 other);
    }
}

static void keys_page_draw(keys_page *self, ui_context *ui, ui_rect area) {
    ui_rect row = row_below(ui, &area);
    bool change = draw_list(self, ui, area);
    change |= button_in_row(ui, &row, ENTER_BUTTON("Change", "change"));
    if (change) {
        self->step = REBIND_LISTENING;
        self->refusal.text[0] = '\0';
    }
    if (button_in_row(ui, &row, BUTTON("Usual key", 'u', "usual key"))) {
        preferences usual = bindings_usual(ui_preferences(ui));
        try_key(self, ui, bindings_key(&usual, ACTION_FIRST + self->table.selected));
    }
    if (button_in_row(ui, &row, BUTTON("Reset all", 'r', "reset all"))) {
        self->step = REBIND_RESETTING;
    }
    offer_layout(ui, &row);
    if (self->step == REBIND_RESETTING) {
        draw_resetting(self, ui);
    } else if (self->step != REBIND_NOTHING) {
        draw_rebinding(self, ui);
    }
}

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
    ui_rect area = ui_begin_dialog(ui, "Settings", ui_size(ui, 72, 700), ui_size(ui, 20, 548));
    const char *names[PAGE_COUNT] = {"Sound", "Display", "Keys",
                                     ui_format(ui, "Faults (%d)", LENGTH(self->faults))};
    ui_rect tabs = ui_take_top(ui, &area, ui_target_size(ui, 1, 34));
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
