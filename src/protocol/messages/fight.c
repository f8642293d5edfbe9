// Pirates: the odds, the captain's answer and orders, bases, and reports of fights.
#include "world/combat/fight.h"

#include "base/format.h"
#include "protocol/messages/shared.h"
#include "world/combat/bases.h"
#include "world/combat/battle.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"

static const char *const outcome_names[OUTCOME_COUNT] = {"won", "lost", "drawn", "escaped", "paid"};
static const char *const tactic_names[] = {"fire", "charge", "evade", "aim", NULL};
static const char *const move_names[MOVE_COUNT] = {"broadside", "turn", "scatter"};

static fighter_row_list describe_side(const session *self, const battlefield *field,
                                      battle_side side) {
    fighter_row_list rows = {0};
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        const fighter *ship = &field->sides[side][cell];
        if (ship->name) {
            *ADD_ROW(self->scratch, rows) = (fighter_row){
                .type = ship->name,
                .look = ship->look,
                .lane = cell / GRID_RANKS + 1,
                .rank = cell % GRID_RANKS + 1,
                .armor = ship->armor,
                .hull = ship->hull,
                .lasers = ship->lasers,
                .cover = ship->cover_percent,
                .speed = ship->speed_percent,
            };
        }
    }
    return rows;
}

static fight_chances describe_odds(const content *data, const fleet *group, const battlefield *band,
                                   int32_t danger, stance answer, prize reward) {
    odds found = odds_of(data, group->ships, band, danger, answer == STANCE_FLEE);
    return (fight_chances){
        .won = found.percents[OUTCOME_WON],
        .lost = found.percents[OUTCOME_LOST],
        .drawn = found.percents[OUTCOME_DRAWN],
        .escaped = found.percents[OUTCOME_ESCAPED],
        .plunder_permille = found.plunder_permille,
        .loot = found.loot +
                money_scale_down(reward.loot + reward.bounty, found.percents[OUTCOME_WON], 100),
        .repairs = found.repairs,
        .energy = data->combat.flee_energy,
        .has_energy = answer == STANCE_FLEE,
    };
}

static const char *refusal_of(const session *self, stance answer) {
    const player *captain = session_player(self);
    reason why;
    bool allowed = fight_allows(self->game, captain, captain->fleets, answer, &why);
    return session_refusal(self, allowed, &why);
}

static volley_row_list describe_turn(const session *self, const battle_log *log, int32_t turn) {
    volley_row_list rows = {0};
    EACH_OF(shot, log->volleys, log->count) {
        if (shot->turn == turn) {
            *ADD_ROW(self->scratch, rows) =
                (volley_row){shot->side == SIDE_OURS, shot->from, shot->to, shot->damage};
        }
    }
    return rows;
}

static damage_range forecast(const combat_rules *rules, const battlefield *field, battle_side side,
                             int32_t percent) {
    damage_forecast found = battle_forecast(rules, field, side, percent);
    return (damage_range){found.mean, found.low, found.high};
}

static turn_choice describe_choice(const session *self, const pending_fight *now,
                                   const battle_log *log) {
    const combat_rules *rules = &self->game->content->combat;
    const battlefield *field = &now->field;
    turn_choice choice = {
        .turn = field->turn + 1,
        .turns = rules->turns,
        .move = move_names[now->move],
        .next_move = field->turn + 1 < rules->turns ? move_names[now->next_move] : NULL,
        .aimed = field->aimed,
        .aimed_percent = rules->aimed_percent,
        .volleys = describe_turn(self, log, field->turn - 1),
    };
    for (tactic chosen = 0; chosen < TACTIC_COUNT; chosen++) {
        damage_percents percents = battle_exchange(rules, field, chosen, now->move);
        *ADD_ROW(self->scratch, choice.orders) = (tactic_row){
            tactic_names[chosen], battle_mean_damage(rules, field, SIDE_OURS, percents.deals),
            battle_mean_damage(rules, field, SIDE_PIRATES, percents.takes),
            forecast(rules, field, SIDE_OURS, percents.deals),
            forecast(rules, field, SIDE_PIRATES, percents.takes)};
    }
    return choice;
}

