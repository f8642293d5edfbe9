#include "world/travel.h"

#include "base/fixed.h"
#include "base/format.h"
#include "world/player.h"

flight travel_plan(const world *game, const player *captain, place_id from, place_id to) {
    const content *data = game->content;
    flight plan = {.way = orbit_course(data, from, to, game->tick), .ticks = -1};
    if (plan.way.seconds >= 0) {
        int32_t speed = data->ship_types[captain->ship.type].speed_percent;
        plan.ticks = MAX(divide_up(plan.way.seconds * 100, speed), 1) * TICKS_PER_SECOND;
        plan.fuel = divide_up(plan.way.seconds, data->travel.seconds_per_fuel);
    }
    return plan;
}

// From half as dear again where there is no industry, to half price where there is most.
int64_t travel_fuel_price(const content *data, place_id place) {
    int32_t industry = data->places[place].ratings[RATING_INDUSTRY];
    return divide_up(data->travel.fuel_price * (3 * CONTENT_MAX_RATING - 2 * industry),
                     2 * CONTENT_MAX_RATING);
}

static bool is_docked(const world *game, const ship *vessel, reason *why) {
    if (vessel->destination == NO_ID) {
        return true;
    }
    return REFUSE(why, "Your ship is on its way to %s, and lands in %s.",
                  game->content->places[vessel->destination].name,
                  format_duration(divide_up(vessel->arrives - game->tick, TICKS_PER_SECOND)).text);
}

bool travel_is_docked_at(const world *game, const player *captain, place_id place, reason *why) {
    const place_def *places = game->content->places;
    return is_docked(game, &captain->ship, why) &&
           (captain->ship.port == place ||
            REFUSE(why, "Your ship is at %s, not %s.", places[captain->ship.port].name,
                   places[place].name));
}

static visit *find_visit(const player *captain, place_id place) {
    for (int i = 0; i < LENGTH(captain->visits); i++) {
        if (captain->visits[i].place == place) {
            return &captain->visits[i];
        }
    }
    return NULL;
}

int64_t travel_last_seen(const world *game, const player *captain, place_id place) {
    if (travel_is_docked_at(game, captain, place, NULL)) {
        return game->tick;
    }
    const visit *last = find_visit(captain, place);
    return last ? last->tick : -1;
}

void travel_note_visit(player *captain, place_id place, int64_t tick) {
    visit *last = find_visit(captain, place);
    if (last) {
        last->tick = tick;
    } else {
        arrput(captain->visits, ((visit){place, tick}));
    }
}

static void land(ship *vessel) {
    *vessel = (ship){vessel->type, vessel->destination, NO_ID, .fuel = vessel->fuel};
}

void travel_advance(const world *game, player *captain) {
    if (captain->ship.destination != NO_ID && captain->ship.arrives <= game->tick) {
        land(&captain->ship);
    }
}

// Fuel that the tank lacks is bought on leaving. A captain who can't pay for it is towed home for
// whatever cash there is, so nobody is stranded and nobody gains by asking for a tow.
static bool check_fly(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    const content *data = game->content;
    const ship *vessel = &captain->ship;
    const char *name = data->places[wanted->destination].name;
    if (!is_docked(game, vessel, why)) {
        return false;
    }
    if (vessel->port == wanted->destination) {
        return REFUSE(why, "You are already at %s.", name);
    }
    flight plan = travel_plan(game, captain, vessel->port, wanted->destination);
    if (plan.ticks < 0) {
        return REFUSE(why, "No jump gate leads to %s.", name);
    }
    out->quantity = MAX(plan.fuel - vessel->fuel, 0);
    out->cost = (money)out->quantity * travel_fuel_price(data, vessel->port);
    out->towed = out->cost > captain->cash && wanted->destination == data->career.home;
    if (out->towed) {
        out->cost = captain->cash;
    }
    if (player_can_pay(captain, out->cost, "Fuel for that flight", why)) {
        return true;
    }
    if (why && vessel->port != data->career.home) {
        reason_set(why, "%s A tug will always take you to %s.", why->text,
                   data->places[data->career.home].name);
    }
    return false;
}

static void apply_fly(world *game, player *captain, const command *wanted, const quote *checked) {
    ship *vessel = &captain->ship;
    flight plan = travel_plan(game, captain, vessel->port, wanted->destination);
    travel_note_visit(captain, vessel->port, game->tick);
    player_earn(captain, ACCOUNT_FUEL, -checked->cost);
    vessel->fuel += checked->quantity - plan.fuel;
    vessel->destination = wanted->destination;
    vessel->towed = checked->towed;
    vessel->departed = game->tick;
    captain->voyages++;
    vessel->arrives =
        game->tick + plan.ticks * (checked->towed ? game->content->travel.tow_factor : 1);
}

const command_rule travel_fly_rule = {check_fly, apply_fly};

static bool check_rush(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)wanted, (void)out;
    if (captain->ship.destination == NO_ID) {
        return REFUSE(why, "Your ship is in port; there is no flight to rush.");
    }
    return player_has_energy(game, captain, game->content->travel.rush_energy, why);
}

static void apply_rush(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    player_use_energy(game, captain, game->content->travel.rush_energy);
    land(&captain->ship);
}

const command_rule travel_rush_rule = {check_rush, apply_rush};

static bool check_refuel(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    const ship *vessel = &captain->ship;
    if (!is_docked(game, vessel, why)) {
        return false;
    }
    int64_t price = travel_fuel_price(game->content, vessel->port);
    int64_t room = game->content->ship_types[vessel->type].tank - vessel->fuel;
    if (room <= 0) {
        return REFUSE(why, "The tank is full.");
    }
    int64_t most = price ? (int64_t)MIN(captain->cash / price, room) : room;
    out->quantity = wanted->count == AS_MANY_AS_POSSIBLE ? MAX(most, 1) : wanted->count;
    out->cost = (money)out->quantity * price;
    return out->quantity <= most ||
           REFUSE(why, "%s. The most that would work is %" PRId64 ".",
                  out->quantity > room ? "The tank can't hold that much"
                                       : "You can't pay for that much fuel",
                  most);
}

static void apply_refuel(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)game, (void)wanted;
    player_earn(captain, ACCOUNT_FUEL, -checked->cost);
    captain->ship.fuel += checked->quantity;
}

const command_rule travel_refuel_rule = {check_refuel, apply_refuel};
