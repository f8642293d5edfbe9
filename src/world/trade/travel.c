#include "world/trade/travel.h"

#include "base/fixed.h"
#include "base/format.h"
#include "world/bank/bank.h"
#include "world/combat/fight.h"
#include "world/player.h"

enum { UNITS_PER_AU = 1000 };

typedef struct {
    int64_t x, y;
} position;

int64_t orbit_angle(const content *data, body_id body, int64_t tick) {
    const body_def *def = &data->bodies[body];
    int64_t start = (int64_t)def->orbit_start * FIXED_ONE / 360;
    return (start + fixed_phase(tick, def->orbit_seconds * TICKS_PER_SECOND)) & (FIXED_ONE - 1);
}

static position position_of(const content *data, body_id body, int64_t tick) {
    position at = {0, 0};
    for (; body != NO_ID; body = data->bodies[body].parent) {
        int64_t angle = orbit_angle(data, body, tick);
        at.x += data->bodies[body].orbit_radius * fixed_cosine(angle) / FIXED_ONE;
        at.y += data->bodies[body].orbit_radius * fixed_sine(angle) / FIXED_ONE;
    }
    return at;
}

// Under steady thrust, time grows with the root of the distance.
static int64_t hop_seconds(const content *data, place_id from, place_id to, int64_t tick) {
    if (from == to) {
        return 0;
    }
    position a = position_of(data, data->places[from].body, tick);
    position b = position_of(data, data->places[to].body, tick);
    int64_t distance = integer_root((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
    int64_t root = integer_root(distance * UNITS_PER_AU);
    return data->travel.dock_seconds +
           divide_up(root * data->travel.seconds_per_root, UNITS_PER_AU);
}

static void offer(course *known, course other) {
    if (known->seconds < 0 || other.seconds < known->seconds) {
        *known = other;
    }
}

static void offer_steps_from(const content *data, place_id here, place_id to, int64_t tick,
                             course *best) {
    const place_def *port = &data->places[here];
    course so_far = best[here];
    for (place_id next = 0; next < data->place_count; next++) {
        const place_def *other = &data->places[next];
        if (other->system == port->system && (next == to || other->jump_count)) {
            offer(&best[next], (course){so_far.seconds + hop_seconds(data, here, next, tick),
                                        so_far.jumps, so_far.first_gate});
        }
    }
    for (int i = 0; i < port->jump_count; i++) {
        offer(&best[port->jumps[i]],
              (course){so_far.seconds + data->travel.jump_seconds, so_far.jumps + 1,
                       so_far.jumps ? so_far.first_gate : here});
    }
}

// Dijkstra's search, over the gates.
course orbit_course(const content *data, place_id from, place_id to, int64_t tick) {
    if (data->places[from].system == data->places[to].system) {
        return (course){hop_seconds(data, from, to, tick), 0, NO_ID};
    }
    course best[CONTENT_MAX_PLACES];
    bool done[CONTENT_MAX_PLACES] = {false};
    for (place_id place = 0; place < CONTENT_MAX_PLACES; place++) {
        best[place] = (course){place == from ? 0 : -1, 0, NO_ID};
    }
    for (place_id here = from; here != NO_ID && here != to;) {
        done[here] = true;
        offer_steps_from(data, here, to, tick, best);
        here = NO_ID;
        for (place_id next = 0; next < data->place_count; next++) {
            if (!done[next] && best[next].seconds >= 0 &&
                (here == NO_ID || best[next].seconds < best[here].seconds)) {
                here = next;
            }
        }
    }
    return best[to];
}

flight travel_plan_for(const world *game, const fleet_rating *ships, place_id from, place_id to) {
    const content *data = game->content;
    flight plan = {.way = orbit_course(data, from, to, game->tick), .ticks = -1};
    if (plan.way.seconds >= 0) {
        int64_t seconds = MAX(divide_up(plan.way.seconds * 100, ships->speed_percent), 1);
        plan.ticks = seconds * TICKS_PER_SECOND;
        plan.fuel = divide_up(plan.way.seconds, data->travel.seconds_per_fuel) * ships->ships;
        plan.upkeep = money_scale_up(ships->upkeep, seconds, data->career.year_seconds);
    }
    return plan;
}

flight travel_plan(const world *game, const player *captain, place_id from, place_id to) {
    fleet_rating ships = fleet_rate(game->content, captain->fleets);
    return travel_plan_for(game, &ships, from, to);
}

// From half as dear again where there is no industry, to half price where there is most.
int64_t travel_fuel_price(const content *data, place_id place) {
    int32_t industry = data->places[place].ratings[RATING_INDUSTRY];
    return divide_up(data->travel.fuel_price * (3 * CONTENT_MAX_RATING - 2 * industry),
                     2 * CONTENT_MAX_RATING);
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
    return last ? last->tick : -1;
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