static fight_ambush describe_ambush(const session *self) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const fleet *own = captain->fleets;
    const voyage *trip = &captain->ship;
    battle_log log = {0};
    pending_fight now = fight_pending(game, captain, &log);
    battlefield field = now.field;
    bool storming = fight_is_storming(trip);
    prize reward =
        bases_prize(game->content, captain,
                    pirates_home(game->content, trip->port, trip->destination), storming);
    fight_ambush ambush = {
        .tick = captain->ship.ambush,
        .destination = place_name(game->content, captain->ship.destination),
        .seconds = seconds_up(captain->ship.answer_by - game->tick),
        .standing_answer = stance_names[fight_standing_answer(game, captain, own)],
        .cargo_worth = cargo_worth(game, captain, own),
        .ships = describe_side(self, &field, SIDE_OURS),
        .pirates = describe_side(self, &field, SIDE_PIRATES),
        .fight = describe_odds(game->content, own, &field, 0, STANCE_FIGHT, reward),
        .flee = describe_odds(game->content, own, &field, 0, STANCE_FLEE, reward),
        .pay = {fight_toll(game, captain, own), refusal_of(self, STANCE_PAY)},
        .storming = storming,
        .has_storming = storming,
        .prize = reward.loot + reward.bounty,
        .has_prize = reward.loot || reward.bounty,
        .choice = describe_choice(self, &now, &log),
        .has_choice = game->content->combat.order_seconds > 0,
    };
    ambush.fight.refusal = refusal_of(self, STANCE_FIGHT);
    ambush.flee.refusal = refusal_of(self, STANCE_FLEE);
    return ambush;
}

static void append_amount(reason *words, const char *what, money amount) {
    if (amount) {
        text_append(words->text, sizeof words->text, " %s: %s.", what, format_money(amount).text);
    }
}

static reason tell_in_words(const content *data, const char *name, const fight_report *report) {
    static const char *const deeds[OUTCOME_COUNT] = {"beat", "was beaten by", "held out against",
                                                     "escaped from", "paid off"};
    reason words;
    bool stormed = report->from == report->to;
    reason_set(&words, "%s %s %s %s.", name, deeds[report->outcome],
               stormed ? "the pirate base at" : "pirates on the way to",
               place_name(data, report->to));
    if (stormed && report->outcome == OUTCOME_WON) {
        text_append(words.text, sizeof words.text, " Its lanes are clear for %s.",
                    format_duration(data->combat.cleared_seconds).text);
    }
    append_amount(&words, "Toll", report->toll);
    append_amount(&words, "Loot", report->loot);
    append_amount(&words, "Bounty", report->bounty);
    append_amount(&words, "Cargo lost", report->plundered);
    append_amount(&words, "Damage", report->repairs);
    return words;
}

static fight_ended describe_result(const session *self, const fight_report *report) {
    const content *data = self->game->content;
    const char *name = report->fleet_name[0] ? report->fleet_name : data->career.ship_name;
    return (fight_ended){
        .number = report->number,
        .tick = report->tick,
        .fleet = name,
        .with_captain = report->with_captain,
        .origin = place_name(data, report->from),
        .destination = place_name(data, report->to),
        .answer = stance_names[report->stance],
        .outcome = outcome_names[report->outcome],
        .loot = report->loot,
        .bounty = report->bounty,
        .has_bounty = report->bounty > 0,
        .toll = report->toll,
        .plundered = report->plundered,
        .repairs = report->repairs,
        .msg = session_format(self, "%s", tell_in_words(data, name, report).text),
    };
}

static fight_full_report describe_fight(const session *self, const fight_report *report) {
    battle_log log;
    battlefield field = fight_replay(self->game->content, report, &log);
    fight_full_report full = {
        .result = describe_result(self, report),
        .ships = describe_side(self, &field, SIDE_OURS),
        .pirates = describe_side(self, &field, SIDE_PIRATES),
        .turns = {ARENA_ARRAY(self->scratch, turn_row, log.turns), .count = log.turns},
    };
    for (int32_t turn = 0; turn < log.turns; turn++) {
        full.turns.rows[turn].volleys = describe_turn(self, &log, turn);
    }
    for (int32_t turn = 0; turn < report->orders.count; turn++) {
        *ADD_ROW(self->scratch, full.orders) = tactic_names[battle_order_at(report->orders, turn)];
    }
    return full;
}

void fight_publish_changes(session *self, const snapshot *before, const snapshot *now) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->reports); i++) {
        if (captain->reports[i].number > before->fights) {
            PUBLISH(self, fight_ended, describe_result(self, &captain->reports[i]));
        }
    }
    if (now->ambushed && (!before->ambushed || now->turns_ordered != before->turns_ordered)) {
        PUBLISH(self, fight_ambush, describe_ambush(self));
    }
}

