#include "world/effects.h"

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
    return sum;
}

void effects_refresh(const content *data, player *captain) {
    effect_sum sum = add_sources(data, captain);
    for (int kind = 0; kind < EFFECT_COUNT; kind++) {
        captain->effects.of[kind] =
            (int32_t)CLAMP_TO(sum.of[kind], effect_table[kind].least, effect_table[kind].most);
    }
    kitchen *room = &captain->kitchen;
    room->effects = captain->effects;
    room->effects.of[EFFECT_JAR_PRICE] +=
        effects_price_of_room(data, effect_of(captain, EFFECT_PANTRY));
    EACH(group, captain->fleets) {
        EACH(ship, group->ships) {
            ship->hold_percent = effect_of(captain, EFFECT_HOLD);
            ship->speed_percent = effect_of(captain, EFFECT_SPEED);
        }
    }
    EACH(leased, captain->plots) {
        floor_set_free_power(leased->floor, effects_free_power(data, captain));
    }
}

money effect_scale(const effect_set *set, effect_kind kind, money value) {
    return set->of[kind] ? money_scale_down(value, 100 + set->of[kind], 100) : value;
}

int effects_free_power(const content *data, const player *captain) {
    return data->factory.free_power + effect_of(captain, EFFECT_POWER);
}

int32_t effects_price_of_room(const content *data, int32_t room) {
    return data->kitchen.pantry_room_per_percent ? room / data->kitchen.pantry_room_per_percent : 0;
}
