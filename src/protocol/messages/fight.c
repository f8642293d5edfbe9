// Pirates: the odds, the captain's answer, and reports of fights.
#include "world/combat/fight.h"

#include "base/format.h"
#include "protocol/messages/fleets.h"
#include "world/combat/battle.h"
#include "world/fleet/cargo.h"

static const char *const outcome_names[OUTCOME_COUNT] = {"won", "lost", "drawn", "escaped", "paid"};

static void describe_sides(const battlefield *field, json_t *event) {
    for (battle_side side = 0; side < BATTLE_SIDES; side++) {
        json_t *rows = wire_put_list(event, side == SIDE_OURS ? "ships" : "pirates");
        for (int cell = 0; cell < GRID_CELLS; cell++) {
            const fighter *ship = &field->sides[side][cell];
            json_t *row = ship->name ? wire_append_object(rows) : NULL;
            wire_put_text(row, "type", ship->name);
            wire_put_text(row, "look", ship->look);
            wire_put_int(row, "lane", cell / GRID_RANKS + 1);
            wire_put_int(row, "rank", cell % GRID_RANKS + 1);
            wire_put_int(row, "armor", ship->armor);
            wire_put_int(row, "hull", ship->hull);
            wire_put_int(row, "lasers", ship->lasers);
            wire_put_int(row, "cover", ship->cover_percent);
            wire_put_int(row, "speed", ship->speed_percent);
        }
    }
}

static void describe_odds(const content *data, const fleet *group, const battlefield *band,
                          int32_t danger, json_t *event) {
    for (stance answer = STANCE_FIGHT; answer <= STANCE_FLEE; answer++) {
        odds found = odds_of(data, group->ships, band, danger, answer == STANCE_FLEE);
        json_t *row = wire_put_object(event, stance_names[answer]);
        for (fight_outcome outcome = 0; outcome < OUTCOME_PAID; outcome++) {
            wire_put_int(row, outcome_names[outcome], found.percents[outcome]);
        }
        wire_put_int(row, "plunder_permille", found.plunder_permille);
        wire_put_money(row, "loot", found.loot);
        wire_put_money(row, "repairs", found.repairs);
    }
}

static void describe_ambush(const session *self, json_t *event) {
    const world *game = self->game;
    const player *captain = session_player(self);
    const fleet *own = captain->fleets;
    battlefield field = fight_field(game, captain);
    wire_put_int(event, "tick", captain->ship.ambush);
    wire_put_text(event, "destination", place_name(game->content, captain->ship.destination));
    wire_put_int(event, "seconds", seconds_up(captain->ship.answer_by - game->tick));
    wire_put_text(event, "standing_answer",
                  stance_names[fight_standing_answer(game, captain, own)]);
    wire_put_money(event, "cargo_worth", cargo_worth(game, captain, own));
    describe_sides(&field, event);
    describe_odds(game->content, own, &field, 0, event);
    wire_put_money(wire_put_object(event, "pay"), "toll", fight_toll(game, captain, own));
    wire_put_int(json_object_get(event, "flee"), "energy", game->content->combat.flee_energy);
    for (stance answer = 0; answer < STANCE_COUNT; answer++) {
        reason why;
        if (!fight_allows(game, captain, own, answer, &why)) {
            wire_put_text(json_object_get(event, stance_names[answer]), "refusal", why.text);
        }
    }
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

static void describe_report(const content *data, const fight_report *report, json_t *row) {
    const char *name = report->fleet_name[0] ? report->fleet_name : data->career.ship_name;
    wire_put_int(row, "number", report->number);
    wire_put_int(row, "tick", report->tick);
    wire_put_text(row, "fleet", name);
    wire_put_bool(row, "with_captain", report->with_captain);
    wire_put_text(row, "origin", place_name(data, report->from));
    wire_put_text(row, "destination", place_name(data, report->to));
    wire_put_text(row, "answer", stance_names[report->stance]);
    wire_put_text(row, "outcome", outcome_names[report->outcome]);
    wire_put_money(row, "loot", report->loot);
    wire_put_money(row, "toll", report->toll);
    wire_put_money(row, "plundered", report->plundered);
    wire_put_money(row, "repairs", report->repairs);
    wire_put_text(row, "msg", tell_in_words(data, name, report).text);
}

static void describe_turns(const content *data, const fight_report *report, json_t *event) {
    battle_log log;
    battlefield field = fight_replay(data, report, &log);
    describe_sides(&field, event);
    json_t *turns = wire_put_list(event, "turns");
    for (int turn = 0; turn < log.turns; turn++) {
        json_array_append_new(turns, json_array());
    }
    for (const volley *shot = log.volleys; shot < log.volleys + log.count; shot++) {
        json_t *row = wire_append_object(json_array_get(turns, (size_t)shot->turn));
        wire_put_bool(row, "ours", shot->side == SIDE_OURS);
        wire_put_int(row, "from", shot->from);
        wire_put_int(row, "to", shot->to);
        wire_put_int(row, "damage", shot->damage);
    }
}

void fight_publish_changes(session *self, const glance *before, const glance *now) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->reports); i++) {
        if (captain->reports[i].number > before->fights) {
            describe_report(self->game->content, &captain->reports[i],
                            session_publish(self, "fight.ended", NO_ID));
        }
    }
    if (now->ambushed && !before->ambushed) {
        describe_ambush(self, session_publish(self, "fight.ambush", NO_ID));
    }
}