static void answer_fights(session *self) {
    const player *captain = session_player(self);
    fight_info info = {
        .has_ambush = fight_awaits_answer(self->game, captain),
        .totals = {captain->fights.count, captain->fights.won, captain->fights.gain}};
    if (info.has_ambush) {
        info.ambush = describe_ambush(self);
    }
    for (int i = LENGTH(captain->reports) - 1; i >= 0; i--) {
        *ADD_ROW(self->scratch, info.reports) = describe_result(self, &captain->reports[i]);
    }
    EMIT(self, fight_info, info);
}

static bool answer_report(session *self, const request *asked, reason *why) {
    int64_t number = asked->command.count;
    const fight_report *found = FIND(kept, session_player(self)->reports, kept->number == number);
    if (!found) {
        return REFUSE(why, "There is no report of fight %" PRId64 "; the last %d are kept.", number,
                      FIGHTS_KEPT);
    }
    EMIT(self, fight_full_report, describe_fight(self, found));
    return true;
}

static bool answer_odds(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const fleet *group =
        fleet_find(self->game, session_player(self), asked->command.fleet.name, why);
    if (!group) {
        return false;
    }
    place_id place = asked->command.fleet.to;
    int32_t danger = pirates_danger(data, place, place);
    if (!danger) {
        return REFUSE(why, "No pirates haunt %s.", place_name(data, place));
    }
    prize reward = bases_prize(data, session_player(self), place, false);
    battlefield sample = {0};
    battle_line_up(data, group->ships, &sample);
    pirates_assemble(data, danger, (uint64_t)place, &sample);
    EMIT(self, fight_odds,
         {.ambush_percent = bases_ambush_percent(self->game, session_player(self), place, place),
          .ships = describe_side(self, &sample, SIDE_OURS),
          .pirates = describe_side(self, &sample, SIDE_PIRATES),
          .fight = describe_odds(data, group, NULL, danger, STANCE_FIGHT, reward),
          .flee = describe_odds(data, group, NULL, danger, STANCE_FLEE, reward),
          .pay = {data->combat.toll_percent}});
    return true;
}

static battlefield field_at_base(const session *self, place_id place) {
    const player *captain = session_player(self);
    battlefield field = {0};
    battle_line_up(self->game->content, captain->fleets->ships, &field);
    pirates_garrison(self->game->content, place, bases_at(captain, place).falls, &field);
    return field;
}

static base_row describe_base(const session *self, place_id place) {
    const content *data = self->game->content;
    pirate_base base = bases_at(session_player(self), place);
    prize reward = bases_prize(data, session_player(self), place, true);
    command storm = {COMMAND_STORM_BASE, self->player, .fleet.to = place};
    reason why;
    bool allowed = command_check(self->game, &storm, &(quote){0}, &why);
    base_row row = {
        .location = place_name(data, place),
        .rating = data->places[place].pirates,
        .falls = base.falls,
        .cleared_seconds = seconds_up(MAX(base.rebuilt - self->game->tick, 0)),
        .bounty = reward.bounty,
        .hoard = reward.loot,
        .refusal = session_refusal(self, allowed, &why),
    };
    battlefield field = field_at_base(self, place);
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        row.armor += field.sides[SIDE_PIRATES][cell].armor;
        row.lasers += field.sides[SIDE_PIRATES][cell].lasers;
    }
    return row;
}

static void answer_bases(session *self) {
    const content *data = self->game->content;
    fight_bases info = {.energy = data->combat.storm_energy,
                        .cleared_seconds = data->combat.cleared_seconds};
    for (place_id place = 0; place < data->place_count; place++) {
        if (pirates_fort(data, place)) {
            *ADD_ROW(self->scratch, info.bases) = describe_base(self, place);
        }
    }
    EMIT(self, fight_bases, info);
}

static bool answer_base(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    place_id place = asked->command.fleet.to;
    if (!bases_has_one(data, place, why)) {
        return false;
    }
    battlefield field = field_at_base(self, place);
    EMIT(self, fight_base,
         {.ships = describe_side(self, &field, SIDE_OURS),
          .pirates = describe_side(self, &field, SIDE_PIRATES),
          .fight = describe_odds(data, captain->fleets, &field, 0, STANCE_FIGHT,
                                 bases_prize(data, captain, place, true))});
    return true;
}

#define MESSAGE_LIST "protocol/messages/fight.def"
#include "protocol/message_group.inc"
const message_group fight_messages = {"Fights", messages, events};
