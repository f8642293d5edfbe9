#include "widgets/attachment.h"

#include "widgets/context.h"

void ui_attach(ui_context *ui, void *thing) {
    ui->attachment = thing;
}

void *ui_attachment(const ui_context *ui) {
    return ui->attachment;
}
