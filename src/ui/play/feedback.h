// How a career marks its moments, with sounds and fireworks.
#pragma once

#include "ui/core/stage.h"

void cues_notice(ui_context *ui, const json_t *event);
// Sets the ambience. A floor is drawn later, and so takes the place of this distant hum.
void cues_distant_factories(const stage *on);

// Which moments of a career get a banner and fireworks. Others call ui_celebrate for themselves.

// Zeroed, it takes the first record that it sees as the one to beat.
typedef struct {
    bool known;
    int64_t best_minute;
    int64_t quiet_until;
} record_watch;

void celebrations_notice(const stage *on, const json_t *event);
// Call it every frame. A record is the most of one good that a world has delivered in a minute.
void celebrations_watch_records(record_watch *self, const stage *on);
void celebrations_notice_output(record_watch *self, ui_context *ui, const factory_output *output);
