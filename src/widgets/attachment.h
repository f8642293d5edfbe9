// One thing of the app's own that every screen can reach, however deep it lies.
#pragma once

#include "widgets/ui.h"

void ui_attach(ui_context *ui, void *thing);
void *ui_attachment(const ui_context *ui); // NULL until then
