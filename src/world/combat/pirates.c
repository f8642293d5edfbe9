#include "world/combat/pirates.h"

#include "base/hash.h"

enum { RATING_PER_SHIP = 3, BAND_DRAWS = 1000000 }; // the draws are apart from a battle's own

static bool haunts(const pirate_def *kind, int32_t danger) {
    return kind->least_rating <= danger && danger <= kind->most_rating;
}

static int count_kinds(const content *data, int32_t danger) {
    int count = 0;
    for (pirate_id id = 0; id < data->pirate_count; id++) {
        count += haunts(&data->pirates[id], danger);
    }
    return count;
}

int32_t pirates_danger(const content *data, place_id from, place_id to) {
    int32_t danger = MAX(data->places[from].pirates, data->places[to].pirates);
    return danger && count_kinds(data, danger) ? danger : 0;
}

int32_t pirates_ambush_percent(const content *data, int32_t danger) {
    return MIN(danger * data->combat.ambush_percent, 100);
}

static const pirate_def *nth_kind(const content *data, int32_t danger, int skipped) {
    const pirate_def *kind = data->pirates;
    while (!haunts(kind, danger) || skipped-- > 0) {
        kind++;
    }
    return kind;
}

// Each ship takes the foremost free place in a lane.
void pirates_muster(const content *data, int32_t danger, uint64_t dice, battlefield *field) {
    fighter *side = field->sides[SIDE_PIRATES];
    memset(side, 0, sizeof field->sides[SIDE_PIRATES]);
    int kinds = count_kinds(data, danger);
    int ships = 1 + danger / RATING_PER_SHIP + (int)(hash_int(dice, BAND_DRAWS) % 2);
    for (int i = 1; i <= ships && kinds; i++) {
        uint64_t draw = hash_int(dice, BAND_DRAWS + i);
        const pirate_def *kind = nth_kind(data, danger, (int)(draw % (uint64_t)kinds));
        int cell = (int)((draw >> 32) % GRID_LANES) * GRID_RANKS;
        while (side[cell].name) {
            cell = (cell + 1) % GRID_CELLS;
        }
        side[cell] = (fighter){kind->name,         kind->armor,         kind->armor,
                               kind->lasers,       kind->cover_percent, kind->speed_percent,
                               .loot = kind->loot, .look = kind->look};
    }
}
