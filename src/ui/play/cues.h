// What a career sounds like.
#pragma once

#include "ui/core/stage.h"

void cues_notice(ui_context *ui, const json_t *event);
// Sets the ambience. A floor is drawn later, and so takes the place of this distant hum.
void cues_distant_factories(const stage *on);