static bool answer_fights(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const player *captain = session_player(self);
    json_t *event = session_emit(self, "fight.info");
    wire_put(event, "ambush", json_null());
    if (fight_awaits_answer(self->game, captain)) {
        describe_ambush(self, wire_put_object(event, "ambush"));
    }
    wire_put_int(event, "count", captain->fights.count);
    wire_put_int(event, "won", captain->fights.won);
    wire_put_money(event, "gain", captain->fights.gain);
    json_t *rows = wire_put_list(event, "reports");
    for (int i = LENGTH(captain->reports) - 1; i >= 0; i--) {
        describe_report(self->game->content, &captain->reports[i], wire_append_object(rows));
    }
    return true;
}

static bool answer_report(session *self, const request *asked, reason *why) {
    const player *captain = session_player(self);
    for (int i = 0; i < LENGTH(captain->reports); i++) {
        if (captain->reports[i].number == asked->command.count) {
            json_t *event = session_emit(self, "fight.report");
            describe_report(self->game->content, &captain->reports[i], event);
            describe_turns(self->game->content, &captain->reports[i], event);
            return true;
        }
    }
    return REFUSE(why, "There is no report of fight %" PRId64 "; the last %d are kept.",
                  asked->command.count, FIGHTS_KEPT);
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
    json_t *event = session_emit(self, "fight.odds");
    wire_put_int(event, "ambush_percent", pirates_ambush_percent(data, danger));
    describe_sides(&sample, event);
    describe_odds(data, group, NULL, danger, event);
    wire_put_int(wire_put_object(event, "pay"), "toll_percent", data->combat.toll_percent);
    wire_put_int(json_object_get(event, "flee"), "energy", data->combat.flee_energy);
    return true;
}

static const message_def messages[] = {
    {"action.fight.answer", "Answers the pirates who have stopped you.", "`fight.ended`",
     FIELDS(STANCE_FIELD("answer")), .command = COMMAND_ANSWER_PIRATES},
    {"action.fight.stall",
     "Wins time to answer. Otherwise your standing order answers them as you land.", "nothing",
     .command = COMMAND_STALL_PIRATES},
    {"query.fight.info", "Asks about any ambush, and recent fights.", "`fight.info`",
     .respond = answer_fights},
    {"query.fight.report", "Asks for a fight, turn by turn.", "`fight.report`",
     FIELDS({"number", "", FIELD_INTEGER, INTO(command.count), .min = 1, .max = INT64_MAX}),
     .respond = answer_report},
    {"query.fight.odds", "Asks how a fleet would fare against the pirates near a port.",
     "`fight.odds`", FIELDS(LOCATION_FIELD(command.fleet.to), FLEET_OR_OWN_FIELD),
     .respond = answer_odds},
    {0},
};

#define SIDES_FIELDS                                                                               \
    {"ships", "each with `type`, `lane`, `rank`, `armor`, `hull`, `lasers`, `cover` and `speed`"}, \
    {                                                                                              \
        "pirates", "the same"                                                                      \
    }
#define ODDS_FIELDS                                                             \
    {"fight", "the percent `won`, `lost`, `drawn` and `escaped`, and the mean " \
              "`plunder_permille`, `loot` and `repairs`"},                      \
    {                                                                           \
        "flee", "the same, and its `energy`"                                    \
    }
#define REPORT_FIELDS                                                                           \
    {"number"}, {"tick"}, {"fleet"}, {"with_captain"}, {"origin"}, {"destination"}, {"answer"}, \
        {"outcome", "won, lost, drawn, escaped or paid"}, {"loot"}, {"toll"},                   \
        {"plundered", "what the lost cargo had cost"}, {"repairs"}, {                           \
        "msg"                                                                                   \
    }

static const event_def events[] = {
    {"fight.ambush", "Pirates have stopped you. An answer that you can't give has a `refusal`.",
     CARRIES({"tick"}, {"destination"}, {"seconds", "left to answer"}, {"standing_answer"},
             {"cargo_worth"}, SIDES_FIELDS, ODDS_FIELDS, {"pay", "its `toll`"})},
    {"fight.ended", "You or a fleet met pirates.", CARRIES(REPORT_FIELDS)},
    {"fight.report", "A whole fight.",
     CARRIES(REPORT_FIELDS, SIDES_FIELDS,
             {"turns", "each a list of volleys, with `ours`, `damage`, and the cells `from` and "
                       "`to`, where a cell is 3 × (lane - 1) + rank - 1"})},
    {"fight.info", "Fights so far.",
     CARRIES({"ambush", "as in `fight.ambush`, or null"}, {"count"}, {"won"},
             {"gain", "loot, less tolls and plunder"},
             {"reports", "the last 10 as in `fight.ended`, newest first"})},
    {"fight.odds", "The odds over every band that might turn up; `pirates` is one of them.",
     CARRIES({"ambush_percent", "of flights"}, SIDES_FIELDS, ODDS_FIELDS,
             {"pay", "its `toll_percent`"})},
    {0},
};

const message_group fight_messages = {"Fights", messages, events};
