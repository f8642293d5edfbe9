// The question that Ctrl-C or the close button brings up while saving fails.
#include "widgets/context.h"
#include "widgets/widgets.h"

void ui_note_failed_save(ui_context *ui) {
    ui->save_has_failed = true;
}

bool ui_is_asked_to_quit(const ui_context *ui) {
    return ui->asking_to_quit;
}

void ui_ask_to_quit(ui_context *ui) {
    ui->quit |= ui->asking_to_quit;
    ui->asking_to_quit = true;
}

static bool plays_on(ui_context *ui) {
    ui_rect area = ui_begin_dialog(ui, "Quit?", ui_size(ui, 46, 420), ui_size(ui, 6, 170));
    int height = ui->sizes.control;
    if (ui_button(ui, ui_take_bottom(ui, &area, height),
                  (ui_button_spec){"Quit anyway", 'q', "quit"})) {
        ui_quit(ui);
    }
    bool stays = ui_button(ui, ui_take_bottom(ui, &area, height),
                           (ui_button_spec){"Play on", UI_KEY_ENTER, "play on", .primary = true});
    ui_paragraph(ui, &area, UI_BAD, "Saving has failed. If you leave, your latest play is lost.");
    ui_paragraph(ui, &area, UI_MUTED,
                 ui->display->cells ? "Ctrl-C again quits." : "Closing the window again quits.");
    return ui_end_dialog(ui) || stays;
}

void ui_finish_quitting(ui_context *ui) {
    if (!ui->asking_to_quit) {
        return;
    }
    if (!ui->save_has_failed) {
        ui_quit(ui); // as the player wished, now or before saving came back
    } else if (plays_on(ui)) {
        ui->asking_to_quit = false;
    }
}
