// Pirates: the odds, the captain's answer, and reports of fights.
#include "world/combat/fight.h"

#include "base/format.h"
#include "protocol/messages/shared.h"
#include "world/combat/battle.h"
#include "world/fleet/cargo.h"
#include "world/fleet/fleet.h"

static const char *const outcome_names[OUTCOME_COUNT] = {"won", "lost", "drawn", "escaped", "paid"};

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
                                   int32_t danger, stance answer) {
    odds found = odds_of(data, group->ships, band, danger, answer == STANCE_FLEE);
    return (fight_chances){
        .won = found.percents[OUTCOME_WON],
        .lost = found.percents[OUTCOME_LOST],
        .drawn = found.percents[OUTCOME_DRAWN],
        .escaped = found.percents[OUTCOME_ESCAPED],
        .plunder_permille = found.plunder_permille,
        .loot = found.loot,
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

static fight_ambush describe_ambush(const session *self) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const fleet *own = captain->fleets;
    battlefield field = fight_field(game, captain);
    fight_ambush ambush = {
        .tick = captain->ship.ambush,
        .destination = place_name(game->content, captain->ship.destination),
        .seconds = seconds_up(captain->ship.answer_by - game->tick),
        .standing_answer = stance_names[fight_standing_answer(game, captain, own)],
        .cargo_worth = cargo_worth(game, captain, own),
        .ships = describe_side(self, &field, SIDE_OURS),
        .pirates = describe_side(self, &field, SIDE_PIRATES),
        .fight = describe_odds(game->content, own, &field, 0, STANCE_FIGHT),
        .flee = describe_odds(game->content, own, &field, 0, STANCE_FLEE),
        .pay = {fight_toll(game, captain, own), refusal_of(self, STANCE_PAY)},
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
    reason_set(&words, "%s %s pirates on the way to %s.", name, deeds[report->outcome],
               place_name(data, report->to));
    append_amount(&words, "Toll", report->toll);
    append_amount(&words, "Loot", report->loot);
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
    for (const volley *shot = log.volleys; shot < log.volleys + log.count; shot++) {
        *ADD_ROW(self->scratch, full.turns.rows[shot->turn].volleys) =
            (volley_row){shot->side == SIDE_OURS, shot->from, shot->to, shot->damage};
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
    if (now->ambushed && !before->ambushed) {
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
    battlefield sample;
    battle_line_up(data, group->ships, &sample);
    pirates_assemble(data, danger, (uint64_t)place, &sample);
    EMIT(self, fight_odds,
         {.ambush_percent = pirates_ambush_percent(data, danger),
          .ships = describe_side(self, &sample, SIDE_OURS),
          .pirates = describe_side(self, &sample, SIDE_PIRATES),
          .fight = describe_odds(data, group, NULL, danger, STANCE_FIGHT),
          .flee = describe_odds(data, group, NULL, danger, STANCE_FLEE),
          .pay = {data->combat.toll_percent}});
    return true;
}

#define MESSAGE_LIST "protocol/messages/fight.def"
#include "protocol/message_group.inc"
const message_group fight_messages = {"Fights", messages, events};
