#include "content/formulas.h"

bool shipyard_builds(const content *data, place_id place, ship_type_id type) {
    return data->ship_types[type].supply &&
           data->places[place].ratings[RATING_INDUSTRY] >= data->ship_types[type].industry;
}

bool pirate_haunts(const pirate_def *kind, int32_t danger) {
    return kind->least_rating <= danger && danger <= kind->most_rating;
}

int pirates_count_kinds(const content *data, int32_t danger) {
    int count = 0;
    for (pirate_id id = 0; id < data->pirate_count; id++) {
        count += pirate_haunts(&data->pirates[id], danger);
    }
    return count;
}

int32_t pirates_danger(const content *data, place_id from, place_id to) {
    int32_t danger = MAX(data->places[from].pirates, data->places[to].pirates);
    return danger && pirates_count_kinds(data, danger) ? danger : 0;
}

int32_t pirates_ambush_percent(const content *data, int32_t danger) {
    return MIN(danger * data->combat.ambush_percent, 100);
}

const milestone_def *milestone_needed(const content *data, machine_id type, int64_t rate_reached) {
    for (int i = 0; i < data->milestone_count; i++) {
        const milestone_def *milestone = &data->milestones[i];
        for (int j = 0; j < milestone->unlock_count; j++) {
            if (milestone->unlocks[j] == type && milestone->rate > rate_reached) {
                return milestone;
            }
        }
    }
    return NULL;
}
