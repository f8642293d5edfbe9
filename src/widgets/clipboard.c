#include "widgets/clipboard.h"

#include "widgets/context.h"

void ui_copy(ui_context *ui, const char *text) {
    free(ui->copied);
    ui->copied = memory_copy_text(text);
}

const char *ui_take_paste(ui_context *ui) {
    if (ui->event.kind != UI_EVENT_PASTE || !ui_is_active(ui)) {
        return NULL;
    }
    ui_use_event(ui);
    return ui->event.text;
}

bool ui_request_paste(ui_context *ui) {
    ui->paste_requested = !ui->display->cells;
    return ui->paste_requested;
}

char *ui_collect_copied(ui_context *ui) {
    char *text = ui->copied;
    ui->copied = NULL;
    return text;
}

bool ui_collect_paste_request(ui_context *ui) {
    bool requested = ui->paste_requested;
    ui->paste_requested = false;
    return requested;
}
