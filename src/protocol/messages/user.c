// The captain: logging in, cash, energy and goals.
#include "base/actions.h"
#include "protocol/messages/shared.h"
#include "world/player.h"
#include "world/trade/holdings.h"

static void tell_login(session *self, const request *asked, const quote *done) {
    (void)asked, (void)done;
    const player *captain = session_player(self);
    wire_put_text(session_emit(self, "user.login_success"), "username", captain->name);
    wire_put_int(session_emit(self, "ship.equip.update"), "holdspace",
                 holdings_capacity(self->game, captain, IN_HOLD));
    ship_describe_destinations(self, session_emit(self, "ship.destinations"));
}

static bool answer_user(session *self, const request *asked, reason *why) {
    const content *data = self->game->content;
    const player *captain = session_player(self);
    if (asked->text && !text_equal(asked->text, player_name(captain))) {
        return REFUSE(why, "You are %s, and can ask only about yourself.", player_name(captain));
    }
    json_t *event = session_emit(self, "user.info");
    wire_put_text(event, "username", player_name(captain));
    wire_put_money(event, "cash", captain->cash);
    wire_put_text(event, "location", place_name(data, captain->ship.port));
    wire_put_text(event, "destination", place_name(data, captain->ship.destination));
    wire_put_text(event, "home", place_name(data, data->career.home));
    wire_put_int(event, "year_seconds", data->career.year_seconds);
    json_t *goals = wire_put_list(event, "goals");
    for (int i = 0; i < data->goal_count; i++) {
        json_t *goal = wire_append_object(goals);
        wire_put_text(goal, "name", data->goals[i].name);
        wire_put_text(goal, "hint", with_usual_keys(data->goals[i].hint).text);
        wire_put_bool(goal, "met", player_has_met(captain, data->goals[i].kind));
    }
    return true;
}

static bool answer_energy(session *self, const request *asked, reason *why) {
    (void)asked, (void)why;
    const player *captain = session_player(self);
    energy_reading reading = player_energy(self->game, captain);
    json_t *event = session_emit(self, "energy.info");
    wire_put_int(event, "current", reading.current);
    wire_put_int(event, "max", captain->energy.max);
    wire_put_int(event, "debt", reading.debt);
    wire_put_int(event, "recovery_interval", seconds_up(captain->energy.recovery_interval));
    wire_put_int(event, "recover_in", seconds_up(reading.recover_in));
    wire_put_int(event, "recover_fully_in", seconds_up(reading.recover_fully_in));
    return true;
}

static const message_def messages[] = {
    {"action.user.login_attempt",
     "Plays as the captain of that name. A new name goes to the present captain if they have none "
     "yet, and otherwise starts another career in the same world.",
     "`user.login_success`, `ship.equip.update`, `ship.destinations`",
     FIELDS({"username", "1 to 24 characters in any script", FIELD_TEXT, INTO(command.name)},
            {"password", "not needed in a world on your own computer", FIELD_UNUSED,
             .optional = true}),
     .failure = "user.login_failure", .command = COMMAND_JOIN, .tell = tell_login},
    {"query.user.info", "Asks about the captain.", "`user.info`",
     FIELDS({"username", "your own", FIELD_TEXT, INTO(text), .optional = true}),
     .respond = answer_user},
    {"query.energy.info", "Reads the energy gauge.", "`energy.info`", .respond = answer_energy},
    {0},
};

static const event_def events[] = {
    {"user.login_success", "You are logged in.", CARRIES({"username"})},
    {"user.login_failure", "The login was refused.", CARRIES({"msg"})},
    {"user.info", "The captain.",
     CARRIES({"username"}, {"cash"}, {"location", "where the ship is docked, or the port it left"},
             {"destination", "null while docked"}, {"home", "where the kitchen is"},
             {"year_seconds", "the length of a game year"},
             {"goals", "the checklist, each with `name`, `hint` and `met`"})},
    {"user.cash.update", "Cash has changed.", CARRIES({"new_cash"}, {"old_cash"})},
    {"user.goal_met", "A step of the checklist is done.", CARRIES({"name"})},
    {"energy.info", "The energy gauge. Times are in seconds, and 0 when it is full.",
     CARRIES({"current"}, {"max"}, {"debt"}, {"recovery_interval"}, {"recover_in"},
             {"recover_fully_in"})},
    {"energy.full", "The gauge has just filled."},
    {0},
};

const message_group user_messages = {"The captain", messages, events};
