#include "bot/fights.h"

#include "bot/trade/captain.h"
#include "content/formulas.h"

static const double SHIP_MINUTES = 0.15, LASER_MINUTES = 0.01; // of income: the dearest it buys
static const double WORTH_A_TRIP = 0.05; // minutes of income, for each minute of flight
static const double BETTER_SHIP = 2;     // times the might of the one that it replaces
static const double CAUTION = 0.6;       // what a share of our hull is worth, in shares of theirs
static const double USUAL_AIM = 0.75, SAFE_LEAD = 1.1;

// The ships that it buys for trade pass through the captain's fleet, and need room there.
enum { MOST_ESCORTS = 5, GOOD_ODDS = 50 };

static double hull_of(fighter_row_list side) {
    double hull = 0;
    EACH_ROW(ship, side) {
        hull += (double)ship->hull;
    }
    return hull;
}

static const char *best_order(const fight_ambush *fight) {
    const turn_choice *choice = &fight->choice;
    double ours = hull_of(fight->ships), theirs = hull_of(fight->pirates);
    double plain = (double)ROW(choice->orders, TACTIC_FIRE)->deals;
    double aimed = plain * (double)(choice->aimed_percent - 100) / 100;
    aimed *= choice->aimed || !*choice->next_move    ? 0
             : text_equal(choice->next_move, "turn") ? 2
                                                     : 1;
    bool is_behind = plain * (double)(choice->turns - choice->turn + 1) < theirs;
    const char *best = NULL;
    double best_score = 0;
    EACH_ROW(row, choice->orders) {
        double deals = text_equal(row->order, "aim") ? aimed : (double)row->deals;
        double score = MIN(deals / theirs, 1) -
                       (is_behind ? CAUTION / 2 : CAUTION) * (double)row->takes / ours;
        if (!best || score > best_score) {
            best = row->order;
            best_score = score;
        }
    }
    return best;
}

static void command_fight(bot *self, const fight_ambush *fight) {
    while (fight && fight->has_choice &&
           SEND(self, action_fight_order, .order = best_order(fight))) {
        fight = bot_next_event(self, &fight_ambush_type);
    }
}

void bot_meet_pirates(bot *self) {
    self->ambushed = false;
    const fight_info *info = ASK(self, query_fight_info);
    if (info->has_ambush && info->ambush.fight.won >= GOOD_ODDS) {
        command_fight(self, &info->ambush);
    }
}

static double might(int64_t lasers, int64_t armor) {
    return (double)lasers * (double)armor;
}

static const fleet_update *own_fleet(bot *self) {
    return ROW(ASK(self, query_fleet_info)->fleets, 0);
}

static const shipyard_row *best_escort(bot *self) {
    const shipyard_row *best = NULL;
    const shipyard_info *yard = ASK(self, query_shipyard_info);
    EACH_ROW(row, yard->ships) {
        if (row->most_buy && row->speed >= self->captain->ship.speed &&
            (double)row->price < SHIP_MINUTES * self->income &&
            (!best ||
             might(row->weaponmount, row->armor) > might(best->weaponmount, best->armor))) {
            best = row;
        }
    }
    return best;
}

// The first ship is the captain's own. Once there is no room, a far better one replaces the
// weakest.
static bool buy_escort(bot *self, const fleet_update *own) {
    const fleet_ship_row *weakest = ROW(own->ships, own->ships.count > 1);
    for (int i = 1; i < own->ships.count; i++) {
        const fleet_ship_row *ship = &own->ships.rows[i];
        weakest =
            might(ship->weaponmount, ship->armor) < might(weakest->weaponmount, weakest->armor)
                ? ship
                : weakest;
    }
    const shipyard_row *best = best_escort(self);
    bool is_full = own->ships.count > MOST_ESCORTS;
    double least = might(weakest->weaponmount, weakest->armor) *
                   (is_full || own->ships.count == 1 ? BETTER_SHIP : 1);
    return best && might(best->weaponmount, best->armor) >= least &&
           (!is_full || SEND(self, action_shipyard_sell, .ship = weakest->ship)) &&
           SEND(self, action_shipyard_buy, .type = best->type, .quantity = 1);
}

static void refit(bot *self, const fleet_update *own) {
    bool damaged = false;
    EACH_ROW(ship, own->ships) {
        damaged |= ship->hull < ship->armor;
        if (ship->lasers < ship->weaponmount) {
            const port_info *port = ASK(self, query_port_info, .ship = ship->ship);
            const equipment_row *laser = ROW(port->equipment, EQUIPMENT_LASER);
            if (laser->most_buy && (double)laser->price < LASER_MINUTES * self->income) {
                SEND(self, action_port_buy, .equipment = laser->equipment,
                     .quantity = laser->most_buy, .ship = ship->ship);
            }
        }
    }
    if (damaged) {
        SEND(self, action_port_repair);
    }
}

static bool can_take(const bot *self, const fleet_update *own, const base_row *base) {
    int64_t lasers = 0, hull = 0;
    EACH_ROW(ship, own->ships) {
        lasers += ship->hull ? ship->lasers : 0;
        hull += ship->hull;
    }
    return USUAL_AIM * (double)lasers * self->rules->combat.turns > (double)base->armor &&
           might(lasers, hull) > SAFE_LEAD * might(base->lasers, base->armor);
}

static const base_row *best_base(bot *self, const fleet_update *own) {
    const fight_bases *info = ASK(self, query_fight_bases);
    const base_row *best = NULL;
    double best_rate = WORTH_A_TRIP * self->income;
    EACH_ROW(base, info->bases) {
        place_id port = port_named(self, base->location);
        double minutes =
            port == self->captain->port ? 0 : seconds_between(self, self->captain->port, port) / 60;
        double rate = (double)(base->bounty + base->hoard) / MAX(minutes, 0.5);
        if (self->ports[port].seen && !base->cleared_seconds && rate > best_rate &&
            can_take(self, own, base)) {
            best = base;
            best_rate = rate;
        }
    }
    return best;
}

place_id bot_hunt_pirates(bot *self) {
    const combat_rules *rules = &self->rules->combat;
    if (!has_habit(self, HABIT_FIGHTS) || !invests_in(self, BY_TRADE) || !rules->cleared_seconds ||
        self->strategy->sessions_a_day || self->tier == 1) {
        return NO_ID;
    }
    const fleet_update *own = own_fleet(self);
    refit(self, buy_escort(self, own) ? own_fleet(self) : own);
    const base_row *base = best_base(self, own_fleet(self));
    place_id port = base ? port_named(self, base->location) : NO_ID;
    if (port != self->captain->port) {
        return port;
    }
    if (!*base->refusal && SEND(self, action_fight_storm, .location = base->location)) {
        command_fight(self, bot_next_event(self, &fight_ambush_type));
        self->ambushed = false;
    }
    return NO_ID;
}
