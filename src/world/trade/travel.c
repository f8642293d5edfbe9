#include "world/trade/travel.h"

#include "base/fixed.h"
#include "base/format.h"
#include "world/bank/bank.h"
#include "world/combat/fight.h"
#include "world/effects.h"
#include "world/kitchen/kitchen.h"
#include "world/kitchen/ladder.h"
#include "world/player.h"

flight travel_plan_for(const world *game, const fleet_rating *ships, place_id from, place_id to) {
    const content *data = game->content;
    return flight_along(data, orbit_course(data, from, to, game->tick), ships->speed_percent,
                        ships->ships, ships->upkeep);
}

flight travel_plan(const world *game, const player *captain, place_id from, place_id to) {
    fleet_rating ships = fleet_rate(game->content, captain->fleets);
    return travel_plan_for(game, &ships, from, to);
}

int64_t travel_lands_at(const voyage *trip) {
    return MAX(trip->arrives, trip->answer_by);
}

static bool is_docked(const world *game, const voyage *trip, reason *why) {
    if (trip->destination == NO_ID) {
        return true;
    }
    return REFUSE(
        why, "Your ship is on its way to %s, and lands in %s.",
        game->content->places[trip->destination].name,
        format_duration(divide_up(travel_lands_at(trip) - game->tick, TICKS_PER_SECOND)).text);
}

bool travel_is_docked_at(const world *game, const player *captain, place_id place, reason *why) {
    const place_def *places = game->content->places;
    return is_docked(game, &captain->ship, why) &&
           (captain->ship.port == place ||
            REFUSE(why, "Your ship is at %s, not %s.", places[captain->ship.port].name,
                   places[place].name));
}

static visit *find_visit(const player *captain, place_id place) {
    return FIND(row, captain->visits, row->place == place);
}

int64_t travel_last_seen(const world *game, const player *captain, place_id place) {
    if (travel_is_docked_at(game, captain, place, NULL)) {
        return game->tick;
    }
    const visit *last = find_visit(captain, place);
    if (!last && !effect_of(captain, EFFECT_ATLAS)) {
        return -1;
    }
    return effect_of(captain, EFFECT_LIVE_PRICES) ? game->tick : last ? last->tick : 0;
}

bool travel_has_seen(const world *game, const player *captain, place_id place, reason *why) {
    return travel_last_seen(game, captain, place) >= 0 ||
           REFUSE(why, "You have not been to %s yet.", game->content->places[place].name);
}

void travel_note_visit(player *captain, place_id place, int64_t tick) {
    visit *last = find_visit(captain, place);
    if (last) {
        last->tick = tick;
    } else {
        arrput(captain->visits, ((visit){place, tick}));
    }
}

void travel_land(voyage *trip) {
    *trip = (voyage){trip->destination, NO_ID, .fuel = trip->fuel};
}

void travel_advance(const world *game, player *captain) {
    if (captain->ship.destination != NO_ID && captain->ship.arrives <= game->tick &&
        !captain->ship.ambush) {
        travel_land(&captain->ship);
        ladder_note_landing(game, captain);
    }
}

// Fuel that the tank lacks is bought on leaving. A captain who can't pay for it is towed home, so
// nobody is stranded. The tug takes the fare from cash and then deposits, as far as they go, and is
// slow, can't be rushed and keeps no pirates off, so nobody gains by asking for it.
bool travel_check_fly(const world *game, const player *captain, const command *wanted, quote *out,
                      reason *why) {
    const content *data = game->content;
    const voyage *trip = &captain->ship;
    const char *name = data->places[wanted->destination].name;
    if (!is_docked(game, trip, why)) {
        return false;
    }
    if (trip->port == wanted->destination) {
        return REFUSE(why, "You are already at %s.", name);
    }
    flight plan = travel_plan(game, captain, trip->port, wanted->destination);
    if (plan.ticks < 0) {
        return REFUSE(why, "No jump gate leads to %s.", name);
    }
    out->quantity = MAX(plan.fuel - trip->fuel, 0);
    out->fee = plan.upkeep;
    out->cost = (money)out->quantity * travel_fuel_price(data, trip->port) + plan.upkeep;
    out->towed = out->cost > captain->cash && wanted->destination == data->career.home;
    if (out->towed) {
        out->cost = MIN(out->cost, money_add(captain->cash, bank_total_deposits(game, captain)));
        out->fee = 0;
        return true;
    }
    if (player_can_pay(captain, out->cost, plan.upkeep ? "That flight" : "Fuel for that flight",
                       why)) {
        return true;
    }
    if (why && trip->port != data->career.home) {
        reason_set(why, "%s A tug will always take you to %s.", why->text,
                   data->places[data->career.home].name);
    }
    return false;
}

void travel_apply_fly(world *game, player *captain, const command *wanted, const quote *checked) {
    voyage *trip = &captain->ship;
    flight plan = travel_plan(game, captain, trip->port, wanted->destination);
    travel_note_visit(captain, trip->port, game->tick);
    bank_draw_on_deposits(game, captain, checked->cost - captain->cash);
    player_earn(captain, ACCOUNT_FUEL, checked->fee - checked->cost);
    player_earn(captain, ACCOUNT_UPKEEP, -checked->fee);
    trip->fuel += checked->quantity - plan.fuel;
    trip->destination = wanted->destination;
    trip->towed = checked->towed;
    trip->departed = game->tick;
    captain->voyages++;
    trip->arrives =
        game->tick + plan.ticks * (checked->towed ? game->content->travel.tow_factor : 1);
    fight_lay_ambush(game, captain);
}

bool travel_check_rush(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)wanted, (void)out;
    if (captain->ship.destination == NO_ID) {
        return REFUSE(why, "Your ship is in port; there is no flight to rush.");
    }
    if (fight_awaits_answer(game, captain)) {
        return REFUSE(why, "Pirates block the way. Fight, flee or pay first.");
    }
    if (captain->ship.towed) {
        return REFUSE(why, "A tow can't be rushed.");
    }
    return player_has_energy(game, captain, game->content->travel.rush_energy, why);
}

void travel_apply_rush(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    player_use_energy(game, captain, game->content->travel.rush_energy);
    travel_land(&captain->ship);
    if (effect_of(captain, EFFECT_RUSH_BOOST)) {
        kitchen_boost(game->content, &captain->kitchen);
    }
}

bool travel_check_refuel(const world *game, const player *captain, const command *wanted,
                         quote *out, reason *why) {
    const voyage *trip = &captain->ship;
    if (!is_docked(game, trip, why)) {
        return false;
    }
    int64_t price = travel_fuel_price(game->content, trip->port);
    int64_t room = fleet_rate(game->content, captain->fleets).tank - trip->fuel;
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

void travel_apply_refuel(world *game, player *captain, const command *wanted,
                         const quote *checked) {
    (void)game, (void)wanted;
    player_earn(captain, ACCOUNT_FUEL, -checked->cost);
    captain->ship.fuel += checked->quantity;
}
