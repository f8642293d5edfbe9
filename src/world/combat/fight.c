#include "world/combat/fight.h"

#include "base/hash.h"
#include "world/combat/battle.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"
#include "world/player.h"
#include "world/trade/price.h"
#include "world/trade/travel.h"

enum { AMBUSH_FRACTION = 3 }; // pirates show a third of the way along

// Fixed at takeoff, for the whole flight.
static uint64_t dice_for(const world *game, const player *captain, const fleet *self) {
    uint64_t subject =
        (uint64_t)self->ships[0].number * WORLD_MAX_PLAYERS + (uint64_t)(captain - game->players);
    return random_at(game->seed, RANDOM_AMBUSH, subject, fleet_voyage(captain, self)->departed);
}

static bool is_ambushed(const world *game, const player *captain, const fleet *self) {
    const content *data = game->content;
    const voyage *trip = fleet_voyage(captain, self);
    int32_t danger = pirates_danger(data, trip->port, trip->destination);
    return danger &&
           (int32_t)(dice_for(game, captain, self) % 100) < pirates_ambush_percent(data, danger) &&
           cargo_worth(game, captain, self) >= data->combat.least_worth;
}

static battlefield field_of(const content *data, const fight_report *report) {
    battlefield field;
    battle_line_up(data, report->ships, &field);
    pirates_assemble(data, pirates_danger(data, report->from, report->to), report->dice, &field);
    return field;
}

static fight_outcome play(const content *data, const fight_report *report, battlefield *field,
                          battle_log *log) {
    return report->stance == STANCE_PAY
               ? OUTCOME_PAID
               : battle_run(&data->combat, field, report->stance == STANCE_FLEE, report->dice, log);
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
                           .ships = self->ships};
    memcpy(report.fleet_name, self->name, sizeof report.fleet_name);
    return report;
}

battlefield fight_field(const world *game, const player *captain) {
    fight_report report = open_report(game, captain, captain->fleets);
    return field_of(game->content, &report);
}

money fight_toll(const world *game, const player *captain, const fleet *self) {
    money worth = effect_scale(&captain->effects, EFFECT_TOLL, cargo_worth(game, captain, self));
    return money_scale_up(worth, game->content->combat.toll_percent, 100);
}

bool fight_allows(const world *game, const player *captain, const fleet *self, stance answer,
                  reason *why) {
    const combat_rules *rules = &game->content->combat;
    if (answer == STANCE_PAY) {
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
    stance wanted = (stance)self->stance;
    stance other = wanted == STANCE_PAY ? STANCE_FLEE : STANCE_PAY;
    return fight_allows(game, captain, self, wanted, NULL)  ? wanted
           : fight_allows(game, captain, self, other, NULL) ? other
                                                            : STANCE_FIGHT;
}

// Gives what the lost goods had cost.
static money plunder(const world *game, player *captain, fleet *self, int32_t permille) {
    money lost = 0;
    for (int i = cargo_kinds(captain, self) - 1; i >= 0 && permille; i--) {
        fleet_cargo row = cargo_row(captain, self, i);
        int64_t taken = (int64_t)money_scale_down(row.quantity, permille, 1000);
        lost = money_add(lost, cargo_take(game, captain, self, row.item, taken).cost);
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
    captain->fights.gain =
        money_add(captain->fights.gain, report.loot - report.toll - report.plundered);
}

static void settle(const world *game, player *captain, fleet *self, stance answer) {
    const content *data = game->content;
    fight_report report = open_report(game, captain, self);
    report.stance = (int32_t)answer;
    battlefield field = field_of(data, &report);
    fight_outcome outcome = play(data, &report, &field, NULL);
    report.outcome = (int32_t)outcome;
    report.toll = answer == STANCE_PAY ? fight_toll(game, captain, self) : 0;
    report.loot = battle_loot(&field, outcome);
    report.repairs = odds_repairs(data, self->ships, &field);
    report.plundered =
        plunder(game, captain, self, battle_plunder_permille(&data->combat, &field, outcome));
    fleet_earn(captain, self, ACCOUNT_PIRATES, report.loot - report.toll);
    if (answer == STANCE_FLEE) {
        player_overdraw_energy(game, captain, data->combat.flee_energy);
    }
    file_report(captain, report);
    for (int i = 0; i < LENGTH(self->ships); i++) {
        const fighter *fought = &field.sides[SIDE_OURS][self->ships[i].cell];
        self->ships[i].damage = fought->armor - fought->hull;
    }
}

void fight_on_the_way(world *game, player *captain, fleet *self) {
    if (is_ambushed(game, captain, self)) {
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
