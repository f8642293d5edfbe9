// What a career and a factory floor sound like.
#pragma once

#include "ui/core/stage.h"
#include "ui/editor/editor.h"

void cues_notice(ui_context *ui, const json_t *event);
void cues_edit(ui_context *ui, const floor_edit *edits, int count);

// Each sets the ambience. A floor is drawn later, and so takes the place of the distant hum.
void cues_distant_factories(const stage *on);
void cues_floor(ui_context *ui, const content *data, const editor_site *site,
                const factory_analysis *analysis);
