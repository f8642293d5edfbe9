// Publishes what has changed for a player, by comparing how things stand with how they stood.
// So the rules keep no list of events, and a month gives no more of them than a second does.
#pragma once

#include "world/achievements/achievements.h"
#include "world/world.h"

typedef struct session session;

// In the order of the kitchen's shelves.
typedef struct {
    int8_t levels[CONTENT_MAX_SHELVES];
    int64_t drawn[CONTENT_MAX_SHELVES];
    bool pantry_stocked;
} shelf_levels;

typedef struct {
    int64_t tick;
    money cash;
    place_id port;
    int64_t holdspace, goals_met;
    int milestones;
    achievement_set achievements;
    int64_t fights;
    bool ambushed;
    int32_t turns_ordered;
    bool has_offers;
    int64_t contracts_closed, rival_moves;
    uint64_t fleets_stuck; // a bit for each fleet that has paused itself
    uint32_t landed;       // a bit for each tier
    bool energy_full;
    shelf_levels shelves;
} snapshot;

snapshot changes_snapshot(const session *self);
void changes_publish(session *self);

// The running totals from which a summary of time passed is made.
typedef struct {
    int64_t tick;
    money cash, jars_made, scrap;
    place_id port;
    money jars_sold, jars_value, upgrades_cost;
    int64_t upgrades;
    shelf_levels shelves;
    good_totals *totals;
    fight_totals fights;
    contract_totals contracts;
    int64_t rival_moves;
    achievement_set achievements;
    struct {
        money profit;
        int64_t delivered;
    } fleets[FLEETS_MAX]; // no command can change which there are meanwhile
} tally;

tally changes_start_tally(const session *self);
// Emits clock.summary for the time since, and frees the tally.
void changes_summarise(session *self, tally *since, int64_t dropped_ticks);
void changes_free_tally(tally *since);
