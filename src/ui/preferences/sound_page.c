// The tune player, the volumes and the player's folder of music.
#include "platform/paths.h"
#include "ui/preferences/pages.h"

static void draw_player(ui_context *ui, ui_rect *area) {
    const char *silence = ui_silence(ui);
    if (silence) {
        ui_banner(ui, area, UI_INFO, silence);
        return;
    }
    const ui_tunes *tunes = ui_tune_player(ui);
    bool paused = ui_preferences(ui)->music_paused;
    ui_rect row = ui_panel(ui, ui_take_top(ui, area, ui_size(ui, 4, 76)), NULL);
    if (ui_button(ui, ui_take_right(ui, &row, ui_size(ui, 12, 110)),
                  (ui_button_spec){"Skip", ACTION_MUSIC_SKIP, "skip"})) {
        ui_skip_tune(ui);
    }
    ui_button_spec play = {paused ? "Play" : "Pause", ACTION_MUSIC_PAUSE, paused ? "play" : "pause",
                           .primary = true};
    if (ui_button(ui, ui_take_right(ui, &row, ui_size(ui, 13, 120)), play)) {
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
    if (ui_text_field(ui, ui_take_top(ui, &area, ui_sizes(ui)->control), &self->folder,
                      "~/Music")) {
        self->refusal.text[0] = '\0';
    }
    bool chosen = button_below(
        ui, &area, (ui_button_spec){"Use this folder", UI_KEY_ENTER, "use", .primary = true});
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
        bool relative = *typed && folder.text[0] != '/';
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

void sound_page_draw(sound_page *self, ui_context *ui, ui_rect area) {
    static const char *const names[VOLUME_COUNT] = {"All sound", "Music", "Effects", "Factory"};
    preferences *chosen = ui_preferences(ui);
    draw_player(ui, &area);
    ui_cut_top(&area, ui_size(ui, 1, 0));
    ui_form form = ui_begin_form(ui, &area, &self->row, VOLUME_COUNT + 1);
    for (ui_volume volume = 0; volume < VOLUME_COUNT; volume++) {
        ui_form_slider(&form, names[volume], &chosen->volumes[volume]);
    }
    if (ui_form_link(&form, "Your music folder",
                     *chosen->music_folder ? chosen->music_folder : "Choose a folder")) {
        *self = (sound_page){self->row, .choosing_folder = true};
        text_copy(self->folder.text, sizeof self->folder.text, chosen->music_folder);
    }
    draw_folder_note(ui, area);
    if (self->choosing_folder) {
        draw_folder_dialog(self, ui);
    }
}
