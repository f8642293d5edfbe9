#include "world/effects.h"

#include "world/kitchen/shelves.h"
#include "world/player.h"

typedef struct {
    int64_t of[EFFECT_COUNT];
} effect_sum;

static void add(effect_sum *sum, const effect_set *gives, int32_t times) {
    for (int kind = 0; kind < EFFECT_COUNT; kind++) {
        sum->of[kind] += (int64_t)gives->of[kind] * times;
    }
}

// The one list of where effects come from.
static effect_sum add_sources(const content *data, const player *captain) {
    effect_sum sum = {0};
    EACH(known, captain->discoveries) {
        add(&sum, &data->research[known->research].gives, known->level);
    }
    EACH(kept, captain->perks) {
        add(&sum, &data->perks[kept->perk].gives, 1);
    }
    EACH(kept, captain->runs.heirlooms) {
        add(&sum, &data->heirlooms[kept->heirloom].gives, 1);
    }
    if (captain->runs.handicap != NO_ID) {
        add(&sum, &data->handicaps[captain->runs.handicap].gives, 1);
    }
    sum.of[EFFECT_AUTOMATION] += LENGTH(captain->runs.past) > 0;
    return sum;
}

static int32_t price_of_possessions(const content *data, const player *captain) {
    int32_t percent = effects_price_of_room(data, effect_of(captain, EFFECT_PANTRY)) +
                      effect_of(captain, EFFECT_PRICE_PER_PLOT) * LENGTH(captain->plots);
    EACH(group, captain->fleets) {
        percent += effect_of(captain, EFFECT_PRICE_PER_SHIP) * LENGTH(group->ships);
    }
    return percent;
}

void effects_refresh(const content *data, player *captain) {
    effect_sum sum = add_sources(data, captain);
    for (int kind = 0; kind < EFFECT_COUNT; kind++) {
        captain->effects.of[kind] =
            (int32_t)CLAMP_TO(sum.of[kind], effect_table[kind].least, effect_table[kind].most);
    }
    kitchen *room = &captain->kitchen;
    room->effects = captain->effects;
    room->effects.of[EFFECT_JAR_PRICE] += price_of_possessions(data, captain);
    shelves_multiply(data, room);
    EACH(group, captain->fleets) {
        EACH(ship, group->ships) {
            ship->fitting = effects_fitting(captain);
        }
    }
    memset(captain->plots_at, 0, sizeof captain->plots_at);
    EACH(leased, captain->plots) {
        plot_span *span = &captain->plots_at[leased->place];
        span->first = span->count++ ? span->first : (uint16_t)(leased - captain->plots);
        floor_set_free_power(leased->floor, effects_free_power(data, captain));
    }
}

void effects_gain(const world *game, player *captain) {
    effect_set before = captain->effects;
    effects_refresh(game->content, captain);
    if (before.of[EFFECT_ENERGY_MAX] != effect_of(captain, EFFECT_ENERGY_MAX) ||
        before.of[EFFECT_ENERGY_SPEED] != effect_of(captain, EFFECT_ENERGY_SPEED)) {
        player_refill_energy(game, captain);
    }
}

ship_fitting effects_fitting(const player *captain) {
    return (ship_fitting){.hold_percent = effect_of(captain, EFFECT_HOLD),
                          .speed_percent = effect_of(captain, EFFECT_SPEED),
                          .upkeep_percent = effect_of(captain, EFFECT_UPKEEP),
                          .turnaround_percent = effect_of(captain, EFFECT_TURNAROUND),
                          .module_space = effect_of(captain, EFFECT_MODULE_SPACE),
                          .is_ageless = effect_of(captain, EFFECT_AGELESS_SHIPS)};
}

int effects_free_power(const content *data, const player *captain) {
    return data->factory.free_power + effect_of(captain, EFFECT_POWER);
}

int32_t effects_price_of_room(const content *data, int32_t room) {
    return data->kitchen.pantry_room_per_percent ? room / data->kitchen.pantry_room_per_percent : 0;
}
