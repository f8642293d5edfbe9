#include "world/combat/fight.h"

#include "base/fixed.h"
#include "base/format.h"
#include "base/hash.h"
#include "world/achievements/deeds.h"
#include "world/combat/bases.h"
#include "world/combat/battle.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/player.h"
#include "world/trade/price.h"
#include "world/trade/travel.h"

enum { AMBUSH_FRACTION = 3 }; // pirates show a third of the way along

bool fight_is_storming(const voyage *trip) {
    return trip->port == trip->destination;
}

// Fixed at takeoff, for the whole flight. A base may be stormed twice in one tick.
static uint64_t dice_for(const world *game, const player *captain, const fleet *self) {
    uint64_t subject =
        (uint64_t)self->ships[0].number * WORLD_MAX_PLAYERS + (uint64_t)(captain - game->players);
    const voyage *trip = fleet_voyage(captain, self);
    uint64_t dice = random_at(game->seed, RANDOM_AMBUSH, subject, trip->departed);
    return fight_is_storming(trip) ? hash_int(dice, captain->voyages) : dice;
}

static bool is_ambushed(const world *game, const player *captain, const fleet *self) {
    const content *data = game->content;
    const voyage *trip = fleet_voyage(captain, self);
    int32_t danger = bases_danger(data, captain, trip->port, trip->destination, trip->departed);
    return danger &&
           (int32_t)(dice_for(game, captain, self) % 100) < pirates_ambush_percent(data, danger) &&
           cargo_worth(game, captain, self) >= data->combat.least_worth;
}

static battlefield field_of(const content *data, const fight_report *report) {
    battlefield field = {0};
    battle_line_up(data, report->ships, &field);
    if (report->from == report->to) {
        pirates_garrison(data, report->to, report->falls, &field);
    } else {
        pirates_assemble(data, pirates_danger(data, report->from, report->to), report->dice,
                         &field);
    }
    return field;
}

static fight_outcome play(const content *data, const fight_report *report, battlefield *field,
                          battle_log *log) {
    if (report->stance == STANCE_PAY) {
        return OUTCOME_PAID;
    }
    battle_follow(&data->combat, field, report->orders, report->dice, log);
    return battle_run(&data->combat, field, report->stance == STANCE_FLEE, report->dice, log);
}

battlefield fight_replay(const content *data, const fight_report *report, battle_log *log) {
    battlefield before = field_of(data, report);
    battlefield after = before;
    log->count = log->turns = 0;
    play(data, report, &after, log);
    return before;
}

// It borrows the fleet's ships.
static fight_report open_report(const world *game, const player *captain, const fleet *self) {
    const voyage *trip = fleet_voyage(captain, self);
    fight_report report = {captain->fights.count + 1,
                           game->tick,
                           .with_captain = fleet_is_captains(captain, self),
                           .from = trip->port,
                           .to = trip->destination,
                           .dice = dice_for(game, captain, self),
                           .ships = self->ships,
                           .orders = trip->orders,
                           .falls =
                               fight_is_storming(trip) ? bases_at(captain, trip->port).falls : 0};
    memcpy(report.fleet_name, self->name, sizeof report.fleet_name);
    return report;
}

pending_fight fight_pending(const world *game, const player *captain, battle_log *log) {
    fight_report report = open_report(game, captain, captain->fleets);
    battlefield field = field_of(game->content, &report);
    battle_follow(&game->content->combat, &field, report.orders, report.dice, log);
    return (pending_fight){field, battle_move(report.dice, field.turn),
                           battle_move(report.dice, field.turn + 1)};
}

money fight_toll(const world *game, const player *captain, const fleet *self) {
    money worth = effect_scale(&captain->effects, EFFECT_TOLL, cargo_worth(game, captain, self));
    return money_scale_up(worth, game->content->combat.toll_percent, 100);
}

bool fight_is_under_way(const voyage *trip) {
    return trip->orders.count || fight_is_storming(trip);
}

bool fight_allows(const world *game, const player *captain, const fleet *self, stance answer,
                  reason *why) {
    const combat_rules *rules = &game->content->combat;
    if (answer == STANCE_PAY) {
        if (fight_is_under_way(fleet_voyage(captain, self))) {
            return REFUSE(why, "The shooting has started; it is too late to pay.");
        }
        money toll = fight_toll(game, captain, self);
        return player_can_pay(captain, toll, "The toll", why) &&
               toll <= fleet_budget(captain, self);
    }
    if (answer == STANCE_FLEE) {
        energy_reading gauge = player_energy(game, captain);
        return gauge.current - gauge.debt - rules->flee_energy >= -rules->energy_debt ||
               REFUSE(why, "Fleeing takes %d energy, and you can't owe more than %d.",
                      rules->flee_energy, rules->energy_debt);
    }
    return true;
}

