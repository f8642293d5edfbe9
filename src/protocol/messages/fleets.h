// What the messages about ports, fleets and fights share, and what the rest need from them.
#pragma once

#include "protocol/messages/shared.h"
#include "world/fleet/fleet.h"

#define FLEET_FIELD \
    { "fleet", "its name", FIELD_TEXT, INTO(command.fleet.name) }
#define FLEET_OR_OWN_FIELD                                                                       \
    {                                                                                            \
        "fleet", "the one that you fly with, if left out", FIELD_TEXT, INTO(command.fleet.name), \
            .optional = true                                                                     \
    }
#define SHIP_FIELD \
    { "ship", "its number", FIELD_INTEGER, INTO(command.fleet.ship), .min = 1, .max = INT64_MAX }
#define STANCE_FIELD(name) \
    { name, "", FIELD_CHOICE, INTO(command.fleet.choice), .choices = stance_names }

extern const char *const stance_names[STANCE_COUNT + 1];

void describe_fleet(const session *self, const fleet *group, json_t *row);
// Emits fleet.update.
void fleet_tell(session *self, const fleet *group);

uint64_t fleet_stuck_bits(const player *captain);
void fleet_publish_stuck(session *self, uint64_t newly_stuck);
// Adds `fleets` and `fights` to a clock.summary.
void fleet_summarise(const session *self, const tally *since, json_t *event);
void fight_publish_changes(session *self, const glance *before, const glance *now);
