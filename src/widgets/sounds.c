#include "widgets/sounds.h"

#include "widgets/context.h"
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
