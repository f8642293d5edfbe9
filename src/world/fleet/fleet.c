#include "world/fleet/fleet.h"
#include "world/runs/runs.h"

#include "world/combat/fight.h"
#include "world/fleet/cargo.h"
#include "world/kitchen/kitchen.h"
#include "world/player.h"
#include "world/state.h"

enum { SHIELDING_COVER = 60 };

fleet *fleet_add(player *captain, const char *name, place_id port) {
    fleet fresh = {.stance = captain->usual_stance, .voyage = {port, NO_ID}, .bound_for = NO_ID};
    text_copy(fresh.name, sizeof fresh.name, name);
    arrput(captain->fleets, fresh);
    return &arrlast(captain->fleets);
}

void fleet_remove(player *captain, fleet *gone) {
    assert(!fleet_is_captains(captain, gone));
    state_free_fleet(gone);
    arrdel(captain->fleets, (size_t)(gone - captain->fleets));
}

static bool is_taken(const fleet *self, int32_t cell) {
    return FIND(ship, self->ships, ship->cell == cell);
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

ship_ref fleet_find_ship(const player *captain, int64_t number, reason *why) {
    EACH(group, captain->fleets) {
        EACH(ship, group->ships) {
            if (number == 0 || ship->number == number) {
                return (ship_ref){group, ship};
            }
        }
    }
    reason_set(why, "No ship of yours has the number %" PRId64 ".", number);
    return (ship_ref){0};
}

int64_t vessel_hold(const content *data, const vessel *ship) {
    return data->ship_types[ship->type].holdspace * (100 + ship->fitting.hold_percent) / 100 +
           (int64_t)ship->modules * (data->port.module_space + ship->fitting.module_space);
}

int32_t vessel_speed(const content *data, const vessel *ship) {
    int64_t hull = data->ship_types[ship->type].speed_percent;
    return (int32_t)MAX(hull * (100 + ship->fitting.speed_percent) / 100, 1);
}

money vessel_upkeep(const content *data, const vessel *ship) {
    money listed =
        data->ship_types[ship->type].upkeep + (money)ship->lasers * data->port.laser_upkeep;
    return listed * (100 + ship->fitting.upkeep_percent) / 100;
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
        sum.turnaround_seconds =
            data->fleet.turnaround_seconds * (100 + ship->fitting.turnaround_percent) / 100;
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

bool fleet_can_spend(const world *game, player *captain, const fleet *self, money amount) {
    if (amount > fleet_budget(captain, self)) {
        kitchen_collect(game, captain);
    }
    return amount <= fleet_budget(captain, self);
}

void fleet_earn(player *captain, fleet *self, account_kind line, money amount) {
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
    money earned = self->lap_end.profit - self->window.profit;
    // A lap that has already outdone all those before it is counted as if it were over.
    if (self->profit - self->lap_end.profit > MAX(earned, 0)) {
        earned = self->profit - self->window.profit;
        int64_t whole_laps = self->lap_end.tick - self->window.tick;
        ticks = MAX(game->tick - self->window.tick, whole_laps + whole_laps / (self->laps - 1));
    }
    *out = money_multiply(earned, TICKS_PER_HOUR) / ticks;
    return true;
}

// `self` may keep the name that it has.
static bool check_name(const world *game, const player *captain, const fleet *self,
                       const char *typed, char name[NAME_SIZE], reason *why) {
    if (!text_player_name(name, typed, why)) {
        return false;
    }
    const fleet *other = fleet_find(game, captain, name, NULL);
    return !other || other == self || REFUSE(why, "Another fleet is already called %s.", name);
}

fleet *fleet_add_named(const world *game, player *captain, const char *typed, place_id port) {
    char name[NAME_SIZE];
    bool usable = typed && check_name(game, captain, NULL, typed, name, NULL);
    for (int number = 1; !usable; number++) {
        text_format(name, sizeof name, "Fleet %d", number);
        usable = !fleet_find(game, captain, name, NULL);
    }
    return fleet_add(captain, name, port);
}

static void move_ship(const content *data, player *captain, int64_t number, fleet *into) {
    ship_ref at = fleet_find_ship(captain, number, NULL);
    vessel ship = *at.ship;
    fleet_discharge(data, captain, at.fleet, at.ship);
    fleet_enlist(data, into, ship);
}

static bool can_leave(const world *game, const player *captain, const fleet *from, int ships,
                      int64_t hold, reason *why) {
    if (ships >= LENGTH(from->ships)) {
        return REFUSE(why, "%s must keep at least one ship.", fleet_name(game->content, from));
    }
    return fleet_is_docked(game, captain, from, why) &&
           cargo_can_spare(game, captain, from, hold, "A ship that would leave", why);
}

bool fleet_can_add(const player *captain, reason *why) {
    return LENGTH(captain->fleets) < FLEETS_MAX ||
           REFUSE(why, "You can have %d fleets at most.", FLEETS_MAX);
}

bool fleet_has_room_for(const content *data, const fleet *self, int ships, reason *why) {
    return LENGTH(self->ships) + ships <= FLEET_MAX_SHIPS ||
           REFUSE(why, "A fleet holds %d ships, and %s has %d.", FLEET_MAX_SHIPS,
                  fleet_name(data, self), LENGTH(self->ships));
}

static bool can_join(const world *game, const player *captain, const fleet *from, int ships,
                     const fleet *into, reason *why) {
    const content *data = game->content;
    place_id port = fleet_voyage(captain, from)->port;
    if (from == into) {
        return REFUSE(why, "%s can't join itself.", fleet_name(data, into));
    }
    if (!fleet_is_docked(game, captain, from, why) || !fleet_is_docked(game, captain, into, why)) {
        return false;
    }
    if (fleet_voyage(captain, into)->port != port) {
        return REFUSE(why, "%s is not at %s. Send one fleet to the other first.",
                      fleet_name(data, into), data->places[port].name);
    }
    return fleet_has_room_for(data, into, ships, why);
}

const vessel *fleet_spare_ship(const world *game, const player *captain, reason *why) {
    const content *data = game->content;
    const fleet *own = captain->fleets;
    const vessel *best = NULL;
    if (LENGTH(own->ships) == 1 && !runs_permit_ship(data, captain, why)) {
        return NULL;
    }
    if (LENGTH(own->ships) == 1) {
        reason_set(why, "%s",
                   LENGTH(captain->fleets) > 1
                       ? "Your other ships all have orders. The Shipyard sells more."
                       : "You need a second ship for that. The Shipyard sells them.");
        return NULL;
    }
    for (int i = 1; i < LENGTH(own->ships); i++) {
        int64_t hold = vessel_hold(data, &own->ships[i]);
        if ((!best || hold > vessel_hold(data, best)) &&
            can_leave(game, captain, own, 1, hold, why)) {
            best = &own->ships[i];
        }
    }
    return best && fleet_can_add(captain, why) ? best : NULL;
}

bool fleet_can_spare(const world *game, const player *captain, const vessel *ship) {
    return fleet_can_add(captain, NULL) &&
           can_leave(game, captain, captain->fleets, 1, vessel_hold(game->content, ship), NULL);
}

fleet *fleet_detach(const world *game, player *captain, int64_t ship, const char *name) {
    fleet *formed = fleet_add_named(game, captain, name, captain->ship.port);
    move_ship(game->content, captain, ship, formed);
    return formed;
}

static int64_t number_at(const json_t *ships, int index) {
    return json_integer_value(json_array_get(ships, (size_t)index));
}

// Gives the one fleet that the ships are in, if they can leave it.
static const fleet *check_leavers(const world *game, const player *captain, const json_t *ships,
                                  reason *why) {
    int count = (int)json_array_size(ships);
    const fleet *from = NULL;
    int64_t hold = 0;
    unsigned cells = 0;
    reason_set(why, "\"ships\" must list the numbers of ships in one fleet, each once.");
    for (int i = 0; i < count; i++) {
        ship_ref at = number_at(ships, i) > 0 ? fleet_find_ship(captain, number_at(ships, i), why)
                                              : (ship_ref){0};
        if (!at.ship || (from && at.fleet != from) || cells >> at.ship->cell & 1) {
            return NULL;
        }
        from = at.fleet;
        cells |= 1U << at.ship->cell;
        hold += vessel_hold(game->content, at.ship);
    }
    return from && can_leave(game, captain, from, count, hold, why) ? from : NULL;
}

bool fleet_check_split(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    const fleet *from = check_leavers(game, captain, wanted->fleet.list, why);
    const char *typed = wanted->fleet.other;
    out->quantity = (int64_t)json_array_size(wanted->fleet.list);
    if (!from) {
        return false;
    }
    const fleet *into = typed ? fleet_find(game, captain, typed, NULL) : NULL;
    char name[NAME_SIZE];
    return into ? can_join(game, captain, from, (int)out->quantity, into, why)
                : fleet_can_add(captain, why) &&
                      (!typed || check_name(game, captain, NULL, typed, name, why));
}

void fleet_apply_split(world *game, player *captain, const command *wanted, const quote *checked) {
    const char *typed = wanted->fleet.other;
    const fleet *from = fleet_find_ship(captain, number_at(wanted->fleet.list, 0), NULL).fleet;
    fleet *into = typed ? fleet_find(game, captain, typed, NULL) : NULL;
    into = into ?: fleet_add_named(game, captain, typed, fleet_voyage(captain, from)->port);
    for (int i = 0; i < checked->quantity; i++) {
        move_ship(game->content, captain, number_at(wanted->fleet.list, i), into);
    }
}

bool fleet_check_merge(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)out;
    const fleet *from = fleet_find(game, captain, wanted->fleet.name, why);
    const fleet *into = from ? fleet_find(game, captain, wanted->fleet.other, why) : NULL;
    if (into && fleet_is_captains(captain, from)) {
        return REFUSE(why, "You fly with %s. Merge the other fleet into it instead.",
                      fleet_name(game->content, from));
    }
    return into && can_join(game, captain, from, LENGTH(from->ships), into, why);
}

void fleet_apply_merge(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    fleet *from = fleet_find(game, captain, wanted->fleet.name, NULL);
    fleet *into = fleet_find(game, captain, wanted->fleet.other, NULL);
    while (LENGTH(from->ships)) {
        move_ship(game->content, captain, from->ships[0].number, into);
    }
    while (LENGTH(from->cargo)) {
        fleet_cargo row = from->cargo[0];
        cargo_add(game, captain, into, row.item,
                  cargo_take(game, captain, from, row.item, row.quantity));
    }
    fleet_remove(captain, from);
}

bool fleet_check_rename(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)out;
    char name[NAME_SIZE];
    const fleet *self = fleet_find(game, captain, wanted->fleet.name, why);
    return self && check_name(game, captain, self, wanted->fleet.other, name, why);
}

