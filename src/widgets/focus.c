#include "widgets/focus.h"

#include "widgets/context.h"

static bool is_at(const ui_context *ui, widget_id widget, ui_rect box) {
    return widget.layer == ui->layer && ui_same_point(widget.at, (ui_point){box.x, box.y});
}

void ui_focus(ui_context *ui, ui_rect box) {
    for (int i = 0; i < LENGTH(ui->focusable); i++) {
        if (is_at(ui, ui->focusable[i], box)) {
            ui->focus = ui->focusable[i];
            ui->again = true;
        }
    }
}

bool ui_has_focus(const ui_context *ui, ui_rect box) {
    return is_at(ui, ui->focus, box);
}