stance fight_standing_answer(const world *game, const player *captain, const fleet *self) {
    stance wanted =
        fight_is_under_way(fleet_voyage(captain, self)) ? STANCE_FIGHT : (stance)self->stance;
    stance other = wanted == STANCE_PAY ? STANCE_FLEE : STANCE_PAY;
    return fight_allows(game, captain, self, wanted, NULL)  ? wanted
           : fight_allows(game, captain, self, other, NULL) ? other
                                                            : STANCE_FIGHT;
}

// Gives what the lost goods had cost. The hoard gains only their price as scrap, or losing goods
// and winning them back would be a market without end.
static money plunder(const world *game, player *captain, fleet *self, place_id base,
                     int32_t permille) {
    const content *data = game->content;
    money lost = 0;
    for (int i = cargo_kinds(captain, self) - 1; i >= 0 && permille; i--) {
        fleet_cargo row = cargo_row(captain, self, i);
        int64_t taken = (int64_t)money_scale_down(row.quantity, permille, 1000);
        lost = money_add(lost, cargo_take(game, captain, self, row.item, taken).cost);
        const item_def *good = &data->items[row.item];
        money worth = good->sells_as_scrap ? money_multiply(taken, good->mean_price) : 0;
        bases_add_to_hoard(data, captain, base,
                           money_scale_down(worth, data->market.scrap_permille, 1000));
    }
    player_book(captain, ACCOUNT_PIRATES, -lost);
    self->profit = money_add(self->profit, -lost);
    return lost;
}

static void file_report(player *captain, fight_report report) {
    const vessel *borrowed = report.ships;
    report.ships = NULL;
    for (int i = 0; i < LENGTH(borrowed); i++) {
        arrput(report.ships, borrowed[i]);
    }
    if (LENGTH(captain->reports) == FIGHTS_KEPT) {
        arrfree(captain->reports[0].ships);
        arrdel(captain->reports, 0);
    }
    arrput(captain->reports, report);
    captain->fights.count++;
    captain->fights.won += report.outcome == OUTCOME_WON;
    captain->fights.gain = money_add(captain->fights.gain,
                                     report.loot + report.bounty - report.toll - report.plundered);
}

static void settle(const world *game, player *captain, fleet *self, stance answer) {
    const content *data = game->content;
    fight_report report = open_report(game, captain, self);
    report.stance = (int32_t)answer;
    battlefield field = field_of(data, &report);
    fight_outcome outcome = play(data, &report, &field, NULL);
    report.outcome = (int32_t)outcome;
    report.toll = answer == STANCE_PAY ? fight_toll(game, captain, self) : 0;
    place_id base = pirates_home(data, report.from, report.to);
    prize won = outcome == OUTCOME_WON ? bases_defeat(game, captain, base, report.from == report.to)
                                       : (prize){0};
    report.loot = money_add(battle_loot(&field, outcome), won.loot);
    report.bounty = won.bounty;
    bases_add_to_hoard(data, captain, base, report.toll);
    report.repairs = odds_repairs(data, self->ships, &field);
    report.plundered =
        plunder(game, captain, self, base, battle_plunder_permille(&data->combat, &field, outcome));
    fleet_earn(captain, self, ACCOUNT_PIRATES, report.loot + report.bounty - report.toll);
    if (answer == STANCE_FLEE) {
        player_overdraw_energy(game, captain, data->combat.flee_energy);
    }
    file_report(captain, report);
    deeds_note_fight(captain, &report, field.turn);
    for (int i = 0; i < LENGTH(self->ships); i++) {
        const fighter *fought = &field.sides[SIDE_OURS][self->ships[i].cell];
        self->ships[i].damage = fought->armor - fought->hull;
    }
}

void fight_on_the_way(world *game, player *captain, fleet *self) {
    if (is_ambushed(game, captain, self)) {
        fleet_can_spend(game, captain, self, fight_toll(game, captain, self)); // to be sure of it
        settle(game, captain, self, fight_standing_answer(game, captain, self));
    }
}

