// What a career sounds like: a cue for each command and each piece of news, and the place.
#pragma once

#include "ui/core/stage.h"

// CUE_COUNT if it has none.
ui_cue_kind cue_of_command(const char *name);
ui_cue_kind cue_of_event(const stage *on, const json_t *event);

// For client_on_success. The context is the stage.
void cues_notice_command(void *context, const char *name);
void cues_notice(const stage *on, const json_t *event);
// A floor is drawn later, and so takes the place of this.
void cues_set_ambience(const stage *on);
