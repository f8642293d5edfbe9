#include "world/fleet/fleet.h"

#include "world/player.h"

enum { SHIELDING_COVER = 60 };

fleet *fleet_add(player *captain, const char *name, place_id port) {
    fleet fresh = {.voyage = {port, NO_ID}, .bound_for = NO_ID};
    text_copy(fresh.name, sizeof fresh.name, name);
    arrput(captain->fleets, fresh);
    return &arrlast(captain->fleets);
}

void fleet_free(fleet *self) {
    arrfree(self->ships);
    arrfree(self->cargo);
    arrfree(self->orders);
}

void fleet_remove(player *captain, fleet *gone) {
    assert(!fleet_is_captains(captain, gone));
    fleet_free(gone);
    arrdel(captain->fleets, (size_t)(gone - captain->fleets));
}

static bool is_taken(const fleet *self, int32_t cell) {
    for (int i = 0; i < LENGTH(self->ships); i++) {
        if (self->ships[i].cell == cell) {
            return true;
        }
    }
    return false;
}

void fleet_enlist(const content *data, fleet *self, vessel ship) {
    static const int32_t forward[GRID_CELLS] = {3, 0, 6, 4, 1, 7, 5, 2, 8};
    static const int32_t sheltered[GRID_CELLS] = {4, 5, 2, 8, 1, 7, 0, 6, 3};
    assert(LENGTH(self->ships) < FLEET_MAX_SHIPS);
    const int32_t *cell =
        data->ship_types[ship.type].cover_percent >= SHIELDING_COVER ? forward : sheltered;
    while (is_taken(self, *cell)) {
        cell++;
    }
    ship.cell = *cell;
    arrput(self->ships, ship);
}

void fleet_discharge(const content *data, player *captain, fleet *self, const vessel *ship) {
    arrdel(self->ships, (size_t)(ship - self->ships));
    captain->ship.fuel = MIN(captain->ship.fuel, fleet_rate(data, captain->fleets).tank);
}

bool fleet_is_captains(const player *captain, const fleet *self) {
    return self == captain->fleets;
}

const char *fleet_name(const content *data, const fleet *self) {
    return self->name[0] ? self->name : data->career.ship_name;
}

const voyage *fleet_voyage(const player *captain, const fleet *self) {
    return fleet_is_captains(captain, self) ? &captain->ship : &self->voyage;
}

bool fleet_is_paused(const fleet *self) {
    return self->halt >= HALT_PAUSED;
}

bool fleet_is_docked(const world *game, const player *captain, const fleet *self, reason *why) {
    place_id destination = fleet_voyage(captain, self)->destination;
    return destination == NO_ID ||
           REFUSE(why, "%s is on its way to %s. Wait until it lands.",
                  fleet_name(game->content, self), game->content->places[destination].name);
}

fleet *fleet_find(const world *game, const player *captain, const char *name, reason *why) {
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        if (!name || text_same_name(fleet_name(game->content, &captain->fleets[i]), name)) {
            return &captain->fleets[i];
        }
    }
    reason_set(why, "No fleet of yours is called %.100s.", name);
    return NULL;
}

berth fleet_find_ship(const player *captain, int64_t number, reason *why) {
    for (int i = 0; i < LENGTH(captain->fleets); i++) {
        fleet *group = &captain->fleets[i];
        for (int j = 0; j < LENGTH(group->ships); j++) {
            if (number == 0 || group->ships[j].number == number) {
                return (berth){group, &group->ships[j]};
            }
        }
    }
    reason_set(why, "No ship of yours has the number %" PRId64 ".", number);
    return (berth){0};
}

int64_t vessel_hold(const content *data, const vessel *ship) {
    return data->ship_types[ship->type].holdspace * (100 + ship->hold_percent) / 100 +
           (int64_t)ship->modules * data->port.module_space;
}

int32_t vessel_speed(const content *data, const vessel *ship) {
    int64_t hull = data->ship_types[ship->type].speed_percent;
    return (int32_t)(hull * (100 + ship->speed_percent) / 100);
}

money vessel_upkeep(const content *data, const vessel *ship) {
    return data->ship_types[ship->type].upkeep + (money)ship->lasers * data->port.laser_upkeep;
}

money vessel_repair_cost(const content *data, const vessel *ship) {
    const ship_type_def *type = &data->ship_types[ship->type];
    int64_t share = (int64_t)MIN(ship->damage, type->armor) * data->port.repair_percent;
    return share ? money_scale_up(type->mean_price, share, (int64_t)type->armor * 100) : 0;
}

fleet_rating fleet_rate(const content *data, const fleet *self) {
    return fleet_rate_ships(data, self->ships, LENGTH(self->ships));
}

fleet_rating fleet_rate_ships(const content *data, const vessel *ships, int count) {
    fleet_rating sum = {.speed_percent = INT32_MAX, .ships = count};
    for (int i = 0; i < sum.ships; i++) {
        const vessel *ship = &ships[i];
        const ship_type_def *type = &data->ship_types[ship->type];
        sum.hold += vessel_hold(data, ship);
        sum.tank += type->tank;
        sum.lasers += ship->lasers;
        sum.speed_percent = MIN(sum.speed_percent, vessel_speed(data, ship));
        sum.upkeep += vessel_upkeep(data, ship);
    }
    return sum;
}

money fleet_repair_cost(const content *data, const fleet *self) {
    money cost = 0;
    for (int i = 0; i < LENGTH(self->ships); i++) {
        cost += vessel_repair_cost(data, &self->ships[i]);
    }
    return cost;
}

money fleet_budget(const player *captain, const fleet *self) {
    return fleet_is_captains(captain, self) ? captain->cash
                                            : MAX(captain->cash - captain->reserve, 0);
}

void fleet_earn(player *captain, fleet *self, account line, money amount) {
    if (amount) {
        player_earn(captain, line, amount);
        self->profit = money_add(self->profit, amount);
    }
}

void fleet_repair(const content *data, player *captain, fleet *self) {
    fleet_earn(captain, self, ACCOUNT_UPKEEP, -fleet_repair_cost(data, self));
    for (int i = 0; i < LENGTH(self->ships); i++) {
        self->ships[i].damage = 0;
    }
}

// Time spent waiting counts, so the figure sinks while a fleet is stuck.
bool fleet_profit_per_hour(const world *game, const fleet *self, money *out) {
    int64_t ticks = (self->halt ? game->tick : self->lap_end.tick) - self->window.tick;
    if (self->laps < 2 || fleet_is_paused(self) || ticks <= 0) {
        return false;
    }
    *out = money_multiply(self->lap_end.profit - self->window.profit, TICKS_PER_HOUR) / ticks;
    return true;
}
