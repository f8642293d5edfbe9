#include "world/fleet/soundness.h"

#include "world/fleet/fleet.h"

static bool formation_is_sound(const world *game, const vessel *ships) {
    unsigned cells = 0;
    for (int i = 0; i < LENGTH(ships); i++) {
        if (cells >> ships[i].cell & 1 || ships[i].bought_at > game->tick) {
            return false;
        }
        cells |= 1U << ships[i].cell;
    }
    return cells;
}

static bool numbers_are_sound(const player *captain, const fleet *self) {
    for (int i = 0; i < LENGTH(self->ships); i++) {
        int64_t number = self->ships[i].number;
        if (number > captain->ships_bought ||
            fleet_find_ship(captain, number, NULL).ship != &self->ships[i]) {
            return false;
        }
    }
    return true;
}

static bool cargo_is_sound(const world *game, const fleet *self) {
    bool seen[CONTENT_MAX_ITEMS] = {false};
    for (int i = 0; i < LENGTH(self->cargo); i++) {
        const fleet_cargo *row = &self->cargo[i];
        if (seen[row->item] || row->quantity == 0 || row->bought_at > game->tick) {
            return false;
        }
        seen[row->item] = true;
    }
    return true;
}

static bool work_is_sound(const world *game, const fleet *self) {
    int orders = LENGTH(self->orders);
    bool flying = self->voyage.destination != NO_ID;
    return orders <= FLEET_MAX_ORDERS && self->next_order < MAX(orders, 1) &&
           self->halted_order < MAX(orders, 1) && (self->due ? self->due > game->tick : !flying) &&
           self->window.tick <= self->lap_end.tick && self->lap_end.tick <= game->tick;
}

static bool ambush_is_sound(const world *game, const voyage *trip) {
    return trip->ambush ? trip->destination != NO_ID && trip->answer_by > game->tick
                        : trip->answer_by == 0;
}

bool fleets_are_sound(const world *game, const player *captain, reason *why) {
    int count = LENGTH(captain->fleets);
    if (count < 1 || count > FLEETS_MAX || LENGTH(captain->reports) > FIGHTS_KEPT) {
        return REFUSE(why, "A player has 1 to %d fleets, and at most %d reports of fights.",
                      FLEETS_MAX, FIGHTS_KEPT);
    }
    const fleet *own = captain->fleets;
    if (own->due || own->halt || own->orders || own->cargo ||
        !ambush_is_sound(game, &captain->ship)) {
        return REFUSE(why, "The captain's own fleet is in an impossible state.");
    }
    for (int i = 0; i < count; i++) {
        const fleet *self = &captain->fleets[i];
        if ((i && !self->name[0]) || !formation_is_sound(game, self->ships) ||
            !numbers_are_sound(captain, self) || !cargo_is_sound(game, self) ||
            !work_is_sound(game, self)) {
            return REFUSE(why, "Fleet %d is in an impossible state.", i + 1);
        }
    }
    for (int i = 0; i < LENGTH(captain->reports); i++) {
        if (!formation_is_sound(game, captain->reports[i].ships)) {
            return REFUSE(why, "The report of a fight has an impossible formation.");
        }
    }
    return true;
}
