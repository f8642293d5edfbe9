#include "widgets/sounds.h"

#include "widgets/context.h"

void ui_cue(ui_context *ui, ui_cue_kind cue) {
    ui->cues |= 1U << cue;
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
