// What the messages about ports, fleets and fights share, and what the rest need from them.
#pragma once

#include "protocol/messages/shared.h"
#include "world/fleet/fleet.h"

extern const char *const stance_names[STANCE_COUNT + 1];

fleet_update describe_fleet(const session *self, const fleet *group);
// Emits fleet.update.
void fleet_tell(session *self, const fleet *group);

uint64_t fleet_stuck_bits(const player *captain);
void fleet_publish_stuck(session *self, uint64_t newly_stuck);
fleet_summary_row_list fleet_summaries(const session *self, const tally *since);
void fight_publish_changes(session *self, const glance *before, const glance *now);
