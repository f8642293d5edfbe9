// Deeds: the counts and records of a run that only its measures need (content/measures.h). No other
// rule reads them, but for the record rate, which milestones go by.
#pragma once

#include "factory/edit.h"
#include "world/command.h"

static inline void deeds_count(player *captain, measure_kind deed, bool done) {
    captain->deeds.of[deed] += done;
}

static inline void deeds_record(player *captain, measure_kind deed, int64_t figure) {
    captain->deeds.of[deed] = MAX(captain->deeds.of[deed], figure);
}

// Each is called once the thing is done.
void deeds_note_command(const world *game, player *captain, const command *done,
                        const quote *checked);
void deeds_note_edits(const content *data, player *captain,
                      const floor_edit *edits); // an stb_ds array
void deeds_note_fight(player *captain, const fight_report *report, int32_t turns);
void deeds_note_shelves(const content *data, player *captain);