void fleet_apply_rename(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    text_player_name(fleet_find(game, captain, wanted->fleet.name, NULL)->name, wanted->fleet.other,
                     NULL);
}

bool fleet_check_formation(const world *game, const player *captain, const command *wanted,
                           quote *out, reason *why) {
    (void)out;
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, why);
    if (at.ship && fleet_is_captains(captain, at.fleet) && fight_awaits_answer(game, captain)) {
        return REFUSE(why, "The pirates are upon you: it is too late to change formation.");
    }
    return at.ship;
}

void fleet_apply_formation(world *game, player *captain, const command *wanted,
                           const quote *checked) {
    (void)game, (void)checked;
    ship_ref at = fleet_find_ship(captain, wanted->fleet.ship, NULL);
    assert(at.fleet);
    int32_t cell = (int32_t)((wanted->fleet.lane - 1) * GRID_RANKS + wanted->fleet.rank - 1);
    for (int i = 0; i < LENGTH(at.fleet->ships); i++) {
        if (at.fleet->ships[i].cell == cell) {
            at.fleet->ships[i].cell = at.ship->cell;
        }
    }
    at.ship->cell = cell;
}

bool fleet_check_stance(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    (void)out;
    if (wanted->fleet.all && wanted->fleet.name) {
        return REFUSE(why, "Give either \"fleet\" or \"all\".");
    }
    return fleet_find(game, captain, wanted->fleet.name, why);
}

void fleet_apply_stance(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    fleet_find(game, captain, wanted->fleet.name, NULL)->stance = wanted->fleet.choice;
    if (wanted->fleet.all) {
        captain->usual_stance = wanted->fleet.choice;
        EACH(group, captain->fleets) {
            group->stance = wanted->fleet.choice;
        }
    }
}