void fight_lay_ambush(const world *game, player *captain) {
    voyage *trip = &captain->ship;
    if (is_ambushed(game, captain, captain->fleets)) {
        trip->ambush = trip->departed + (trip->arrives - trip->departed) / AMBUSH_FRACTION;
        trip->answer_by = trip->arrives;
    }
}

bool fight_awaits_answer(const world *game, const player *captain) {
    return captain->ship.ambush && captain->ship.ambush <= game->tick;
}

static void answer_pirates(const world *game, player *captain, stance answer) {
    settle(game, captain, captain->fleets, answer);
    captain->ship.ambush = captain->ship.answer_by = 0;
    captain->ship.orders = (battle_orders){0};
}

void fight_by_standing_order(world *game, player *captain) {
    answer_pirates(game, captain, fight_standing_answer(game, captain, captain->fleets));
}

static bool can_answer(const world *game, const player *captain, reason *why) {
    return fight_awaits_answer(game, captain) || REFUSE(why, "No pirates are in sight.");
}

bool fight_check_answer(const world *game, const player *captain, const command *wanted, quote *out,
                        reason *why) {
    stance answer = (stance)wanted->fleet.choice;
    out->cost = answer == STANCE_PAY ? fight_toll(game, captain, captain->fleets) : 0;
    return can_answer(game, captain, why) &&
           fight_allows(game, captain, captain->fleets, answer, why);
}

void fight_apply_answer(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    answer_pirates(game, captain, (stance)wanted->fleet.choice);
    travel_advance(game, captain);
}

bool fight_check_stall(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)wanted, (void)out;
    return can_answer(game, captain, why);
}

void fight_apply_stall(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    voyage *trip = &captain->ship;
    int64_t patience = (int64_t)game->content->combat.stall_seconds * TICKS_PER_SECOND;
    trip->answer_by = MAX(trip->answer_by, trip->ambush + patience);
}

bool fight_check_order(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)wanted, (void)out;
    return can_answer(game, captain, why) &&
           (game->content->combat.order_seconds ||
            REFUSE(why, "Crews take no orders in this universe: fight, flee or pay."));
}

void fight_apply_order(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)checked;
    const combat_rules *rules = &game->content->combat;
    voyage *trip = &captain->ship;
    if (trip->orders.count < rules->turns) { // a pack may have shortened fights since
        trip->orders = battle_add_order(trip->orders, (tactic)wanted->fleet.choice);
    }
    fight_report report = open_report(game, captain, captain->fleets);
    battlefield field = field_of(game->content, &report);
    if (battle_follow(rules, &field, report.orders, report.dice, NULL)) {
        trip->answer_by =
            MAX(trip->answer_by, game->tick + (int64_t)rules->order_seconds * TICKS_PER_SECOND);
    } else {
        answer_pirates(game, captain, STANCE_FIGHT);
        travel_advance(game, captain);
    }
}

bool fight_check_storm(const world *game, const player *captain, const command *wanted, quote *out,
                       reason *why) {
    (void)out;
    const content *data = game->content;
    place_id place = wanted->fleet.to;
    const char *name = data->places[place].name;
    int64_t ruined = bases_at(captain, place).rebuilt - game->tick;
    if (!bases_has_one(data, place, why)) {
        return false;
    }
    if (ruined > 0) {
        return REFUSE(why, "The base at %s has fallen, and will be rebuilt in %s.", name,
                      format_duration(divide_up(ruined, TICKS_PER_SECOND)).text);
    }
    bool armed = FIND(ship, captain->fleets->ships,
                      ship->lasers && ship->damage < data->ship_types[ship->type].armor);
    return travel_is_docked_at(game, captain, place, why) &&
           (armed ||
            REFUSE(why,
                   "None of the ships with you can fire. The Port fits lasers, and repairs.")) &&
           player_has_energy(game, captain, data->combat.storm_energy, why);
}

void fight_apply_storm(world *game, player *captain, const command *wanted, const quote *checked) {
    (void)wanted, (void)checked;
    const combat_rules *rules = &game->content->combat;
    voyage *trip = &captain->ship;
    player_use_energy(game, captain, rules->storm_energy);
    travel_note_visit(captain, trip->port, game->tick);
    captain->voyages++;
    trip->destination = trip->port;
    trip->departed = trip->arrives = game->tick;
    trip->ambush = MAX(game->tick, 1); // 0 means none
    trip->answer_by = trip->ambush + (int64_t)MAX(rules->stall_seconds, 1) * TICKS_PER_SECOND;
}
