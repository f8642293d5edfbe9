#include "widgets/sounds.h"

#include "widgets/context.h"
#include "widgets/forms.h"
#include "widgets/panels.h"

void ui_cue(ui_context *ui, ui_cue_kind cue) {
    ui->cues |= 1U << cue;
}

bool ui_click_if(ui_context *ui, bool pressed) {
    if (pressed) {
        ui_cue(ui, CUE_CLICK);
    }
    return pressed;
}

unsigned ui_collect_cues(ui_context *ui) {
    unsigned cues = ui->cues;
    ui->cues = 0;
    return cues;
}

void ui_set_ambience(ui_context *ui, ui_ambience ambience) {
    ui->ambience = ambience;
}

ui_ambience ui_current_ambience(const ui_context *ui) {
    return ui->ambience;
}

ui_tunes *ui_tune_player(ui_context *ui) {
    return &ui->tunes;
}

const char *ui_silence(ui_context *ui) {
    switch (ui->tunes.speaker) {
    case SPEAKER_NONE:
        return "Sound plays in the window, not in the terminal.";
    case SPEAKER_MISSING:
        return ui_format(ui, "No sound card was found, so the game is silent. %s",
                         ui->tunes.silence.text);
    default:
        return NULL;
    }
}

static bool can_be_heard(ui_context *ui) {
    const char *silence = ui_silence(ui);
    if (silence) {
        ui_toast(ui, UI_INFO, "%s", silence);
    }
    return !silence;
}

void ui_toggle_music(ui_context *ui) {
    ui->preferences->music_paused ^= can_be_heard(ui);
}

void ui_skip_tune(ui_context *ui) {
    if (can_be_heard(ui)) {
        ui->tunes.skips++;
        ui->preferences->music_paused = false;
    }
}

// The tune player's small form, in the corner of every screen, and its keys.

// Not in the Tab order, which belongs to the screen. Pointing at it names its key.
static bool strip_button(ui_context *ui, ui_rect *strip, const char *sign, ui_keycode key,
                         const char *words, const char **caption) {
    ui_rect box = ui_cut_right(strip, ui_size(ui, 0, 28));
    ui_cut_right(strip, ui_size(ui, 0, 4));
    ui_draw_surface(ui, box, 0, ui_pointed_look(ui, box, SURFACE_BUTTON, false));
    ui_draw_text(ui, box, UI_CAPTION | UI_CENTER, sign);
    if (ui_is_hovering(ui, box)) {
        *caption = ui_format(ui, "%s (%s)", words, ui_key_name(ui_bound_key(ui, key)).text);
    }
    return ui_take_click(ui, box);
}

static void draw_controls(ui_context *ui, ui_rect *strip, const char **caption) {
    preferences *chosen = ui->preferences;
    ui_rect slider = ui_cut_right(strip, ui_size(ui, 0, 68));
    ui_cut_right(strip, ui_size(ui, 0, 4));
    ui_slider(ui, slider, &chosen->volumes[VOLUME_MUSIC]);
    if (ui_is_hovering(ui, slider) || ui_is_holding(ui, slider)) {
        *caption = ui_format(ui, "Music %d%%", chosen->volumes[VOLUME_MUSIC]);
    }
    // Whoever skips wants to see what has come on.
    const char *playing = ui_format(ui, "♪ %s", ui->tunes.title);
    if (strip_button(ui, strip, "▶❚", ACTION_MUSIC_SKIP, playing, caption)) {
        ui_skip_tune(ui);
    }
    if (strip_button(ui, strip, chosen->music_paused ? "▶" : "❚❚", ACTION_MUSIC_PAUSE,
                     chosen->music_paused ? "Play" : "Pause", caption)) {
        ui_toggle_music(ui);
    }
}

void ui_tune_strip(ui_context *ui, ui_rect *bar) {
    ui_speaker speaker = ui->tunes.speaker;
    if (speaker == SPEAKER_NONE) {
        return;
    }
    bool silent = speaker == SPEAKER_MISSING;
    ui_rect strip = ui_cut_right(bar, ui_size(ui, 0, silent ? 90 : 280));
    bar->width += ui_size(ui, 0, 12); // the bar's own margin is gap enough
    ui_cut_right(&strip, ui_size(ui, 0, 12));
    strip = ui_centered(strip, strip.width, ui_size(ui, 0, 18));
    const char *caption = silent ? "♪ No sound" : ui_format(ui, "♪ %s", ui->tunes.title);
    if (!silent) {
        draw_controls(ui, &strip, &caption);
        ui_cut_right(&strip, ui_size(ui, 0, 4));
    }
    ui_style tone = ui_is_hovering(ui, strip) ? UI_ACCENT : UI_MUTED;
    ui_text(ui, strip, UI_SMALL | UI_RIGHT | tone, "%s", caption);
    if (ui_take_click(ui, strip)) {
        ui_ask_for_settings(ui);
    }
}

// These keys work whatever dialog is open.
void ui_finish_tunes(ui_context *ui) {
    ui->layer = ui->input_layer;
    if (ui_key(ui, ACTION_MUSIC_PAUSE, NULL)) {
        ui_toggle_music(ui);
    } else if (ui_key(ui, ACTION_MUSIC_SKIP, NULL)) {
        ui_skip_tune(ui);
    }
    ui->layer = 0;
}
